/* Which cells of a full grid are given, kept so that a single shows at a glance. About half of all
 * the cells that digging empties are singles, and so need no search. */
#ifndef NONET_GENERATE_GIVENS_H
#define NONET_GENERATE_GIVENS_H

#include "grid/grid.h"

/* Zero means that every cell is given. */
typedef struct {
    uint16_t empty[UNITS];   /* the positions of each unit that are empty */
    uint16_t missing[UNITS]; /* the digits that each unit lacks */
    uint32_t lacking[9];     /* [digit - 1]: the units that lack it */
} given_cells;

static inline int position_in_box(int cell) {
    return row_of(cell) % 3 * 3 + cell % 3;
}

/* Empties a given cell, or gives an empty one its digit back. */
static inline void toggle_cell(given_cells *givens, int cell, int digit) {
    const int units[3] = {FIRST_ROW + row_of(cell), FIRST_COLUMN + column_of(cell),
                          FIRST_BOX + box_of(cell)};
    const int positions[3] = {column_of(cell), row_of(cell), position_in_box(cell)};
    for (int i = 0; i < 3; i++) {
        givens->empty[units[i]] ^= 1u << positions[i];
        givens->missing[units[i]] ^= digit_bit(digit);
        givens->lacking[digit - 1] ^= 1u << units[i];
    }
}

static inline bool is_given(const given_cells *givens, int cell) {
    return !(givens->empty[FIRST_ROW + row_of(cell)] >> column_of(cell) & 1);
}

static inline bool has_one_member(unsigned set) {
    return !(set & (set - 1));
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
    int row = FIRST_ROW + row_of(cell);
    int column = FIRST_COLUMN + column_of(cell);
    int box = FIRST_BOX + box_of(cell);
    int band = cell / 27;
    int stack = column_of(cell) / 3;
    unsigned rows = givens->lacking[digit - 1] >> FIRST_ROW;
    unsigned columns = givens->lacking[digit - 1] >> FIRST_COLUMN;
    unsigned boxes = givens->lacking[digit - 1] >> FIRST_BOX;

    unsigned in_cell = givens->missing[row] & givens->missing[column] & givens->missing[box];
    unsigned in_row = givens->empty[row] & columns & thirds_from(boxes >> 3 * band);
    unsigned in_column = givens->empty[column] & rows & whole_thirds(boxes >> stack);
    unsigned in_box =
        givens->empty[box] & thirds_from(rows >> 3 * band) & (columns >> 3 * stack & 7) * 0111;
    return has_one_member(in_cell) || has_one_member(in_row) || has_one_member(in_column) ||
           has_one_member(in_box);
}

#endif
