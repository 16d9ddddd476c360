/* The public face of the single search. */
#include "solve/solve.h"
#include "solve/kernel.h"

static nonet_status run(puzzle_list puzzle, single_search *search) {
    if (!puzzle.grids && !puzzle.candidates) {
        return NONET_INVALID;
    }
    return nonet_find_kernel(NONET_KERNEL_BEST)->search_single(puzzle, search);
}

static nonet_status solve(puzzle_list puzzle, const nonet_stop *stop, nonet_grid *solution) {
    single_search search = {.limit = 2, .first = solution, .stop = stop};
    nonet_status status = run(puzzle, &search);
    return status == NONET_OK ? verdict_of(search.found) : status;
}

/* The few puzzles that defeat the guard go several times faster in the lanes of a batch. */
static nonet_status solve_borrowing_lanes(const nonet_candidates *marks, const nonet_stop *stop,
                                          nonet_grid *solution) {
    puzzle_list puzzle = {.candidates = marks};
    single_search search = {
        .limit = 2, .first = solution, .stop = stop, .most_turns = TURNS_BEFORE_LANES};
    nonet_status status = run(puzzle, &search);
    if (status != NONET_LIMIT) {
        return status == NONET_OK ? verdict_of(search.found) : status;
    }
    nonet_batch *batch = nonet_batch_create(NONET_KERNEL_BEST);
    if (!batch) {
        return solve(puzzle, stop, solution);
    }
    uint8_t verdict = NONET_STOPPED;
    nonet_batch_solve_candidates(batch, marks, 1, stop, solution, &verdict);
    nonet_batch_free(batch);
    return verdict;
}

static nonet_status count_solutions(puzzle_list puzzle, uint64_t limit, const nonet_stop *stop,
                                    uint64_t *count) {
    if (!count) {
        return NONET_INVALID;
    }
    single_search search = {.limit = limit_from(limit), .stop = stop};
    nonet_status status = run(puzzle, &search);
    *count = search.found;
    return status;
}

static nonet_status enumerate(puzzle_list puzzle, nonet_visitor *visit, void *context,
                              const nonet_stop *stop) {
    single_search search = {
        .limit = limit_from(0), .visit = visit, .context = context, .stop = stop};
    return visit ? run(puzzle, &search) : NONET_INVALID;
}

nonet_status nonet_solve(const nonet_grid *puzzle, nonet_grid *solution) {
    return solve((puzzle_list){.grids = puzzle}, NULL, solution);
}

nonet_status nonet_solve_candidates(const nonet_candidates *puzzle, nonet_grid *solution) {
    return solve((puzzle_list){.candidates = puzzle}, NULL, solution);
}

nonet_status nonet_solve_until(const nonet_grid *puzzle, const nonet_stop *stop,
                               nonet_grid *solution) {
    return solve((puzzle_list){.grids = puzzle}, stop, solution);
}

nonet_status nonet_solve_candidates_until(const nonet_candidates *puzzle, const nonet_stop *stop,
                                          nonet_grid *solution) {
    return solve_borrowing_lanes(puzzle, stop, solution);
}

nonet_status nonet_count(const nonet_grid *puzzle, uint64_t limit, const nonet_stop *stop,
                         uint64_t *count) {
    return count_solutions((puzzle_list){.grids = puzzle}, limit, stop, count);
}

nonet_status nonet_count_candidates(const nonet_candidates *puzzle, uint64_t limit,
                                    const nonet_stop *stop, uint64_t *count) {
    return count_solutions((puzzle_list){.candidates = puzzle}, limit, stop, count);
}

nonet_status nonet_enumerate(const nonet_grid *puzzle, nonet_visitor *visit, void *context,
                             const nonet_stop *stop) {
    return enumerate((puzzle_list){.grids = puzzle}, visit, context, stop);
}

nonet_status nonet_enumerate_candidates(const nonet_candidates *puzzle, nonet_visitor *visit,
                                        void *context, const nonet_stop *stop) {
    return enumerate((puzzle_list){.candidates = puzzle}, visit, context, stop);
}
