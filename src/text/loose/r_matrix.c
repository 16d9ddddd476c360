/* R prints a matrix with [,1] over each column and [1,] before each row. */
#include "text/loose/notations.h"

bool nonet_rewrite_r(span line, nonet_buffer *out) {
    line = trimmed(line);
    if (starts_with(line, "[,1]")) {
        add_string(out, "heading");
        return true;
    }
    span rest = {line.at + 1, line.end};
    if (!starts_with(line, "[") || length_of(take_digits(&rest)) == 0 ||
        !starts_with(rest, ",] ")) {
        return false;
    }
    for (const char *at = rest.at + 2; at < rest.end; at++) {
        bool is_blank_string =
            starts_with((span){at, rest.end}, "\"\"") || starts_with((span){at, rest.end}, "\" \"");
        add_char(out, is_blank_string ? '.' : *at == '"' ? ' ' : *at);
    }
    return true;
}
