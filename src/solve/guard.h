/* The guard: a slower search, for the sparse grids that stall any fixed way of guessing. */
#ifndef NONET_SOLVE_GUARD_H
#define NONET_SOLVE_GUARD_H

#include "grid/grid.h"

/* Such a grid takes it a few dozen failures. One that needs thousands is simply hard, as some
 * puzzles of pencil marks are, and the fast searches do better on those. */
enum { GUARD_FAILURES = 2048 };

/* NONET_OK with a solution, NONET_UNSOLVABLE, NONET_STOPPED, or NONET_LIMIT after `most_failures`.
 */
nonet_status nonet_guard_find(const nonet_candidates *puzzle, uint64_t most_failures,
                              const nonet_stop *stop, nonet_grid *solution);

#endif
