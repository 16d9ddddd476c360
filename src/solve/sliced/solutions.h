/* Solved boards wait here until there is one for every lane. Turning them into grids side by side
 * is much quicker than one by one. */
#ifndef NONET_SOLVE_SLICED_SOLUTIONS_H
#define NONET_SOLVE_SLICED_SOLUTIONS_H

#include "solve/sliced/digits.h"
#include "solve/sliced/packing.h"

typedef struct {
    lane_boards boards;
    plane_row digits[HALF];
    size_t puzzles[LANES];
    unsigned count;
} solved_boards;

static void clear_solved(solved_boards *waiting) {
    waiting->boards.marks = NULL;
    waiting->count = 0;
}

STEP void write_solved(solved_boards *waiting, const sliced_search *search) {
    if (waiting->count == 0) {
        return;
    }
    slice(&waiting->boards);
    unslice_solutions(&waiting->boards, waiting->digits);
    for (unsigned lane = 0; lane < waiting->count; lane++) {
        write_solution(search, waiting->puzzles[lane], packed_lane(waiting->digits, lane));
    }
    waiting->count = 0;
}

INLINE void add_solved(solved_boards *waiting, const sliced_search *search, packed board,
                       size_t puzzle) {
    copy_board(packed_lane(waiting->boards.rows, waiting->count), board);
    waiting->puzzles[waiting->count++] = puzzle;
    if (waiting->count == LANES) {
        write_solved(waiting, search);
    }
}

#endif
