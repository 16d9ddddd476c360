#include "grid/position.h"

bool nonet_position_has_exclusions(const nonet_position *position) {
    return position && has_any_candidate(&position->excluded);
}

nonet_status nonet_position_grid(const nonet_position *position, nonet_grid *grid) {
    if (!position_is_valid(position) || !grid) {
        return NONET_INVALID;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        int given = position->givens.cells[cell];
        grid->cells[cell] = given ? given : position->entries.cells[cell];
    }
    return NONET_OK;
}

nonet_status nonet_position_candidates(const nonet_position *position,
                                       nonet_candidates *candidates) {
    nonet_grid grid;
    if (nonet_position_grid(position, &grid) != NONET_OK || !candidates) {
        return NONET_INVALID;
    }
    nonet_legal_candidates(&grid, candidates);
    for (int cell = 0; cell < CELLS; cell++) {
        if (!grid.cells[cell]) {
            candidates->cells[cell] &=
                ~(position->excluded.cells[cell] | position->eliminated.cells[cell]);
        }
    }
    return NONET_OK;
}

nonet_status nonet_position_puzzle(const nonet_position *position, nonet_candidates *puzzle) {
    if (!position_is_valid(position) || !puzzle) {
        return NONET_INVALID;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        int given = position->givens.cells[cell];
        puzzle->cells[cell] =
            given ? digit_bit(given) : ALL_DIGITS & ~position->excluded.cells[cell];
    }
    return NONET_OK;
}

nonet_status nonet_count_eliminations(const nonet_grid *grid, const nonet_candidates *marks,
                                      size_t *count) {
    nonet_candidates legal;
    if (nonet_legal_candidates(grid, &legal) != NONET_OK || !candidates_are_valid(marks) ||
        !count) {
        return NONET_INVALID;
    }
    *count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        *count += digit_count(legal.cells[cell] & ~marks->cells[cell]);
    }
    return NONET_OK;
}

nonet_status nonet_position_set_progress(nonet_position *position, const nonet_grid *entries,
                                         const nonet_candidates *marks) {
    if (!position_is_valid(position) || !grid_is_valid(entries) ||
        (marks && !candidates_are_valid(marks))) {
        return NONET_INVALID;
    }
    position->entries = *entries;
    for (int cell = 0; marks && cell < CELLS; cell++) {
        bool is_marked =
            marks->cells[cell] && !entries->cells[cell] && !position->givens.cells[cell];
        position->excluded.cells[cell] |= position->eliminated.cells[cell];
        position->eliminated.cells[cell] = is_marked ? ALL_DIGITS & ~marks->cells[cell] : 0;
    }
    return NONET_OK;
}
