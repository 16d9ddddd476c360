/* The guard: a slower search that learns, for the sparse grids and the pencil marks that stall any
 * fixed way of guessing. It takes some 50 KB of stack. */
#ifndef NONET_SOLVE_GUARD_GUARD_H
#define NONET_SOLVE_GUARD_GUARD_H

#include "grid/grid.h"

/* NONET_OK with a solution, NONET_UNSOLVABLE, NONET_STOPPED, or NONET_LIMIT once it has counted
 * `conflicts_left` down to 0. */
nonet_status nonet_guard_find(const nonet_candidates *puzzle, uint64_t *conflicts_left,
                              const nonet_stop *stop, nonet_grid *solution);

#endif
