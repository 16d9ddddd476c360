/* Each lane's own depth-first search: the moves made between rounds, on packed boards. */
#ifndef NONET_SOLVE_SLICED_LANES_H
#define NONET_SOLVE_SLICED_LANES_H

#include "solve/sliced/marks.h"
#include "solve/sliced/packing.h"

typedef struct {
    size_t index;
    int64_t rounds_left;
} open_puzzle;

typedef struct {
    /* By depth first, so that the memory of levels never reached is never touched. */
    _Alignas(64) block stacks[CELLS][LANES][BOARD_BLOCKS];
    lane_boards boards;
    lane_set busy;
    lane_set stacking; /* has a board on its stack */
    uint32_t depth[LANES];
    open_puzzle *puzzle[LANES]; /* its own entry in `loaded`, or that of a lane it is helping */
    open_puzzle loaded[LANES];

    const nonet_candidates *marks_of[LANES]; /* a helper often has the right ones already */
    plane_row packed_marks[MARK_ROWS], sliced_marks[MARK_ROWS];
    bool has_new_marks; /* that are not sliced yet */

    bool has_repeats; /* the last round found a second solution, so swaps are worth looking for */
} lane_searches;

INLINE packed board_of(lane_searches *all, unsigned lane) {
    return packed_lane(all->boards.rows, lane);
}

INLINE packed stacked_board(lane_searches *all, unsigned lane, unsigned depth) {
    assert(lane < LANES && depth < CELLS);
    return (packed){.blocks = all->stacks[depth][lane], .stride = 1};
}

static void clear_lanes(lane_searches *all, puzzle_list puzzles) {
    memset(all->boards.rows, 0, sizeof all->boards.rows);
    memset((void *)all->marks_of, 0, sizeof all->marks_of);
    all->boards.marks = puzzles.candidates ? all->sliced_marks : NULL;
    all->busy.plane = all->stacking.plane = splat(0);
    all->has_repeats = all->has_new_marks = false;
}

static void slice_lanes(lane_searches *all) {
    if (all->has_new_marks) {
        slice_marks(all->sliced_marks, all->packed_marks);
        all->has_new_marks = false;
    }
    slice(&all->boards);
}

/* Copies a board with its guess, and strikes that guess's digit from those still to be tried on
 * `rest`, which is one of the two. Returns whether any is left. */
INLINE bool copy_guess(packed to, packed from, packed rest) {
    uint16_t digits = 0;
    memcpy(&digits, packed_byte(from, GUESS_DIGITS), sizeof digits);
    copy_board(to, from);
    digits &= digits - 1;
    memcpy(packed_byte(rest, GUESS_DIGITS), &digits, sizeof digits);
    return digits != 0;
}

/* Gives a lane the next guess of the top board of a stack, which is dropped after its last. */
INLINE void take_next_guess(lane_searches *all, unsigned from, unsigned into) {
    unsigned depth = all->depth[from] - 1;
    packed top = stacked_board(all, from, depth);
    depth += copy_guess(board_of(all, into), top, top);
    all->depth[from] = depth;
    remove_lane_if(&all->stacking, from, depth == 0);
}

INLINE void start_lane(lane_searches *all, puzzle_list puzzles, unsigned lane,
                       open_puzzle *puzzle) {
    all->puzzle[lane] = puzzle;
    all->depth[lane] = 0;
    add_lane(&all->busy, lane);
    if (puzzles.candidates && all->marks_of[lane] != &puzzles.candidates[puzzle->index]) {
        all->marks_of[lane] = &puzzles.candidates[puzzle->index];
        pack_marks(all->packed_marks, lane, all->marks_of[lane]);
        all->has_new_marks = true;
    }
}

INLINE void start_puzzle(lane_searches *all, const sliced_search *search, unsigned lane,
                         size_t index) {
    search->found[index] = 0;
    all->loaded[lane] = (open_puzzle){.index = index, .rounds_left = search->stall_rounds};
    start_lane(all, search->puzzles, lane, &all->loaded[lane]);
}

/* A lane tries only the lowest digit of its chosen cell, and counts each solution for both. */
STEP void double_solutions(lane_searches *all, lane_set swapping) {
    FOR_EACH_LANE(lane, swapping) {
        ++*packed_byte(board_of(all, lane), DOUBLINGS);
    }
}

/* A lane tries the lowest digit of its chosen cell, and stacks the board for the others. */
STEP void stack_guesses(lane_searches *all, lane_set stuck) {
    FOR_EACH_LANE(lane, stuck) {
        packed rest = stacked_board(all, lane, all->depth[lane]++);
        copy_guess(rest, board_of(all, lane), rest);
    }
    all->stacking.plane |= stuck.plane;
}

STEP void count_solutions(lane_searches *all, sliced_search search, lane_set solved) {
    bool has_repeats = false;
    FOR_EACH_LANE(lane, solved) {
        open_puzzle *puzzle = all->puzzle[lane];
        uint64_t found = search.found[puzzle->index];
        uint64_t worth = (uint64_t)1 << *packed_byte(board_of(all, lane), DOUBLINGS);
        uint64_t room = found < search.limit ? search.limit - found : 0;
        has_repeats |= found + worth > 1;
        found += worth < room ? worth : room;
        search.found[puzzle->index] = found;
        puzzle->rounds_left = search.stall_rounds;
        remove_lane_if(&all->stacking, lane, found >= search.limit);
    }
    all->has_repeats = has_repeats;
}

/* Lanes whose board is finished go back to the last one stacked, or fall idle. */
STEP void back_up(lane_searches *all, vector finished) {
    lane_set resuming = {finished & all->stacking.plane};
    all->busy.plane = drop_unless(all->busy.plane, finished, resuming.plane);
    FOR_EACH_LANE(lane, resuming) {
        take_next_guess(all, lane, lane);
    }
}

/* Charges each puzzle for `rounds` rounds of its lanes, and frees the lanes of any that is decided
 * or has stalled. */
STEP void review_lanes(lane_searches *all, sliced_search search, int rounds) {
    FOR_EACH_LANE(lane, all->busy) {
        open_puzzle *puzzle = all->puzzle[lane];
        uint64_t *found = &search.found[puzzle->index];
        puzzle->rounds_left -= rounds;
        if (puzzle->rounds_left < 0 && *found < search.limit) {
            *found |= NONET_UNFINISHED;
        }
        remove_lane_if(&all->busy, lane, *found >= search.limit);
    }
    all->stacking.plane &= all->busy.plane;
}

/* Marks the puzzles that are still being searched, and those from `next` on. */
STEP void mark_unfinished(const lane_searches *all, sliced_search search, size_t next) {
    FOR_EACH_LANE(lane, all->busy) {
        uint64_t *found = &search.found[all->puzzle[lane]->index];
        *found |= *found < search.limit ? NONET_UNFINISHED : 0;
    }
    for (; next < search.count; next++) {
        search.found[next] = NONET_UNFINISHED;
    }
}

/* Once no puzzle is left to load, idle lanes take stacked boards from busy ones. */
STEP void share_work(lane_searches *all, puzzle_list puzzles) {
    lane_index idle[LANES];
    unsigned waiting = list_lanes(~all->busy.plane, idle);
    FOR_EACH_LANE(lane, all->stacking) {
        while (waiting > 0 && all->depth[lane] > 0) {
            unsigned helper = idle[--waiting];
            take_next_guess(all, lane, helper);
            start_lane(all, puzzles, helper, all->puzzle[lane]);
        }
    }
}

#endif
