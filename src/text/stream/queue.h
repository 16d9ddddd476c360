/* Records wait here to be handed out. On the way in, a solution or a state of play is told from
 * a puzzle by its title and by what came before it. */
#ifndef NONET_TEXT_STREAM_QUEUE_H
#define NONET_TEXT_STREAM_QUEUE_H

#include "text/drafts/draft.h"

typedef struct queue {
    nonet_buffer drafts;
    size_t taken; /* of those */
    unsigned keeps;
    bool has_ended;

    bool any_kept, any_solution;
    bool follows_other_size; /* there has been a puzzle that is not classic */
    bool follows_puzzle;     /* the last record was not a full grid */
    bool awaits_solution;    /* and it may yet get one */
    role unpaired;           /* its title, while a puzzle or a state of play may yet join it */
    bool knows_previous;
    nonet_grid previous;

    /* Where objects have a "response" and an "answer", one that lacks its response is wrong, and
     * its answer must not be marked instead. So the first few wait until a reply has been seen. */
    nonet_buffer reply_name;
    int unreplied;
} queue;

/* Takes over the draft's fields. */
void nonet_enqueue(queue *self, draft *item);

/* The oldest record that is complete, or NULL. It is valid until the next call on the queue. */
draft *nonet_dequeue(queue *self);

static inline bool queue_is_empty(const queue *self) {
    return self->taken == draft_count(&self->drafts);
}

/* Whether a record waits for what may follow it, and how to let it go. */
bool nonet_queue_in_doubt(const queue *self);
void nonet_pause_queue(queue *self);

void nonet_free_queue(queue *self);

#endif
