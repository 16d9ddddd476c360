/* Many puzzles a call. Each gets a line of the answer, a nonet_status and a count. */
#include "workspace.h"

static const char *answer_queue(workspace *space, show shown, bool time_each, uint8_t *statuses,
                                uint64_t *counts) {
    space->shown = shown;
    if (!time_each) {
        nonet_prepare(space->request, &space->stop);
    }
    const nonet_result *result = NULL;
    while (!*space->cancelled && (result = nonet_ask_next(space->request, &space->stop)) &&
           add_line(result, space)) {
        *statuses++ = (uint8_t)result->status;
        *counts++ = result->count;
        if (time_each) {
            restart_clock(space);
        }
    }
    return end_call(space);
}

/* The texts lie end to end. */
EXPORT(const char *, ask_texts,
       (workspace * space, const char *question, const char *texts, const uint64_t *sizes,
        size_t count, show shown, bool time_each, uint8_t *statuses, uint64_t *counts)) {
    begin_call(space, question);
    for (size_t i = 0; i < count; texts += sizes[i++]) {
        queue_text(space, texts, sizes[i]);
    }
    return answer_queue(space, shown, time_each, statuses, counts);
}

EXPORT(const char *, ask_grids,
       (workspace * space, const char *question, const nonet_grid *grids, size_t count, show shown,
        bool time_each, uint8_t *statuses, uint64_t *counts)) {
    begin_call(space, question);
    space->lacks_memory = nonet_queue_grids(space->request, grids, count, 1) == NONET_NO_MEMORY;
    return answer_queue(space, shown, time_each, statuses, counts);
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
