#ifndef NONET_SOLVE_GUARD_H
#define NONET_SOLVE_GUARD_H

#include "grid/grid.h"

/* Finds one solution, or proves that there is none. Slower than the fast searches on most grids,
 * but not ruined by the sparse ones that ruin any fixed branching rule. */
bool nonet_guard_find(const nonet_candidates *puzzle, nonet_grid *solution);

#endif
