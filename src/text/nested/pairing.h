/* Joins the grids of one group: each puzzle gets its solution, its state of play and its notes. */
#ifndef NONET_TEXT_NESTED_PAIRING_H
#define NONET_TEXT_NESTED_PAIRING_H

#include "text/records/queue.h"

/* Pairs the drafts from `first` on, and removes those that have joined a puzzle. Returns the number
 * of puzzles. */
size_t nonet_pair_drafts(queue *found, size_t first);

/* Decides on the drafts that have found no puzzle in any group: they are puzzles, or are removed.
 * After `has_released`, their puzzles may have been handed out already. */
void nonet_pair_last(queue *found, bool has_released);

#endif
