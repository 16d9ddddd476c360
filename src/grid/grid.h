/* The vocabulary that the whole library shares: cells, units, peers and sets of digits. */
#ifndef NONET_GRID_GRID_H
#define NONET_GRID_GRID_H

#include <nonet.h>

#include <assert.h>

enum {
    CELLS = NONET_CELLS,
    UNITS = NONET_UNITS,
    ALL_DIGITS = NONET_ALL_DIGITS,
    FIRST_ROW = 0,
    FIRST_COLUMN = 9,
    FIRST_BOX = 18,
    FEWEST_GIVENS = 17, /* of any proper puzzle: McGuire, Tugemann and Civario, 2012 */
};

static inline int row_of(int cell) {
    return cell / 9;
}

static inline int column_of(int cell) {
    return cell % 9;
}

static inline int box_of(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
}

/* The cell at `position` 0 to 8 of a unit, in reading order. */
static inline int unit_cell(int unit, int position) {
    assert(unit >= 0 && unit < UNITS && position >= 0 && position < 9);
    if (unit < FIRST_COLUMN) {
        return unit * 9 + position;
    }
    if (unit < FIRST_BOX) {
        return position * 9 + unit - FIRST_COLUMN;
    }
    int box = unit - FIRST_BOX;
    return box / 3 * 27 + box % 3 * 3 + position / 3 * 9 + position % 3;
}

static inline bool are_peers(int a, int b) {
    return a != b &&
           (row_of(a) == row_of(b) || column_of(a) == column_of(b) || box_of(a) == box_of(b));
}

/* The set that holds only `digit`; the empty set for 0. */
static inline unsigned digit_bit(int digit) {
    return (1u << digit) >> 1;
}

static inline int lowest_digit(unsigned digits) {
    assert(digits);
    return __builtin_ctz(digits) + 1;
}

static inline int digit_count(unsigned digits) {
    return __builtin_popcount(digits);
}

/* The digit of a set that has just one, or else 0. */
static inline int only_digit(unsigned digits) {
    return digits && !(digits & (digits - 1)) ? lowest_digit(digits) : 0;
}

static inline int count_filled(const nonet_grid *grid) {
    /* The last cell stands apart, here and below, so that the loop is whole vectors. */
    uint8_t filled = grid->cells[CELLS - 1] != 0;
    for (int cell = 0; cell < CELLS - 1; cell++) {
        filled += grid->cells[cell] != 0;
    }
    return filled;
}

static inline bool has_empty_cell(const nonet_grid *grid) {
    return count_filled(grid) < CELLS;
}

static inline bool grid_is_valid(const nonet_grid *grid) {
    if (!grid) {
        return false;
    }
    uint8_t highest = grid->cells[CELLS - 1];
    for (int cell = 0; cell < CELLS - 1; cell++) {
        highest = grid->cells[cell] > highest ? grid->cells[cell] : highest;
    }
    return highest <= 9;
}

static inline unsigned digits_among(const nonet_candidates *candidates) {
    uint16_t seen = candidates->cells[CELLS - 1];
    for (int cell = 0; cell < CELLS - 1; cell++) {
        seen |= candidates->cells[cell];
    }
    return seen;
}

static inline bool candidates_are_valid(const nonet_candidates *candidates) {
    return candidates && digits_among(candidates) <= ALL_DIGITS;
}

static inline bool has_any_candidate(const nonet_candidates *candidates) {
    return digits_among(candidates) != 0;
}

/* The grid must be valid. */
bool nonet_has_clash(const nonet_grid *grid);

static inline bool stop_requested(const nonet_stop *stop) {
    return stop && stop->requested && stop->requested(stop->context);
}

/* "row 4", "column 7" or "box 6". NULL when out of range. */
const char *nonet_unit_name(int unit);

/* Gives each filled cell its digit, and each empty cell the digits that no peer holds. */
nonet_status nonet_legal_candidates(const nonet_grid *grid, nonet_candidates *candidates);

#endif
