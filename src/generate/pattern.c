/* Reads where a puzzle's givens should go. */
#include "grid/grid.h"

#include <string.h>

static bool is_one_of(char character, const char *set) {
    return character != '\0' && strchr(set, character) != NULL;
}

/* The reader takes x and * for empty cells, so a drawing is tried first. It has one mark for the
 * givens and no digit but 0. Anything else, such as a rule or a comma, stands between cells. */
static bool read_drawing(const char *text, size_t size, const char *blanks, nonet_grid *pattern) {
    size_t cells = 0;
    for (size_t i = 0; i < size; i++) {
        bool given = is_one_of(text[i], "xX#*@");
        if (is_one_of(text[i], "123456789")) {
            return false;
        }
        if (given || is_one_of(text[i], blanks)) {
            pattern->cells[cells++ % CELLS] = given;
        }
    }
    return cells == CELLS;
}

static nonet_status read_puzzle(const char *text, size_t size, nonet_grid *pattern) {
    nonet_reader *reader = nonet_reader_create();
    if (!reader) {
        return NONET_NO_MEMORY;
    }
    nonet_reader_feed(reader, text, size);
    int records = 0;
    bool readable = true;
    for (int pass = 0; pass < 2; pass++) {
        for (const nonet_record *record; (record = nonet_reader_next(reader)); records++) {
            readable &= !record->fault;
            *pattern = record->givens;
        }
        nonet_reader_finish(reader);
    }
    nonet_reader_free(reader);
    return records == 1 && readable ? NONET_OK : NONET_INVALID;
}

nonet_status nonet_read_pattern(const char *text, size_t size, nonet_grid *pattern) {
    if (!text || !pattern) {
        return NONET_INVALID;
    }
    /* A dash is a cell only where it is not part of a rule. */
    if (read_drawing(text, size, ".0_", pattern) || read_drawing(text, size, "-", pattern)) {
        return NONET_OK;
    }
    return read_puzzle(text, size, pattern);
}
