/* Pencil marks, compared with the digits that they stand among. */
#include "grid/position.h"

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
