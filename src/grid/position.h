#ifndef NONET_GRID_POSITION_H
#define NONET_GRID_POSITION_H

#include "grid/grid.h"

static inline bool position_is_valid(const nonet_position *position) {
    return position && grid_is_valid(&position->givens) && grid_is_valid(&position->entries) &&
           candidates_are_valid(&position->excluded) && candidates_are_valid(&position->eliminated);
}

/* Whether the puzzle is more than its givens. */
static inline bool has_exclusions(const nonet_position *position) {
    unsigned any = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        any |= position->excluded.cells[cell];
    }
    return any != 0;
}

#endif
