/* The depth-first search: guess, propagate, and on a failure go on without the guess. */
#ifndef NONET_SOLVE_GENERAL_PLAIN_SEARCH_H
#define NONET_SOLVE_GENERAL_PLAIN_SEARCH_H

#include "solve/general/plain/board.h"

/* A board on the stack, followed by its cells and its places. Together the boards hold every
 * solution that has not been found, each once. */
typedef struct frame {
    cell_bits open;
    int guessed; /* the cell that is to lose the digit `tried`, or NO_GUESS */
    digit_set tried;
    float share; /* of the anchor, if every digit of a cell led to as much work */
} frame;

enum { NO_GUESS = -1 }; /* every propagator is to run */
enum { NO_MARK = -1 };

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

    /* A caller may set it to `base`. It becomes NO_MARK once no board of that anchor is left. */
    int mark;

    const digit_set *guide;      /* optional: for each cell, the digits to try first */
    uint32_t weights[MAX_CELLS]; /* how much each cell has had to do with failures */
    uint32_t failures;
    uint64_t next_poll;
} search;

/* Begins with one board. False when memory runs out. */
bool nonet_start_search(search *self, const problem *rules, const digit_set *within);
void nonet_release_search(search *self);

/* Takes in propagators that were added to the problem, and starts the anchor again. */
bool nonet_update_search(search *self);

/* Gives the cells the weights that their rules suggest. */
void nonet_weigh_cells(search *self, const problem *rules);

/* Goes on to the next solution, which is then in `now.cells`. NONET_UNSOLVABLE if there are no
 * more, and NONET_LIMIT once the anchor has had `*effort` more work; for each new anchor that
 * becomes `first_effort`. After NONET_STOPPED the search must be started again. */
nonet_status nonet_search(search *self, uint64_t first_effort, uint64_t *effort,
                          const nonet_stop *stop);

/* A guess at the share of the anchor that is still to be searched. */
float nonet_share_left(const search *self);

void nonet_restart_anchor(search *self);
void nonet_drop_anchor(search *self);

/* Stores the cells of the anchor. */
void nonet_anchor_cells(const search *self, digit_set *cells);

#endif
