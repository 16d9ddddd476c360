/* The two searches, as one instruction set runs them. */
#ifndef NONET_SOLVE_KERNEL_H
#define NONET_SOLVE_KERNEL_H

#include "grid/grid.h"

/* Puzzles in any form: one of the pointers is set. */
typedef struct {
    const nonet_grid *grids;
    const nonet_candidates *candidates;
    const char *lines; /* plain ones; only for the sliced search */
} puzzle_list;

/* A search of one puzzle. It ends at `limit` solutions, or when `visit` declines another. */
typedef struct {
    uint64_t limit;
    nonet_grid *first;    /* optional */
    nonet_visitor *visit; /* optional */
    void *context;
    const nonet_stop *stop;
    unsigned most_turns; /* optional: end with NONET_LIMIT once the guard has given up so often */
    uint64_t found;
} single_search;

/* After so many turns of the guard, a puzzle is better off with all the lanes of a batch. */
enum { TURNS_BEFORE_LANES = 4 };

/* The sliced search marks the count of a puzzle that it leaves to the single one, or is stopped in.
 * A marked count is above every limit. */
static inline bool is_unfinished(uint64_t count) {
    return count >= NONET_UNFINISHED;
}

/* A search of many puzzles side by side, each up to `limit` solutions. */
typedef struct {
    puzzle_list puzzles;
    size_t count;
    uint64_t limit;
    int64_t stall_rounds; /* how long a puzzle may go without a solution, summed over its lanes */
    const nonet_stop *stop;
    uint64_t *found;       /* for each puzzle; unfinished for one that is invalid or stalls */
    nonet_grid *solutions; /* optional; which of several is stored depends on the kernel */
    char *solution_lines;  /* in their place, for puzzles that are lines */
} sliced_search;

typedef struct {
    nonet_kernel id;
    nonet_status (*search_single)(puzzle_list puzzle, single_search *search);
    nonet_status (*search_sliced)(void *workspace, const sliced_search *search);
    size_t workspace_size;
} search_kernel;

enum { WORKSPACE_ALIGNMENT = 64 };

/* NULL when this CPU cannot run it. */
const search_kernel *nonet_find_kernel(nonet_kernel choice);

extern const search_kernel nonet_portable_kernel, nonet_avx2_kernel, nonet_avx512_kernel,
    nonet_wide_kernel;

static inline puzzle_list puzzles_from(puzzle_list puzzles, size_t index) {
    if (puzzles.lines) {
        return (puzzle_list){.lines = puzzles.lines + index * NONET_PLAIN_LINE_SIZE};
    }
    return puzzles.grids ? (puzzle_list){.grids = puzzles.grids + index}
                         : (puzzle_list){.candidates = puzzles.candidates + index};
}

static inline bool wants_solutions(const sliced_search *search) {
    return search->solutions || search->solution_lines;
}

static inline nonet_status verdict_of(uint64_t solutions) {
    if (solutions == 0) {
        return NONET_UNSOLVABLE;
    }
    return solutions == 1 ? NONET_UNIQUE : NONET_MULTIPLE;
}

/* The public functions take 0 for "no limit". */
static inline uint64_t limit_from(uint64_t limit) {
    return limit == 0 || is_unfinished(limit) ? NONET_UNFINISHED - 1 : limit;
}

#endif
