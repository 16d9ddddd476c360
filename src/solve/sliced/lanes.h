/* Each lane's own depth-first search: the moves made between rounds, on packed boards. */
#ifndef NONET_SOLVE_SLICED_LANES_H
#define NONET_SOLVE_SLICED_LANES_H

#include "solve/sliced/planes.h"
#include "solve/verify.h"

enum { SET_WORDS = LANES / 64 };

typedef union {
    vector plane;
    uint64_t words[SET_WORDS];
} lane_set;

/* Visits only the members, which spares a branch that could not be predicted. */
#define FOR_EACH_LANE(lane, set)                                                                   \
    for (unsigned word = 0, (lane) = 0; word < SET_WORDS; word++)                                  \
        for (uint64_t left = (set).words[word];                                                    \
             left && ((lane) = 64 * word + __builtin_ctzll(left), true); left &= left - 1)

INLINE void remove_lane_if(lane_set *set, unsigned lane, bool condition) {
    set->words[lane / 64] &= ~((uint64_t)condition << lane % 64);
}

INLINE lane_set first_lanes(unsigned count) {
    lane_set set;
    for (unsigned word = 0; word < SET_WORDS; word++) {
        unsigned here = count > 64 * word ? count - 64 * word : 0;
        set.words[word] = here < 64 ? ((uint64_t)1 << here) - 1 : UINT64_MAX;
    }
    return set;
}

INLINE void add_lane(lane_set *set, unsigned lane) {
    set->words[lane / 64] |= (uint64_t)1 << lane % 64;
}

typedef struct {
    size_t index;
    int64_t rounds_left;
} open_puzzle;

typedef struct {
    lane_boards boards;
    lane_set busy;
    lane_set stacking; /* has a board on its stack */
    uint8_t depth[LANES];
    open_puzzle *puzzle[LANES]; /* its own entry in `loaded`, or that of a lane it is helping */
    open_puzzle loaded[LANES];
    /* By depth first, so that the memory of levels never reached is never touched. */
    block stacks[CELLS][LANES][BOARD_BLOCKS];
} lane_searches;

INLINE packed stacked_board(lane_searches *all, unsigned lane, unsigned depth) {
    return (packed){.blocks = all->stacks[depth][lane], .stride = 1};
}

INLINE void pop_board(lane_searches *all, unsigned from, unsigned into) {
    unsigned depth = --all->depth[from];
    copy_packed(board_of(&all->boards, into), stacked_board(all, from, depth));
    remove_lane_if(&all->stacking, from, depth == 0);
}

INLINE void start_lane(lane_searches *all, unsigned lane, open_puzzle *puzzle) {
    all->puzzle[lane] = puzzle;
    all->depth[lane] = 0;
    add_lane(&all->busy, lane);
}

/* Gives idle lanes the puzzles from `next` on, and returns the first that is left. */
STEP size_t load_puzzles(lane_searches *all, sliced_search search, size_t next) {
    lane_set idle = {~all->busy.plane};
    FOR_EACH_LANE(lane, idle) {
        while (next < search.count &&
               !pack_puzzle(board_of(&all->boards, lane), search.puzzles, next)) {
            search.found[next++] = NONET_UNFINISHED;
        }
        if (next == search.count) {
            return next;
        }
        search.found[next] = 0;
        all->loaded[lane] = (open_puzzle){.index = next++, .rounds_left = search.stall_rounds};
        start_lane(all, lane, &all->loaded[lane]);
    }
    return next;
}

/* Tries the lowest digit of the chosen cell, and stacks the board without it. That digit is never
 * the nine, since the cell has several. */
STEP void guess(lane_searches *all, lane_set stuck) {
    FOR_EACH_LANE(lane, stuck) {
        packed board = board_of(&all->boards, lane);
        packed rest = stacked_board(all, lane, all->depth[lane]++);
        copy_packed(rest, board);
        unsigned cell = *packed_byte(board, NOTE_BYTE);
        unsigned digits = *packed_byte(board, cell);
        *packed_byte(rest, cell) = digits & (digits - 1);
        *packed_byte(board, cell) = digits & -digits;
        packed_byte(board, NINES_BYTE)[cell / 8] &= ~(1u << cell % 8);
    }
    all->stacking.plane |= stuck.plane;
}

static inline bool lane_solves(puzzle_list puzzle, packed board) {
    nonet_grid solution;
    unpack_solution(board, &solution);
    return is_solution_of(puzzle, &solution);
}

STEP void record_solutions(lane_searches *all, sliced_search search, lane_set solved) {
    FOR_EACH_LANE(lane, solved) {
        open_puzzle *puzzle = all->puzzle[lane];
        assert(
            lane_solves(puzzles_from(search.puzzles, puzzle->index), board_of(&all->boards, lane)));
        uint64_t found = search.found[puzzle->index];
        found += found < search.limit;
        search.found[puzzle->index] = found;
        puzzle->rounds_left = search.stall_rounds;
        remove_lane_if(&all->stacking, lane, found >= search.limit);
        if (search.solutions) {
            unpack_solution(board_of(&all->boards, lane), &search.solutions[puzzle->index]);
        }
    }
}

/* Lanes whose board is finished go back to the last one stacked, or fall idle. */
STEP void back_up(lane_searches *all, vector finished) {
    lane_set resuming = {finished & all->stacking.plane};
    all->busy.plane = drop_unless(all->busy.plane, finished, resuming.plane);
    FOR_EACH_LANE(lane, resuming) {
        pop_board(all, lane, lane);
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
STEP void share_work(lane_searches *all) {
    uint16_t idle[LANES];
    unsigned waiting = 0;
    lane_set not_busy = {~all->busy.plane};
    FOR_EACH_LANE(lane, not_busy) {
        idle[waiting++] = lane;
    }
    FOR_EACH_LANE(lane, all->stacking) {
        while (waiting > 0 && all->depth[lane] > 0) {
            unsigned helper = idle[--waiting];
            pop_board(all, lane, helper);
            start_lane(all, helper, all->puzzle[lane]);
        }
    }
}

#endif
