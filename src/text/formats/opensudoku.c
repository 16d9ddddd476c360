/* OpenSudoku's saved games have value|notes|editable| for each cell. Version 4 adds a second set of
 * notes, and version 5 a colour. Notes are "1,2," in version 1, and a set of bits from 2 on. */
#include "text/formats/formats.h"

enum { FEWEST_PARTS = 3, MOST_PARTS = 5 };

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
    int editable = small_number(take_word(rest, "|\"' "));
    if (value < 0 || value > 9 || notes < 0 || editable < 0 || editable > 1) {
        return false;
    }
    (editable ? &out->entries : &out->givens)->cells[cell] = value;
    out->notes.cells[cell] = notes;
    return true;
}

bool nonet_read_opensudoku(span line, draft *out) {
    const char *first_bar = find_any(line, "|");
    if (occurrences(line, '|') < FEWEST_PARTS * CELLS - 1 || first_bar == line.at) {
        return false;
    }
    span rest = {first_bar - 1, line.end};
    int words = 0;
    for (span counted = rest; length_of(take_word(&counted, "|")) > 0;) {
        words++;
    }
    int parts = words / CELLS < FEWEST_PARTS ? FEWEST_PARTS : words / CELLS;
    for (int cell = 0; cell < CELLS; cell++) {
        if (parts > MOST_PARTS || !take_cell(&rest, parts, cell, out)) {
            return nonet_fault(out, "the saved game is damaged at %c", cell);
        }
    }
    return true;
}
