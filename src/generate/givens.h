/* Which cells of a full grid are given, kept so that a single shows at a glance. About half of all
 * the cells that digging empties are singles, and so need no search. */
#ifndef NONET_GENERATE_GIVENS_H
#define NONET_GENERATE_GIVENS_H

#include "grid/geometry.h"

/* Zero means that every cell is given. */
typedef struct {
    uint16_t empty[UNITS];   /* the offsets in each unit that are empty */
    uint16_t missing[UNITS]; /* the digits that each unit lacks */
    uint32_t lacking[9];     /* [digit - 1]: the units that lack it */
} given_cells;

/* Empties a given cell, or gives an empty one its digit back. */
static inline void toggle_cell(given_cells *givens, int cell, int digit) {
    for (int kind = BOX; kind < UNIT_KINDS; kind++) {
        givens->empty[unit_of(cell, kind)] ^= spot_of(cell, kind);
        givens->missing[unit_of(cell, kind)] ^= digit_bit(digit);
    }
    givens->lacking[digit - 1] ^= nonet_cell_facts[cell].unit_set;
}

static inline bool is_given(const given_cells *givens, int cell) {
    return !(givens->empty[unit_of(cell, ROW)] & spot_of(cell, ROW));
}

/* Fills each third of nine bits for which `bits` has the lowest bit of that third. */
static inline unsigned whole_thirds(unsigned bits) {
    return (bits & 0111) * 7;
}

/* The same for three neighbouring bits, one for each third. */
static inline unsigned thirds_from(unsigned bits) {
    return whole_thirds((bits & 1) | (bits & 2) << 2 | (bits & 4) << 4);
}

/* Whether the givens leave an empty cell only this digit, or the digit only this cell in a unit. */
static inline bool is_single(const given_cells *givens, int cell, int digit) {
    int row = unit_of(cell, ROW);
    int column = unit_of(cell, COLUMN);
    int box = unit_of(cell, BOX);
    int band = (unsigned)(box - FIRST_BOX) / 3;
    int stack = box - FIRST_BOX - 3 * band;
    unsigned rows = givens->lacking[digit - 1] >> FIRST_ROW;
    unsigned columns = givens->lacking[digit - 1] >> FIRST_COLUMN;
    unsigned boxes = givens->lacking[digit - 1] >> FIRST_BOX;

    unsigned in_cell = givens->missing[row] & givens->missing[column] & givens->missing[box];
    unsigned in_row = givens->empty[row] & columns & thirds_from(boxes >> 3 * band);
    unsigned in_column = givens->empty[column] & rows & whole_thirds(boxes >> stack);
    unsigned in_box =
        givens->empty[box] & thirds_from(rows >> 3 * band) & (columns >> 3 * stack & 7) * 0111;
    return !rest_of(in_cell) || !rest_of(in_row) || !rest_of(in_column) || !rest_of(in_box);
}

#endif
