/* The public face of the sliced search, which falls back on the single one where that is better. */
#include "solve/kernel.h"
#include "solve/solve.h"

#include <stdlib.h>
#include <string.h>

enum {
    FEWEST_SLICED = 24, /* a round costs the same however few lanes are busy */
    LONG_COUNT = 1000,  /* from this limit on, one puzzle may have work for every lane */
    MOST_AT_ONCE = 16384,

    /* The hardest proper puzzles take a few hundred rounds. The lanes of a long count may all be on
     * their way down to their first solutions. */
    STALL_ROUNDS = 1 << 12,
    LONG_COUNT_STALL_ROUNDS = 1 << 15,
    HARD_PUZZLE_STALL_ROUNDS = 1 << 27,
};

struct nonet_batch {
    const search_kernel *kernel;
    void *workspace;
    uint64_t found[MOST_AT_ONCE];
    char room[]; /* for the workspace */
};

nonet_batch *nonet_batch_create(nonet_kernel kernel) {
    const search_kernel *chosen = nonet_find_kernel(kernel);
    nonet_batch *batch =
        chosen ? malloc(sizeof *batch + WORKSPACE_ALIGNMENT + chosen->workspace_size) : NULL;
    if (batch) {
        batch->kernel = chosen;
        /* Windows has no aligned_alloc. */
        batch->workspace = batch->room + -(uintptr_t)batch->room % WORKSPACE_ALIGNMENT;
    }
    return batch;
}

void nonet_batch_free(nonet_batch *batch) {
    free(batch);
}

static nonet_status search_sliced(nonet_batch *batch, const sliced_search *search) {
    if (search->count >= FEWEST_SLICED || search->limit >= LONG_COUNT) {
        return batch->kernel->search_sliced(batch->workspace, search);
    }
    for (size_t i = 0; i < search->count; i++) {
        search->found[i] = NONET_UNFINISHED;
    }
    return NONET_OK;
}

static sliced_search only_puzzle(sliced_search all, size_t i) {
    all.puzzles = puzzles_from(all.puzzles, i);
    all.count = 1;
    all.found += i;
    all.solutions = all.solutions ? all.solutions + i : NULL;
    return all;
}

/* Decides a puzzle that the lanes have left. The single search with its guard nearly always does.
 * If not, the puzzle gets all the lanes, and the two take turns with growing effort. */
static nonet_status decide_alone(nonet_batch *batch, sliced_search one) {
    one.stall_rounds = HARD_PUZZLE_STALL_ROUNDS;
    for (unsigned turns = TURNS_BEFORE_LANES; !stop_requested(one.stop); turns += 2) {
        single_search search = {
            .limit = one.limit, .first = one.solutions, .stop = one.stop, .most_turns = turns};
        nonet_status status = batch->kernel->search_single(one.puzzles, &search);
        *one.found = search.found + (status == NONET_STOPPED ? NONET_UNFINISHED : 0);
        if (status != NONET_LIMIT) {
            return status;
        }
        status = batch->kernel->search_sliced(batch->workspace, &one);
        if (status != NONET_OK || !is_unfinished(*one.found)) {
            return status;
        }
        one.stall_rounds *= 16;
    }
    return NONET_STOPPED;
}

/* Which of several solutions the lanes reach depends on the kernel and on the other puzzles, so
 * the one to hand out comes from the single search. */
static nonet_status find_first_solution(const nonet_batch *batch, sliced_search one) {
    single_search search = {.limit = 1, .first = one.solutions, .stop = one.stop};
    return batch->kernel->search_single(one.puzzles, &search);
}

/* Completes what the lanes began, and returns the verdict. Once `stopped`, it searches no more. */
static nonet_status finish_solving(nonet_batch *batch, sliced_search one, bool stopped) {
    nonet_status status = NONET_OK;
    if (is_unfinished(*one.found)) {
        status = stopped ? NONET_STOPPED : decide_alone(batch, one);
    }
    if (status == NONET_OK && *one.found == 2 && one.solutions) {
        status = stopped ? NONET_STOPPED : find_first_solution(batch, one);
    }
    return status == NONET_OK ? verdict_of(*one.found) : status;
}

