/* Many puzzles a call, searched side by side. The page's module is linked without this. */
#include "puzzle.h"

#include <string.h>

enum { CAPACITY = 4096 };

static nonet_grid puzzles[CAPACITY], solved[CAPACITY];
static uint8_t verdicts[CAPACITY];

static nonet_batch *shared_batch(void) {
    static nonet_batch *batch;
    if (!batch) {
        batch = required(nonet_batch_create(NONET_KERNEL_BEST));
    }
    return batch;
}

EXPORT(size_t, batch_capacity, (void)) {
    return CAPACITY;
}

EXPORT(nonet_grid *, batch_puzzles, (void)) {
    return puzzles;
}

EXPORT(nonet_grid *, batch_solutions, (void)) {
    return solved;
}

EXPORT(uint8_t *, batch_verdicts, (void)) {
    return verdicts;
}

/* Puts the latest puzzle in a place, unless it has pencil marks. */
EXPORT(bool, batch_put, (size_t place)) {
    puzzles[place] = latest.givens;
    return !latest.has_candidates;
}

/* A puzzle with no solution to show gets zeros. */
static void solve_all(size_t count) {
    if (timeout.requested(timeout.context)) {
        memset(verdicts, NONET_STOPPED, count);
    } else {
        nonet_batch_solve(shared_batch(), puzzles, count, &timeout, solved, verdicts);
    }
    for (size_t i = 0; i < count; i++) {
        if (verdicts[i] != NONET_UNIQUE && verdicts[i] != NONET_MULTIPLE) {
            solved[i] = (nonet_grid){0};
        }
    }
}

EXPORT(nonet_status, batch_solve_grids, (size_t count)) {
    solve_all(count);
    return NONET_OK;
}

static void add_character(char character) {
    *(char *)required(nonet_buffer_extend(&answer, 1)) = character;
}

/* These two answer with an array, and take at least one puzzle. */
EXPORT(nonet_status, batch_solve, (size_t count)) {
    solve_all(count);
    nonet_status status = NONET_OK;
    for (size_t i = 0; i < count && status == NONET_OK; i++) {
        const nonet_subject asked = {.puzzle = &puzzles[i]};
        add_character(i ? ',' : '[');
        status = nonet_json_solve(&answer, &asked, verdicts[i], &solved[i]);
    }
    add_character(']');
    return status;
}

EXPORT(nonet_status, batch_count, (size_t count, uint64_t limit)) {
    static uint64_t counts[CAPACITY];
    bool is_late = timeout.requested(timeout.context);
    if (!is_late) {
        nonet_batch_count(shared_batch(), puzzles, count, limit, &timeout, counts);
    }
    nonet_status status = NONET_OK;
    for (size_t i = 0; i < count && status == NONET_OK; i++) {
        const nonet_subject asked = {.puzzle = &puzzles[i]};
        uint64_t found = is_late ? NONET_UNFINISHED : counts[i];
        nonet_status ending = found & NONET_UNFINISHED ? NONET_STOPPED : NONET_OK;
        add_character(i ? ',' : '[');
        status = nonet_json_count(&answer, &asked, ending, found & ~NONET_UNFINISHED, limit);
    }
    add_character(']');
    return status;
}
