/* Records wait here to be handed out. On the way in, a solution or a state of play is told from
 * a puzzle by its title and by what came before it. */
#ifndef NONET_TEXT_RECORDS_QUEUE_H
#define NONET_TEXT_RECORDS_QUEUE_H

#include "text/drafts/draft.h"

/* Files keep solutions after their puzzles. This is what the text round a full grid says of it. */
typedef enum grid_context {
    STANDS_ALONE,
    MAY_BE_SOLUTION, /* if it completes the grid before it */
    TITLED_SOLUTION, /* under a title such as "Solution:" */
    KEYED_SOLUTION,  /* under a key such as "solution": never a record */
} grid_context;

typedef struct queue {
    nonet_buffer drafts;
    size_t taken; /* of those */
    unsigned keeps;
    bool has_ended;

    /* While a group is open, drafts go to `held` instead. */
    bool holds;
    nonet_buffer held;

    /* What the text above says of the next grid. A variant lasts until another label. */
    role title;
    variant variant;
    uint64_t unused_variant_line; /* of its label, until a grid has come under it */

    bool any_kept, any_solution;
    bool awaits_solution; /* the last record was not a full grid, and has had none */
    role unpaired;        /* its title, while a puzzle or a state of play may yet join it */
    bool knows_previous;
    nonet_grid previous;
} queue;

/* Takes over the draft's fields. */
void nonet_enqueue(queue *self, draft *item, grid_context context);

/* The oldest record that is complete, or NULL. It is valid until the next call on the queue. */
draft *nonet_dequeue(queue *self);

static inline bool queue_is_empty(const queue *self) {
    return self->taken == draft_count(&self->drafts);
}

void nonet_free_queue(queue *self);

#endif
