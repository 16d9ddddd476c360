/* LaTeX: a tabular or a matrix, the sudoku package's block, and TikZ's \setrow. */
#include "text/loose/notations.h"

/* The groups in braces that a command takes before its text, if it has any. */
static int hidden_groups(span command) {
    if (nonet_is_word(command, "multicolumn multirow rule ")) {
        return 2;
    }
    return nonet_is_word(command,
                         "begin end cline hhline cmidrule xhline color textcolor cellcolor "
                         "rowcolor phantom hphantom hspace vspace noalign ");
}

static void skip_between(span *rest, char open, char close) {
    if (rest->at == rest->end || *rest->at != open) {
        return;
    }
    for (int depth = 0; rest->at < rest->end;) {
        depth += (*rest->at == open) - (*rest->at == close);
        rest->at++;
        if (depth == 0) {
            return;
        }
    }
}

/* `rest` is after the backslash. */
static void take_command(span *rest, nonet_buffer *out) {
    span command = {rest->at, rest->at};
    while (command.end < rest->end && is_letter(*command.end)) {
        command.end++;
    }
    rest->at = command.end;
    if (length_of(command) == 0 && rest->at < rest->end) {
        char symbol = *rest->at++;
        add_string(out, symbol == '\\' ? "\n" : symbol == '_' ? "_" : "");
    }
    skip_between(rest, '[', ']');
    bool has_columns = equals(command, "begin") &&
                       (starts_with(*rest, "{tabular") || starts_with(*rest, "{array"));
    for (int groups = hidden_groups(command) + has_columns; groups > 0; groups--) {
        skip_between(rest, '{', '}');
    }
    add_string(out, nonet_is_word(command, "cdot bullet ") ? "." : "");
}

static void add_plain_rows(span rest, nonet_buffer *out) {
    while (rest.at < rest.end && *rest.at != '%') {
        char c = *rest.at++;
        if (c == '\\') {
            take_command(&rest, out);
        } else if (!is_one_of(c, "{}$~ \t\"")) {
            add_char(out, c == '&' ? ',' : c);
        }
    }
    out->size -= out->size > 0 && out->bytes[out->size - 1] == '\n';
}

/* \setrow { ,2, }{5, ,1}{ ,9, } */
static void add_set_row(span rest, nonet_buffer *out) {
    for (span stack; length_of(stack = take_word(&rest, "{}")) > 0;) {
        if (has_any(stack, ",")) {
            add_string(out, out->size ? "," : "");
            buffer_add(out, stack.at, length_of(stack));
        }
    }
}

/* A row of another size, or a damaged one, is known by its end. */
static bool is_tabular_row(span line) {
    int ampersands = occurrences(line, '&');
    return (ampersands >= 8 || (ampersands >= 3 && find(line, "\\\\"))) && !has_any(line, "=\"") &&
           !find(line, "&nbsp");
}

static bool ends_environment(span line) {
    return starts_with(line, "|") && find(line, "\\end{sudoku");
}

bool nonet_rewrite_latex(span line, nonet_buffer *out) {
    line = trimmed(line);
    if (starts_with(line, "\\begin{sudoku") && has_any(line, "|")) {
        line.at = find_any(line, "|");
    }
    if (ends_environment(line)) {
        line = trimmed((span){line.at, find(line, "\\end{")});
    }
    if (length_of(line) > 2 && *line.at == '|' && occurrences(line, '|') == 10 &&
        equals((span){line.end - 2, line.end}, "|.")) {
        buffer_add(out, line.at, length_of(line) - 1);
    } else if (is_tabular_row(line)) {
        add_plain_rows(line, out);
    } else if (starts_with(line, "\\setrow") && occurrences(line, '{') == 3) {
        add_set_row(line, out);
    } else if (starts_with(line, "\\") && count_where(line, is_cell) < CELLS / 2 &&
               length_of(line) > 1 && (is_letter(line.at[1]) || is_one_of(line.at[1], "[]"))) {
        bool is_rule = find(line, "line") || find(line, "rule");
        add_string(out, is_rule ? "" : "command");
    } else {
        return false;
    }
    return true;
}
