/* Many puzzles a call: they are queued, prepared side by side, and answered in order. */
#include "workspace.h"

#include <string.h>

/* `replies` are terminated strings end to end, or NULL. The texts lie end to end too. */
EXPORT(const char *, queue_texts,
       (workspace * space, const char *question, const char *texts, const uint64_t *sizes,
        size_t count, const char *replies)) {
    begin_call(space, question);
    for (size_t i = 0; i < count; texts += sizes[i++]) {
        queue_text(space, texts, sizes[i], replies);
        replies = replies ? replies + strlen(replies) + 1 : NULL;
    }
    return end_call(space);
}

EXPORT(const char *, queue_grids,
       (workspace * space, const char *question, const nonet_grid *grids, size_t count)) {
    begin_call(space, question);
    space->lacks_memory = nonet_queue_grids(space->request, grids, count, 1) == NONET_NO_MEMORY;
    return end_call(space);
}

/* `set`, which may be NULL, is the one that "dedupe" compares with. */
EXPORT(const char *, prepare, (workspace * space, nonet_set *set)) {
    nonet_request_share(space->request, set);
    nonet_prepare(space->request, &space->stop);
    return "";
}

/* As nonet/_batch.py lays it out. */
typedef struct plan {
    show shown;
    bool listens;    /* the lines are for each puzzle's many results */
    bool times_each; /* each puzzle has the whole time limit */
    bool raises;     /* the first invalid puzzle ends the call, with an `error` */

    /* These have room for every puzzle of the batch. */
    uint8_t *statuses, *repeats;
    uint64_t *counts;
} plan;

/* Answers with a line for each puzzle in the queue, which starts with number `first` of a batch. */
EXPORT(const char *, answer_queue, (workspace * space, const plan *wanted, size_t first)) {
    space->answer.size = 0;
    space->shown = wanted->shown;
    nonet_request_listen(space->request, wanted->listens ? add_line : NULL, space);
    const nonet_result *result = NULL;
    for (size_t i = first; !*space->cancelled && !space->error && !space->lacks_memory &&
                           (result = nonet_ask_next(space->request, &space->stop));
         i++) {
        wanted->statuses[i] = (uint8_t)result->status;
        wanted->repeats[i] = result->is_repeat;
        wanted->counts[i] = result->count;
        space->error = wanted->raises && result->status == NONET_INVALID ? result->error : NULL;
        space->lacks_memory |= result->status == NONET_NO_MEMORY;
        if (!wanted->listens) {
            add_line(result, space);
        }
        if (wanted->times_each) {
            restart_clock(space);
        }
    }
    return end_call(space);
}

EXPORT(nonet_set *, create_set, (void)) {
    return nonet_set_create();
}

EXPORT(void, free_set, (nonet_set * set)) {
    nonet_set_free(set);
}

/* From an array into an array, with `copies` of each. They start with number `first` of a batch. */
EXPORT(const char *, shuffle_grids,
       (workspace * space, const nonet_grid *grids, size_t count, nonet_grid *shuffled,
        uint8_t *statuses, uint64_t first, uint64_t copies, uint64_t seed)) {
    nonet_shuffle_options options = {.size = sizeof options, .seed = seed};
    for (size_t i = 0; i < count && !*space->cancelled; i++) {
        options.number = first + i;
        for (options.copy = 0; options.copy < copies; options.copy++) {
            statuses[i] = (uint8_t)nonet_shuffle(&grids[i], &options, shuffled++);
        }
    }
    return "";
}

/* From an array into an array, with no lines. A puzzle with no solution to show gets zeros. */
EXPORT(const char *, solve_grids,
       (workspace * space, const nonet_grid *grids, size_t count, nonet_grid *solutions,
        uint8_t *statuses)) {
    if (!space->batch && !(space->batch = nonet_batch_create(NONET_KERNEL_BEST))) {
        return NULL;
    }
    begin_call(space, NULL);
    nonet_batch_solve(space->batch, grids, count, &space->stop, solutions, statuses);
    for (size_t i = 0; i < count; i++) {
        if (statuses[i] != NONET_UNIQUE && statuses[i] != NONET_MULTIPLE) {
            solutions[i] = (nonet_grid){0};
        }
    }
    return end_call(space);
}
