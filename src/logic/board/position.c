#include "logic/board/position.h"

#include "solve/solve.h"

nonet_status nonet_logic_solve(const nonet_grid *grid, const nonet_candidates *allowed,
                               const nonet_stop *stop, nonet_grid *solution) {
    if (!allowed) {
        return nonet_solve(grid, solution);
    }
    nonet_candidates sets;
    for (int cell = 0; cell < CELLS; cell++) {
        sets.cells[cell] = grid->cells[cell] ? digit_bit(grid->cells[cell]) : allowed->cells[cell];
    }
    return nonet_solve_candidates_until(&sets, stop, solution);
}

const nonet_candidates *nonet_allowed_digits(const nonet_candidates *gone,
                                             const nonet_candidates *also_gone,
                                             nonet_candidates *allowed) {
    unsigned any = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned digits = gone->cells[cell] | (also_gone ? also_gone->cells[cell] : 0);
        allowed->cells[cell] = ALL_DIGITS & ~digits;
        any |= digits;
    }
    return any ? allowed : NULL;
}

bool nonet_has_excluded_entry(const nonet_position *position) {
    unsigned any = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        int entry = position->givens.cells[cell] ? 0 : position->entries.cells[cell];
        any |= position->excluded.cells[cell] & digit_bit(entry);
    }
    return any != 0;
}
