/* Whose pencil marks an input holds: the puzzle's own, or a player's. */
#include "grid/position.h"

nonet_status nonet_position_from_marks(const nonet_grid *givens, const nonet_candidates *marks,
                                       nonet_position *position) {
    if (!grid_is_valid(givens) || (marks && !candidates_are_valid(marks)) || !position) {
        return NONET_INVALID;
    }
    *position = (nonet_position){.givens = *givens};
    if (!marks) {
        return NONET_OK;
    }
    nonet_candidates gone;
    nonet_legal_candidates(givens, &gone);
    bool has_dead_cell = false;
    for (int cell = 0; cell < CELLS; cell++) {
        gone.cells[cell] &= givens->cells[cell] ? 0 : ~marks->cells[cell];
        has_dead_cell |= !givens->cells[cell] && !marks->cells[cell];
    }
    if (!has_dead_cell && nonet_solve(givens, NULL) == NONET_UNIQUE) {
        position->eliminated = gone;
    } else {
        position->excluded = gone;
    }
    return NONET_OK;
}
