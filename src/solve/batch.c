/* The public face of the sliced search. */
#include "solve/kernel.h"

#include <stdlib.h>

struct nonet_batch {
    const search_kernel *kernel;
};

nonet_batch *nonet_batch_create(nonet_kernel kernel) {
    nonet_batch *batch = nonet_kernel_available(kernel) ? malloc(sizeof *batch) : NULL;
    if (batch) {
        batch->kernel = nonet_find_kernel(kernel);
    }
    return batch;
}

void nonet_batch_free(nonet_batch *batch) {
    free(batch);
}

static nonet_status solve_all(nonet_batch *batch, puzzle_list puzzles, size_t count,
                              const nonet_stop *stop, nonet_grid *solutions, uint8_t *verdicts) {
    for (size_t i = 0; i < count; i++) {
        single_search search = {
            .limit = 2, .first = solutions ? &solutions[i] : NULL, .stop = stop};
        nonet_status status = batch->kernel->search_single(puzzles_from(puzzles, i), &search);
        if (status == NONET_STOPPED) {
            return status;
        }
        verdicts[i] = status == NONET_OK ? verdict_of(search.found) : status;
    }
    return NONET_OK;
}

static nonet_status count_all(nonet_batch *batch, puzzle_list puzzles, size_t count, uint64_t limit,
                              const nonet_stop *stop, uint64_t *counts) {
    for (size_t i = 0; i < count; i++) {
        single_search search = {.limit = limit_from(limit), .stop = stop};
        nonet_status status = batch->kernel->search_single(puzzles_from(puzzles, i), &search);
        if (status != NONET_OK) {
            return status;
        }
        counts[i] = search.found;
    }
    return NONET_OK;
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