static nonet_status solve_some(nonet_batch *batch, const sliced_search *search, uint8_t *verdicts) {
    bool stopped = search_sliced(batch, search) == NONET_STOPPED;
    for (size_t i = 0; i < search->count; i++) {
        assert(search->found[i] <= search->limit || is_unfinished(search->found[i]));
        verdicts[i] = search->found[i] == 1
                          ? NONET_UNIQUE
                          : finish_solving(batch, only_puzzle(*search, i), stopped);
        stopped |= verdicts[i] == NONET_STOPPED;
    }
    return stopped ? NONET_STOPPED : NONET_OK;
}

static bool is_usable(const nonet_batch *batch, puzzle_list puzzles, size_t count,
                      const void *results) {
    return batch && (count == 0 || ((puzzles.grids || puzzles.candidates) && results));
}

/* The search of as many puzzles from `first` on as the batch has counts for. */
static sliced_search next_solving(nonet_batch *batch, puzzle_list puzzles, size_t first,
                                  size_t count, const nonet_stop *stop) {
    return (sliced_search){.puzzles = puzzles_from(puzzles, first),
                           .count = count - first < MOST_AT_ONCE ? count - first : MOST_AT_ONCE,
                           .limit = 2,
                           .stall_rounds = STALL_ROUNDS,
                           .stop = stop,
                           .found = batch->found};
}

static nonet_status solve_all(nonet_batch *batch, puzzle_list puzzles, size_t count,
                              const nonet_stop *stop, nonet_grid *solutions, uint8_t *verdicts) {
    nonet_status status = is_usable(batch, puzzles, count, verdicts) ? NONET_OK : NONET_INVALID;
    for (size_t first = 0; first < count && status == NONET_OK; first += MOST_AT_ONCE) {
        sliced_search search = next_solving(batch, puzzles, first, count, stop);
        search.solutions = solutions ? solutions + first : NULL;
        if (first > 0 && stop_requested(stop)) { /* easy puzzles end before the lanes ask */
            memset(verdicts + first, NONET_STOPPED, count - first);
            return NONET_STOPPED;
        }
        status = solve_some(batch, &search, verdicts + first);
        if (status == NONET_STOPPED) {
            memset(verdicts + first + search.count, NONET_STOPPED, count - first - search.count);
        }
    }
    return status;
}

static nonet_status count_all(nonet_batch *batch, puzzle_list puzzles, size_t count, uint64_t limit,
                              const nonet_stop *stop, uint64_t *counts) {
    if (!is_usable(batch, puzzles, count, counts)) {
        return NONET_INVALID;
    }
    sliced_search search = {
        .puzzles = puzzles,
        .count = count,
        .limit = limit_from(limit),
        .stall_rounds = limit_from(limit) < LONG_COUNT ? STALL_ROUNDS : LONG_COUNT_STALL_ROUNDS,
        .stop = stop,
        .found = counts};
    nonet_status status = search_sliced(batch, &search);
    for (size_t i = 0; i < count && status != NONET_STOPPED; i++) {
        nonet_status alone =
            is_unfinished(counts[i]) ? decide_alone(batch, only_puzzle(search, i)) : NONET_OK;
        assert(alone == NONET_STOPPED || counts[i] <= search.limit);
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

size_t nonet_batch_solve_lines(nonet_batch *batch, const char *lines, size_t count,
                               const nonet_stop *stop, char *solutions) {
    size_t solved = 0;
    while (batch && lines && solutions && solved < count && !(solved && stop_requested(stop))) {
        sliced_search search =
            next_solving(batch, (puzzle_list){.lines = lines}, solved, count, stop);
        search.solution_lines = solutions + solved * NONET_PLAIN_LINE_SIZE;
        batch->kernel->search_sliced(batch->workspace, &search);
        for (size_t i = 0; i < search.count; i++, solved++) {
            if (search.found[i] != 1) {
                return solved;
            }
        }
    }
    return solved;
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
