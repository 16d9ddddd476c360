#include "input/typed.h"

#include "system/text.h"

#include <ctype.h>
#include <unistd.h>

/* Returns whether the text is a puzzle, and adds as much of its line as `out` has room for. */
static bool add_line_of(nonet_buffer *out, const char *text) {
    nonet_sudoku *sudoku = allocated(nonet_sudoku_create());
    bool is_read = nonet_sudoku_read(sudoku, text, strlen(text), NULL) == NONET_OK;
    if (is_read) {
        nonet_sudoku_write(sudoku, NULL, NONET_FORM_LINE, out);
    }
    nonet_sudoku_free(sudoku);
    return is_read;
}

bool looks_like_puzzle(const char *argument) {
    size_t cells = 0;
    for (const char *at = argument; *at; at++) {
        /* The last are the lead bytes of full-width digits. */
        cells += strchr("0123456789.-_*xX,;\t\xEF", *at) != NULL;
    }
    const char *extension = strrchr(argument, '.');
    bool like_a_file = extension && extension[1] >= 'a' && extension[1] < 'x';
    static const char *const signs[] = {"://", "#p=", "?bd=", "?s=", "~R",
                                        "[[",  "{\"", "S9B",  "\n"};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        if (strstr(argument, signs[i])) {
            return true;
        }
    }
    bool like_solo =
        isdigit((unsigned char)*argument) && argument[strspn(argument, "0123456789abdjkx")] == ':';
    bool like_a_line = cells >= 60 || strspn(argument, "0123456789.-_*xX,;\t") >= 16;
    bool like_a_size = isdigit((unsigned char)*argument) && strchr(argument, '=') &&
                       argument[strspn(argument, "0123456789x")] == ' ';
    return (!like_a_file && (like_solo || like_a_line || like_a_size)) ||
           add_line_of(&(nonet_buffer){.fixed = true}, argument);
}

bool is_one_puzzle_in_pieces(char *const *words, int count) {
    bool has_stray = false;
    for (int i = 0; i < count && count > 1; i++) {
        if (strcmp(words[i], "-") == 0 || access(words[i], F_OK) == 0) {
            return false;
        }
        has_stray = has_stray || !looks_like_puzzle(words[i]);
    }
    if (!has_stray) {
        return false;
    }
    nonet_buffer joined = {0};
    for (int i = 0; i < count; i++) {
        text_printf(&joined, "%s%s", i ? " " : "", words[i]);
    }
    /* A missing file's name after a whole puzzle reads as a comment, and adds nothing to it. */
    nonet_buffer whole = {0};
    nonet_buffer first = {0};
    add_line_of(&whole, text_string(&joined));
    add_line_of(&first, words[0]);
    bool says_more = whole.size > first.size;
    nonet_buffer_free(&joined);
    nonet_buffer_free(&whole);
    nonet_buffer_free(&first);
    return says_more;
}
