/* A position with its candidates, kept both by cell and by unit, since techniques look both ways.
 *
 * Throughout src/logic a digit counts from 0, as its place in a set of digits. Only the public
 * structs and the wording count from 1. An offset is a cell's place within a unit, and spots are a
 * set of offsets. The units are the rows, then the columns, then any others.
 *
 * The geometry gives the types of sets, the BOARD_ limits for arrays, and the board_ questions
 * about units and peers. Code that uses no more than that holds for any geometry, and general/
 * compiles it a second time. */
#ifndef NONET_LOGIC_BOARD_BOARD_H
#define NONET_LOGIC_BOARD_BOARD_H

#ifdef NONET_GENERAL_BOARD
#include "logic/board/general.h"
#else
#include "logic/board/classic.h"
#endif

#include <assert.h>

enum { CANDIDATES = BOARD_CELLS * BOARD_DIGITS, ANY_DIGIT = (1 << BOARD_DIGITS) - 1 };

static inline int candidate_of(int cell, int digit) {
    return cell * BOARD_DIGITS + digit;
}

static inline int cell_of(int candidate) {
    return candidate / BOARD_DIGITS;
}

static inline int digit_of(int candidate) {
    return candidate % BOARD_DIGITS;
}

static inline int second_of(unsigned set) {
    return first_of(rest_of(set));
}

static inline unit_set unit_bit(int unit) {
    return (unit_set)1 << unit;
}

static inline int take_unit(unit_set *units) {
    int unit = first_unit(*units);
    *units &= *units - 1;
    return unit;
}

static inline unit_set board_units(const logic_board *board) {
    return unit_bit(board_unit_count(board)) - 1;
}

/* Every digit, which is also every spot of a unit. */
static inline unsigned board_digits(const logic_board *board) {
    return (1u << board_size(board)) - 1;
}

static inline cell_set board_unit(const logic_board *board, int unit) {
    return board_cells(board, unit, board_digits(board));
}

static inline bool same_cells(cell_set a, cell_set b) {
    return !any_cell(a ^ b);
}

/* The units that hold all of some cells. */
static inline unit_set common_units(const logic_board *board, cell_set cells) {
    unit_set units = board_units(board);
    while (any_cell(cells)) {
        units &= board_units_of(board, take_cell(&cells));
    }
    return units;
}

static inline unit_set shared_units(const logic_board *board, int cell, int other) {
    return board_units_of(board, cell) & board_units_of(board, other);
}

static inline board_changes everything_changed(const logic_board *board) {
    return (board_changes){~(cell_set){0}, board_units(board), board_digits(board)};
}

static inline int unit_constraint(int unit, int digit) {
    return digit * UNIT_SLOTS + unit;
}

static inline int cell_constraint(int cell) {
    return FIRST_CELL_CONSTRAINT + cell;
}

static inline bool is_cell_constraint(int constraint) {
    return constraint >= FIRST_CELL_CONSTRAINT;
}

static inline int constraint_unit(int constraint) {
    return constraint % UNIT_SLOTS;
}

static inline int constraint_digit(int constraint) {
    return constraint / UNIT_SLOTS;
}

static inline int constraint_cell(int constraint) {
    return constraint - FIRST_CELL_CONSTRAINT;
}

static inline int constraint_candidate(const logic_board *board, int constraint, int offset) {
    return is_cell_constraint(constraint)
               ? candidate_of(constraint_cell(constraint), offset)
               : candidate_of(board_cell(board, constraint_unit(constraint), offset),
                              constraint_digit(constraint));
}

/* Sets up a position whose empty cells may hold the digits in `allowed`, or any if that is NULL.
 * Returns false when two of its digits clash. */
bool nonet_board_load(logic_board *board, const board_grid *grid, const board_marks *allowed);

/* Fills a cell with one of its candidates, which then leaves the cell's peers. */
void nonet_board_place(logic_board *board, int cell, int digit);

static inline bool is_candidate(const logic_board *board, int candidate) {
    return board->candidates[cell_of(candidate)] >> digit_of(candidate) & 1;
}

/* Whether it is a candidate, but not the solution's. */
static inline bool is_refutable(const logic_board *board, const board_grid *solution,
                                int candidate) {
    return is_candidate(board, candidate) &&
           solution->cells[cell_of(candidate)] != digit_of(candidate) + 1;
}

/* A cell's candidates, or the digit that fills it. */
static inline unsigned board_digits_in(const logic_board *board, int cell) {
    return board->candidates[cell] | digit_bit(board->grid.cells[cell]);
}

static inline void board_all_holders(const logic_board *board, cell_set holders[BOARD_DIGITS]) {
    for (int digit = 0; digit < board_size(board); digit++) {
        holders[digit] = board_holders(board, digit);
    }
}

static inline cell_set filled_cells(const board_grid *grid) {
    cell_set cells = {0};
    for (int cell = 0; cell < BOARD_CELLS; cell++) {
        if (grid->cells[cell]) {
            cells |= just(cell);
        }
    }
    return cells;
}

static inline cell_set board_filled_with(const logic_board *board, int digit) {
    cell_set cells = {0};
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        if (board->grid.cells[cell] == digit + 1) {
            cells |= just(cell);
        }
    }
    return cells;
}

/* For asserts: whether the views by cell and by unit agree, and no candidate sees its own digit. */
bool nonet_board_is_consistent(const logic_board *board);

/* The cells that have from `fewest` to `most` candidates. */
cell_set nonet_board_cells_with(const logic_board *board, int fewest, int most);

#endif
