#include "logic/board/position.h"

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

static bool read_marks(const nonet_candidates *marks, nonet_candidates *gone) {
    for (int cell = 0; marks && cell < CELLS; cell++) {
        gone->cells[cell] = marks->cells[cell] ? ALL_DIGITS & ~marks->cells[cell] : 0;
    }
    return !marks || candidates_are_valid(marks);
}

const nonet_position *nonet_marked_position(const nonet_grid *givens,
                                            const nonet_candidates *limits,
                                            const nonet_grid *entries,
                                            const nonet_candidates *marks,
                                            nonet_position *position) {
    if (!givens) {
        return NULL;
    }
    *position = (nonet_position){.givens = *givens};
    if (entries) {
        position->entries = *entries;
    }
    bool is_valid =
        read_marks(limits, &position->excluded) && read_marks(marks, &position->eliminated);
    return is_valid ? position : NULL;
}
