/* For debug builds, which assert this of every solution. It shares nothing with the searches. */
#ifndef NONET_SOLVE_VERIFY_H
#define NONET_SOLVE_VERIFY_H

#include "solve/kernel.h"

/* Whether the grid has every digit in every unit, and keeps the first puzzle's givens or marks. */
static inline bool is_solution_of(puzzle_list puzzle, const nonet_grid *solution) {
    bool valid = grid_is_valid(solution);
    for (int cell = 0; valid && cell < CELLS; cell++) {
        int digit = solution->cells[cell];
        valid = puzzle.grids ? !puzzle.grids->cells[cell] || puzzle.grids->cells[cell] == digit
                             : (puzzle.candidates->cells[cell] & digit_bit(digit)) != 0;
    }
    for (int unit = 0; valid && unit < UNITS; unit++) {
        unsigned digits = 0;
        for (int position = 0; position < 9; position++) {
            digits |= digit_bit(solution->cells[unit_cell(unit, position)]);
        }
        valid = digits == ALL_DIGITS;
    }
    return valid;
}

#endif
