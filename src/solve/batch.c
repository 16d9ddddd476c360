/* The public face of the sliced search, which falls back on the single one where that is better. */
#include "solve/kernel.h"

#include <stdlib.h>

enum {
    FEWEST_SLICED = 24, /* a round costs the same however few lanes are busy */
    MOST_AT_ONCE = 16384,
};

struct nonet_batch {
    const search_kernel *kernel;
    void *workspace;
    uint64_t found[MOST_AT_ONCE];
};

nonet_batch *nonet_batch_create(nonet_kernel kernel) {
    nonet_batch *batch = nonet_kernel_available(kernel) ? malloc(sizeof *batch) : NULL;
    if (!batch) {
        return NULL;
    }
    batch->kernel = nonet_find_kernel(kernel);
    size_t lines = (batch->kernel->workspace_size + WORKSPACE_ALIGNMENT - 1) / WORKSPACE_ALIGNMENT;
    batch->workspace = aligned_alloc(WORKSPACE_ALIGNMENT, lines * WORKSPACE_ALIGNMENT);
    if (!batch->workspace) {
        free(batch);
        return NULL;
    }
    return batch;
}

void nonet_batch_free(nonet_batch *batch) {
    if (batch) {
        free(batch->workspace);
        free(batch);
    }
}

static nonet_status search_sliced(nonet_batch *batch, const sliced_search *search) {
    if (search->count >= FEWEST_SLICED || search->limit >= LONG_COUNT) {
        return batch->kernel->search_sliced(batch->workspace, search);
    }
    for (size_t i = 0; i < search->count; i++) {
        search->found[i] = UNDECIDED;
    }
    return NONET_OK;
}

/* Searches puzzle `i` again on its own. An invalid one has no solutions. */
static nonet_status search_alone(const nonet_batch *batch, const sliced_search *all, size_t i) {
    if (stop_requested(all->stop)) {
        return NONET_STOPPED;
    }
    single_search search = {.limit = all->limit,
                            .first = all->solutions ? &all->solutions[i] : NULL,
                            .stop = all->stop};
    nonet_status status = batch->kernel->search_single(puzzles_from(all->puzzles, i), &search);
    all->found[i] = search.found;
    return status;
}

static nonet_status solve_some(nonet_batch *batch, const sliced_search *search, uint8_t *verdicts) {
    nonet_status status = search_sliced(batch, search);
    for (size_t i = 0; i < search->count && status != NONET_STOPPED; i++) {
        /* Which of several solutions the lanes reach depends on the kernel and on the other
         * puzzles, so the one to hand out comes from the single search. */
        uint64_t found = search->found[i];
        bool settled = found < 2 || (found == 2 && !search->solutions);
        status = settled ? NONET_OK : search_alone(batch, search, i);
        verdicts[i] = status == NONET_OK ? verdict_of(search->found[i]) : status;
    }
    return status == NONET_STOPPED ? NONET_STOPPED : NONET_OK;
}

static bool is_usable(const nonet_batch *batch, puzzle_list puzzles, size_t count,
                      const void *results) {
    return batch && (count == 0 || ((puzzles.grids || puzzles.candidates) && results));
}

static nonet_status solve_all(nonet_batch *batch, puzzle_list puzzles, size_t count,
                              const nonet_stop *stop, nonet_grid *solutions, uint8_t *verdicts) {
    nonet_status status = is_usable(batch, puzzles, count, verdicts) ? NONET_OK : NONET_INVALID;
    for (size_t first = 0; first < count && status == NONET_OK; first += MOST_AT_ONCE) {
        sliced_search search = {.puzzles = puzzles_from(puzzles, first),
                                .count =
                                    count - first < MOST_AT_ONCE ? count - first : MOST_AT_ONCE,
                                .limit = 2,
                                .stop = stop,
                                .found = batch->found,
                                .solutions = solutions ? solutions + first : NULL};
        status = solve_some(batch, &search, verdicts + first);
    }
    return status;
}

static nonet_status count_all(nonet_batch *batch, puzzle_list puzzles, size_t count, uint64_t limit,
                              const nonet_stop *stop, uint64_t *counts) {
    if (!is_usable(batch, puzzles, count, counts)) {
        return NONET_INVALID;
    }
    sliced_search search = {.puzzles = puzzles,
                            .count = count,
                            .limit = limit_from(limit),
                            .stop = stop,
                            .found = counts};
    nonet_status status = search_sliced(batch, &search);
    for (size_t i = 0; i < count && status != NONET_STOPPED; i++) {
        nonet_status alone = counts[i] == UNDECIDED ? search_alone(batch, &search, i) : NONET_OK;
        status = alone == NONET_OK ? status : alone;
    }
    return status;
}

nonet_status nonet_batch_solve(nonet_batch *batch, const nonet_grid *puzzles, size_t count,
                               const nonet_stop *stop, nonet_grid *solutions, uint8_t *verdicts) {
    return solve_all(batch, (puzzle_list){.grids = puzzles}, count, stop, solutions, verdicts);
}

nonet_status nonet_batch_solve_candidates(nonet_batch *batch, const nonet_candidates *puzzles,
                                          size_t count, const nonet_stop *stop,
                                          nonet_grid *solutions, uint8_t *verdicts) {
    return solve_all(batch, (puzzle_list){.candidates = puzzles}, count, stop, solutions, verdicts);
}

nonet_status nonet_batch_count(nonet_batch *batch, const nonet_grid *puzzles, size_t count,
                               uint64_t limit, const nonet_stop *stop, uint64_t *counts) {
    return count_all(batch, (puzzle_list){.grids = puzzles}, count, limit, stop, counts);
}

nonet_status nonet_batch_count_candidates(nonet_batch *batch, const nonet_candidates *puzzles,
                                          size_t count, uint64_t limit, const nonet_stop *stop,
                                          uint64_t *counts) {
    return count_all(batch, (puzzle_list){.candidates = puzzles}, count, limit, stop, counts);
}
