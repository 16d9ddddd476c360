/* A position with its candidates, kept both by cell and by unit, since techniques look both ways.
 *
 * Throughout src/logic a digit is 0 to 8, its place in a set of digits. Only the public structs and
 * the wording count from 1. An offset, 0 to 8, is a cell's place within a unit, and spots are a set
 * of offsets. */
#ifndef NONET_LOGIC_BOARD_BOARD_H
#define NONET_LOGIC_BOARD_BOARD_H

#include "logic/board/set_vector.h"

enum { CANDIDATES = CELLS * 9 };

static inline int candidate_of(int cell, int digit) {
    return cell * 9 + digit;
}

static inline int cell_of(int candidate) {
    return candidate / 9;
}

static inline int digit_of(int candidate) {
    return candidate % 9;
}

static inline int second_of(unsigned set) {
    return first_of(rest_of(set));
}

/* The three offsets in a run that include this one: a triad, or in a box one of its rows. */
static inline unsigned run_with(int offset) {
    return RUN << offset / 3 * 3;
}

static inline cell_set cells_of(int unit) {
    return nonet_cells_at(unit, ALL_DIGITS);
}

static inline bool same_cells(cell_set a, cell_set b) {
    return !any_cell(a ^ b);
}

/* The units that hold all of some cells. */
static inline uint32_t common_units(cell_set cells) {
    uint32_t units = ALL_UNITS;
    while (any_cell(cells)) {
        units &= nonet_cell_facts[take_cell(&cells)].unit_set;
    }
    return units;
}

/* Where candidates have gone. A technique that found nothing need only look there again. */
typedef struct board_changes {
    cell_set cells;
    uint32_t units;
    unsigned digits;
} board_changes;

static inline board_changes everything_changed(void) {
    return (board_changes){.cells = ~(cell_set){0}, .units = ALL_UNITS, .digits = ALL_DIGITS};
}

/* A constraint is a set of candidates of which exactly one is true: the places for a digit in a
 * unit, or the digits of a cell. Chains treat the two alike. */
enum { FIRST_CELL_CONSTRAINT = 9 * 32, CONSTRAINTS = FIRST_CELL_CONSTRAINT + 96 };

static inline int unit_constraint(int unit, int digit) {
    return digit * 32 + unit;
}

static inline int cell_constraint(int cell) {
    return FIRST_CELL_CONSTRAINT + cell;
}

static inline bool is_cell_constraint(int constraint) {
    return constraint >= FIRST_CELL_CONSTRAINT;
}

static inline int constraint_unit(int constraint) {
    return constraint % 32;
}

static inline int constraint_digit(int constraint) {
    return constraint / 32;
}

static inline int constraint_cell(int constraint) {
    return constraint - FIRST_CELL_CONSTRAINT;
}

static inline int constraint_candidate(int constraint, int offset) {
    return is_cell_constraint(constraint)
               ? candidate_of(constraint_cell(constraint), offset)
               : candidate_of(cell_at(constraint_unit(constraint), offset),
                              constraint_digit(constraint));
}

/* The arrays are padded with zeros to whole pairs of vectors. */
typedef struct logic_board {
    union {
        struct {
            uint16_t spots[9][32];   /* [digit][unit]: the offsets that can hold the digit */
            uint16_t candidates[96]; /* [cell]: none once it is filled */
        };
        uint16_t constraints[CONSTRAINTS];
    };
    uint16_t vacant[32]; /* [unit]: its empty offsets */
    board_changes changes;
    nonet_grid grid;
    int empty_cells;
} logic_board;

/* Sets up a position whose empty cells may hold the digits in `allowed`, or any if that is NULL.
 * Returns false when two of its digits clash. */
bool nonet_board_load(logic_board *board, const nonet_grid *grid, const nonet_candidates *allowed);

/* Fills a cell with one of its candidates, which then leaves the cell's peers. */
void nonet_board_place(logic_board *board, int cell, int digit);

static inline void board_remove(logic_board *board, int cell, int digit) {
    const cell_geometry *facts = &nonet_cell_facts[cell];
    board->candidates[cell] &= ~(1u << digit);
    for (int kind = BOX; kind < UNIT_KINDS; kind++) {
        board->spots[digit][facts->unit[kind]] &= ~facts->spot[kind];
    }
    board->changes.cells |= facts->self;
    board->changes.units |= facts->unit_set;
    board->changes.digits |= 1u << digit;
}

static inline bool is_candidate(const logic_board *board, int candidate) {
    return board->candidates[cell_of(candidate)] >> digit_of(candidate) & 1;
}

/* A cell's candidates, or the digit that fills it. */
static inline unsigned board_digits_in(const logic_board *board, int cell) {
    return board->candidates[cell] | digit_bit(board->grid.cells[cell]);
}

/* The cells that can hold a digit. */
static inline cell_set board_holders(const logic_board *board, int digit) {
    const uint16_t *rows = board->spots[digit];
    uint64_t bands[3];
    for (int band = 0; band < 3; band++) {
        bands[band] = rows[3 * band] | rows[3 * band + 1] << 9 | rows[3 * band + 2] << 18;
    }
    return (cell_set){bands[0] | bands[1] << 27, bands[2]};
}

static inline void board_all_holders(const logic_board *board, cell_set holders[9]) {
    for (int digit = 0; digit < 9; digit++) {
        holders[digit] = board_holders(board, digit);
    }
}

static inline cell_set filled_cells(const nonet_grid *grid) {
    cell_set cells = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        if (grid->cells[cell]) {
            cells |= just(cell);
        }
    }
    return cells;
}

static inline cell_set board_filled_with(const logic_board *board, int digit) {
    cell_set cells = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        if (board->grid.cells[cell] == digit + 1) {
            cells |= just(cell);
        }
    }
    return cells;
}

/* The cells that have from `fewest` to `most` candidates. */
cell_set nonet_board_cells_with(const logic_board *board, int fewest, int most);

#endif
