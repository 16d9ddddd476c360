/* "count": the number of solutions, up to a limit. */
#include "answer/verbs/verbs.h"
#include "solve/solve.h"

enum { LIMIT };

/* Its state is a buffer of the counts of the prepared queue. */
static void release(void *counts) {
    nonet_buffer_free(counts);
}

/* From `marks` unless that is NULL. A batch pays even for one puzzle: it shares out the search. */
static bool count_classic(nonet_request *self, const nonet_grid *grids,
                          const nonet_candidates *marks, size_t count, uint64_t *counts) {
    nonet_batch *batch = nonet_batch_of(self);
    uint64_t limit = number_of(self, LIMIT);
    if (batch && marks) {
        nonet_batch_count_candidates(batch, marks, count, limit, self->stop, counts);
    } else if (batch) {
        nonet_batch_count(batch, grids, count, limit, self->stop, counts);
    }
    return batch != NULL;
}

static bool count_queue(nonet_request *self) {
    queue *waiting = &self->queue;
    uint64_t *counts = buffer_refill(self->state, waiting->count * sizeof *counts);
    const nonet_candidates *marks =
        waiting->has_marks ? nonet_queue_marks(waiting, &self->queued) : NULL;
    return counts && (marks || !waiting->has_marks) &&
           count_classic(self, buffer_items(&waiting->grids), marks, waiting->count, counts);
}

static nonet_status count_one_classic(nonet_request *self, const nonet_sudoku *sudoku) {
    uint64_t count = NONET_UNFINISHED;
    if (is_prepared(self)) {
        count = ((const uint64_t *)buffer_items(self->state))[self->queue.next];
    }
    /* Most puzzles are proper, and solving one takes less time than starting a batch. */
    if (!is_prepared(self) && !sudoku->has_marks &&
        nonet_solve_until(classic_grid(sudoku->givens), self->stop, NULL) == NONET_UNIQUE) {
        count = 1;
    }
    nonet_candidates marks;
    /* A search runs some way before it polls the stop. For a queue of thousands that adds up. */
    bool goes_on = count >= NONET_UNFINISHED && !(is_prepared(self) && stop_requested(self->stop));
    if (goes_on && !count_classic(self, classic_grid(sudoku->givens), classic_marks(sudoku, &marks),
                                  1, &count)) {
        return NONET_NO_MEMORY;
    }
    self->result.count = count % NONET_UNFINISHED;
    return count >= NONET_UNFINISHED ? NONET_STOPPED : NONET_OK;
}

static nonet_status count_solutions(nonet_request *self, const nonet_sudoku *sudoku) {
    uint64_t *count = &self->result.count;
    uint64_t limit = number_of(self, LIMIT);
    nonet_status status =
        is_classic(sudoku) ? count_one_classic(self, sudoku) : nonet_load_general(self, sudoku);
    if (status == NONET_OK && !is_classic(sudoku)) {
        status = nonet_general_count(self->general, NULL, limit, self->stop, count);
    }
    self->result.limit_reached = status != NONET_OK || (*count > 0 && *count == limit);
    if (status == NONET_OK && *count == 0) {
        nonet_warn_of_clash(self, sudoku);
    }
    return status;
}

static void write_count(json_writer *json, const nonet_request *self) {
    nonet_put_number(json, "count", self->result.count);
    nonet_put_bool(json, "limit_reached", self->result.limit_reached);
    if (self->result.status != NONET_OK) {
        put_status(json, self);
    }
}

const verb nonet_count_verb = {
    .name = "count",
    .options = (const option[]){{"limit", OPTION_NUMBER, .fallback = 100000}, {0}},
    .state_size = sizeof(nonet_buffer),
    .release = release,
    .prepare = count_queue,
    .run = count_solutions,
    .write = write_count};
