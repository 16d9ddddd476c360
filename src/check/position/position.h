/* The position that a classic puzzle stands for: which of its missing candidates are the puzzle's,
 * and which a player's. This can take a search, so it is not the reader's work. */
#ifndef NONET_CHECK_POSITION_POSITION_H
#define NONET_CHECK_POSITION_POSITION_H

#include "rules/classic.h"

/* Its givens and pencil marks, without the player's work. */
nonet_position nonet_starting_position(const nonet_sudoku *sudoku);

/* The same with the player's work. */
nonet_position nonet_current_position(const nonet_sudoku *sudoku);

/* The same with `progress` in place of the player's work: a whole position, pencil marks, or digits
 * with or without the givens. */
nonet_position nonet_position_after(const nonet_sudoku *sudoku, const nonet_sudoku *progress);

/* Copies any puzzle, so that `marks` are the puzzle's and `eliminated` the player's. They always
 * are if it is not classic. */
nonet_status nonet_settle_sudoku(nonet_sudoku *settled, const nonet_sudoku *sudoku);

/* Whether it needs its pencil marks, so that the givens alone do not stand for it. */
bool nonet_needs_marks(const nonet_sudoku *sudoku);

/* The position that a puzzle's pencil marks stand for; `marks` may be NULL. If the givens alone
 * have one solution, what the marks lack is the player's work. Otherwise, and when a cell has no
 * candidate at all, it is part of the puzzle. */
nonet_status nonet_position_from_marks(const nonet_grid *givens, const nonet_candidates *marks,
                                       nonet_position *position);

#endif
