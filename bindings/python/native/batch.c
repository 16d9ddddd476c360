/* Many puzzles a call, as grids side by side. */
#include "workspace.h"

#include <string.h>

/* What read_grids found in a text. */
enum { TEXT_DIGITS, TEXT_MARKS, TEXT_FAULT };

/* Reads `count` terminated strings that lie end to end. A faulty one gets a value out of range. */
EXPORT(void, read_grids,
       (workspace * space, const char *texts, size_t count, nonet_grid *grids, uint8_t *kinds)) {
    for (size_t i = 0; i < count; i++) {
        size_t size = strlen(texts);
        if (nonet_read(texts, size, &space->puzzle) != NONET_OK) {
            kinds[i] = TEXT_FAULT;
        } else {
            kinds[i] = marks_of(space) ? TEXT_MARKS : TEXT_DIGITS;
        }
        grids[i] = kinds[i] == TEXT_DIGITS ? space->puzzle.givens : (nonet_grid){{UINT8_MAX}};
        texts += size + 1;
    }
}

static nonet_batch *begin_batch(workspace *space) {
    begin_call(space);
    if (!space->batch) {
        space->batch = nonet_batch_create(NONET_KERNEL_BEST);
    }
    return space->batch;
}

/* A puzzle with no solution to show gets zeros. */
EXPORT(const char *, solve_grids,
       (workspace * space, const nonet_grid *grids, size_t count, nonet_grid *solutions,
        uint8_t *verdicts)) {
    if (!begin_batch(space)) {
        return NULL;
    }
    nonet_batch_solve(space->batch, grids, count, &space->stop, solutions, verdicts);
    for (size_t i = 0; i < count; i++) {
        if (verdicts[i] != NONET_UNIQUE && verdicts[i] != NONET_MULTIPLE) {
            solutions[i] = (nonet_grid){0};
        }
    }
    return end_call(space);
}

EXPORT(const char *, count_grids,
       (workspace * space, const nonet_grid *grids, size_t count, uint64_t limit,
        uint64_t *counts)) {
    if (!begin_batch(space)) {
        return NULL;
    }
    nonet_batch_count(space->batch, grids, count, limit, &space->stop, counts);
    return end_call(space);
}

/* Each puzzle has the whole time limit. One with a value out of range is answered as invalid. */
static const char *answer_each(workspace *space, const nonet_grid *grids, size_t count,
                               void add_answer(workspace *)) {
    begin_call(space);
    space->puzzle = (nonet_puzzle){0};
    for (size_t i = 0; i < count && !*space->cancelled; i++) {
        char line[NONET_CELLS];
        space->puzzle.givens = space->puzzle.position.givens = grids[i];
        space->deadline = 0;
        space->stopped = false;
        separate_item(space);
        if (nonet_write_line(&grids[i], line) == NONET_OK) {
            add_answer(space);
        } else {
            nonet_json_invalid(&space->answer, &(nonet_subject){0}, "a value is not 0 to 9");
        }
    }
    return end_call(space);
}

EXPORT(const char *, rate_grids, (workspace * space, const nonet_grid *grids, size_t count)) {
    return answer_each(space, grids, count, add_rating);
}

EXPORT(const char *, canon_grids, (workspace * space, const nonet_grid *grids, size_t count)) {
    return answer_each(space, grids, count, add_canon);
}

EXPORT(const char *, describe_grids, (workspace * space, const nonet_grid *grids, size_t count)) {
    return answer_each(space, grids, count, add_description);
}
