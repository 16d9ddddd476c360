#ifndef NONET_GRID_POSITION_H
#define NONET_GRID_POSITION_H

#include "grid/grid.h"

static inline bool position_is_valid(const nonet_position *position) {
    return position && grid_is_valid(&position->givens) && grid_is_valid(&position->entries) &&
           candidates_are_valid(&position->excluded) && candidates_are_valid(&position->eliminated);
}

/* Whether anything is `excluded`, so that the puzzle is more than its givens. False for NULL. */
bool nonet_position_has_exclusions(const nonet_position *position);

/* The givens and the entries together. */
nonet_status nonet_position_grid(const nonet_position *position, nonet_grid *grid);

/* The puzzle without the player's work, for the functions that solve from candidates. */
nonet_status nonet_position_puzzle(const nonet_position *position, nonet_candidates *puzzle);

#endif
