#include "text.h"

#include "system/text.h"

#include <pango/pango.h>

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

/* Puts a space after each character as a reader counts them: a flag or an accented letter is one.
 */
static char *spaced_out(const char *text) {
    int count = (int)g_utf8_strlen(text, -1);
    PangoLogAttr breaks[LONGEST_ARGUMENT + 1];
    pango_get_log_attrs(text, -1, -1, pango_language_get_default(), breaks, count + 1);
    GString *spaced = g_string_new("");
    for (int i = 0; i < count; i++, text = g_utf8_next_char(text)) {
        g_string_append_unichar(spaced, g_utf8_get_char(text));
        g_string_append(spaced, breaks[i + 1].is_cursor_position ? " " : "");
    }
    return g_string_free(spaced, FALSE);
}

char **split_symbols(const char *argument) {
    char *text = tidy_argument(argument, "list of symbols");
    char *spaced = strpbrk(text, " ,") ? g_strdup(text) : spaced_out(text);
    char **symbols =
        g_regex_split_simple("[ ,]+", g_strstrip(g_strdelimit(spaced, ",", ' ')), 0, 0);
    for (char **symbol = symbols; *symbol; symbol++) {
        if (g_strv_contains((const char *const *)symbol + 1, *symbol)) {
            fail("--symbols has '%s' twice", *symbol);
        }
    }
    g_free(spaced);
    g_free(text);
    return symbols;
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
