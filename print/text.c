#include "text.h"

#include "system/text.h"

#include <glib.h>

enum { LONGEST_ARGUMENT = 300, LARGEST_FILE_KB = 100 };

/* Unicode sets these aside for a program's own use, and cairo refuses them. */
static bool is_noncharacter(gunichar character) {
    return (character & 0xFFFE) == 0xFFFE || (character >= 0xFDD0 && character <= 0xFDEF);
}

char *tidy_line(const char *text) {
    GString *line = g_string_new("");
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool breaks = g_unichar_iscntrl(character) || character == 0x2028 || character == 0x2029;
        if (!is_noncharacter(character)) {
            g_string_append_unichar(line, breaks ? ' ' : character);
        }
    }
    return g_strstrip(g_string_free(line, FALSE));
}

char *tidy_argument(const char *argument, const char *what) {
    argument = argument ? argument : "";
    if (!g_utf8_validate(argument, -1, NULL)) {
        fail("the %s is not UTF-8 text", what);
    }
    if (g_utf8_strlen(argument, -1) > LONGEST_ARGUMENT) {
        fail("the %s is longer than %d characters", what, LONGEST_ARGUMENT);
    }
    return tidy_line(argument);
}

char **read_lines(const char *path) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    nonet_buffer file = read_file(path, LARGEST_FILE_KB);
    const char *text = file.bytes;
    if (!g_utf8_validate(text, (gssize)file.size, NULL) || g_str_has_prefix(text, "{\\rtf")) {
        fail("%s: the file is not plain text in UTF-8; save it as that", path);
    }
    size_t skipped = g_str_has_prefix(text, byte_order_mark) ? strlen(byte_order_mark) : 0;
    char **lines = g_regex_split_simple("\r\n|\r|\n", text + skipped, 0, 0);
    nonet_buffer_free(&file);
    return lines;
}
