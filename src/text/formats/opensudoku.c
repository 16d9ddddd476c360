/* OpenSudoku's saved games have value|notes|editable| for each cell. Version 4 adds a second set of
 * notes, and version 5 a colour. Notes are "1,2," in version 1, and a set of bits from 2 on. */
#include "text/formats/common.h"

enum { FEWEST_PARTS = 3, MOST_PARTS = 5, LAST_VERSION = 5 };

/* -1 if they are damaged. */
static int notes_in(span text) {
    if (!has_any(text, ",-")) {
        return small_number(text) <= ALL_DIGITS ? small_number(text) : -1;
    }
    unsigned digits = 0;
    for (; text.at < text.end; text.at++) {
        digits |= digit_bit(digit_in(*text.at));
    }
    return (int)digits;
}

static bool take_cell(span *rest, int parts, int cell, draft *out) {
    int value = small_number(take_word(rest, "|"));
    int notes = notes_in(take_word(rest, "|"));
    notes |= parts > FEWEST_PARTS ? notes_in(take_word(rest, "|")) : 0;
    if (parts == MOST_PARTS) {
        take_word(rest, "|");
    }
    int editable = small_number(take_word(rest, "|"));
    if (value < 0 || value > 9 || notes < 0 || editable < 0 || editable > 1) {
        return false;
    }
    (editable ? &out->entries : &out->givens)->cells[cell] = value;
    out->notes.cells[cell] = notes;
    return true;
}

/* The version is on a line of its own, so it is told from the number of parts. */
static bool read_cells(span cells, draft *out) {
    int words = 0;
    for (span counted = cells; length_of(take_word(&counted, "|")) > 0;) {
        words++;
    }
    int parts = words / CELLS;
    if (words % CELLS != 0 || parts < FEWEST_PARTS || parts > MOST_PARTS) {
        return nonet_fault(out, "the saved game is damaged: it does not have 81 cells");
    }
    for (int cell = 0; cell < CELLS; cell++) {
        if (!take_cell(&cells, parts, cell, out)) {
            return nonet_fault(out, "the saved game is damaged at %c", cell);
        }
    }
    return true;
}

bool nonet_read_opensudoku(span line, draft *out) {
    const char *first_bar = find_any(line, "|");
    if (occurrences(line, '|') < FEWEST_PARTS * CELLS - 1 || first_bar == line.at) {
        return false;
    }
    span cells = {first_bar - 1, find_any((span){first_bar, line.end}, "\"' ")};
    return occurrences(cells, '|') >= CELLS && read_cells(cells, out);
}

/* The other attributes, such as the moves to undo, are no part of the position. */
bool nonet_read_opensudoku_game(const node *object, draft *out) {
    span data = nonet_text_of(is_named(object, "game") ? nonet_child(object, "data") : NULL);
    if (!starts_with(data, "version:")) {
        return false;
    }
    data.at += strlen("version:");
    int version = small_number(take_word(&data, " \r\n"));
    if (version < 1 || version > LAST_VERSION) {
        return nonet_fault(out, "this OpenSudoku game is of a version that Nonet does not read");
    }
    return read_cells(trimmed_of(data, " \r\n"), out);
}
