/* The depth-first search: guess, propagate, and on a failure go on without the guess. */
#ifndef NONET_SOLVE_GENERAL_SEARCH_H
#define NONET_SOLVE_GENERAL_SEARCH_H

#include "solve/general/board.h"

/* A board on the stack, followed by its cells. Together the boards hold every solution that has not
 * been found, each once. */
typedef struct frame {
    cell_bits open;
    int guessed; /* the cell that has lost the digit `tried` since this was propagated; or below */
    digit_set tried;
} frame;

enum { NO_GUESS = -1 }; /* every propagator is to run */

/* Starts zeroed, and keeps its memory. */
typedef struct search {
    board now;
    nonet_buffer stack, pending, reached;
    size_t frame_size;
    int depth; /* the index of the top board; -1 when there are none */

    /* The boards from `base` up stand for one, the anchor, in which no solution has been found yet.
     * So they may be dropped for it, to start again or because it has been refuted. */
    int base;
    nonet_buffer anchor;

    const digit_set *guide;      /* optional: for each cell, the digits to try first */
    uint32_t weights[MAX_CELLS]; /* how much each cell has had to do with failures */
    uint32_t failures;
} search;

/* Begins with one board. False when memory runs out. */
bool nonet_start_search(search *self, const problem *rules, const digit_set *within);
void nonet_release_search(search *self);

/* Takes in propagators that were added to the problem, and starts the anchor again. */
bool nonet_update_search(search *self);

/* Gives the cells the weights that their rules suggest. */
void nonet_weigh_cells(search *self, const problem *rules);

typedef enum search_end {
    SEARCH_SOLVED,
    SEARCH_FINISHED,
    SEARCH_PAUSED,
    SEARCH_MOVED_ON
} search_end;

/* Goes on until a solution, which is then in `now.cells`; or until there are no boards; or until
 * `now.work` passes `until`. With `tells_of_anchor` it also returns once it has a new anchor. */
search_end nonet_search(search *self, uint64_t until, bool tells_of_anchor);

void nonet_restart_anchor(search *self);
void nonet_drop_anchor(search *self);

/* Stores the cells of the anchor. */
void nonet_anchor_cells(const search *self, digit_set *cells);

#endif
