/* From the position that a caller gives to what the logic starts from: a grid, the digits that its
 * empty cells are allowed, and the verdict on them. */
#ifndef NONET_LOGIC_BOARD_POSITION_H
#define NONET_LOGIC_BOARD_POSITION_H

#include "grid/position.h"

/* Solves a grid whose empty cells may hold the digits in `allowed`, or any if that is NULL. Only
 * such limits can make it a long search, so only then is `stop` asked. `solution` may be NULL. */
nonet_status nonet_logic_solve(const nonet_grid *grid, const nonet_candidates *allowed,
                               const nonet_stop *stop, nonet_grid *solution);

/* Stores in `allowed` the digits that are in neither set, and returns it. Returns NULL when
 * nothing is gone. `also_gone` may be NULL. */
const nonet_candidates *nonet_allowed_digits(const nonet_candidates *gone,
                                             const nonet_candidates *also_gone,
                                             nonet_candidates *allowed);

/* Whether the player has entered a digit that the puzzle's own pencil marks rule out. */
bool nonet_has_excluded_entry(const nonet_position *position);

#endif
