/* Most puzzles that people bring need no guess. The sieve gives one to each lane, and
 * propagates until few still change. It never guesses, so its boards stay sliced throughout, and go
 * in and out as digits: four bits a cell, which is half the transposing of a round.
 *
 * A board of digits is three blocks. Byte n holds cell n in its low half, and cell HALF + n in its
 * high half. */
#ifndef NONET_SOLVE_SLICED_SIEVE_H
#define NONET_SOLVE_SLICED_SIEVE_H

#include "solve/sliced/search.h"

enum {
    HALF = 48,
    FEWEST_PASSES = 2,
    /* A pass costs the same however few lanes gain by it. */
    FEWEST_CHANGING = LANES / 8,
    /* The first pass needs naked singles to find the givens. After it, most singles are hidden. */
    PASSES_PER_FULL_PASS = 3,
};

INLINE block join_halves(block low, block high) {
    return low | (block)((word_block)high << 4);
}

/* Returns the cells that are out of range, as flags in no order. */
INLINE block pack_digits(packed board, const nonet_grid *grid) {
    block too_high = {0};
    UNROLLED for (int i = 0; i < HALF / 16; i++) {
        block low = load_block(&grid->cells[16 * i]);
        block high = HALF + 16 * i < LAST_CELL ? load_block(&grid->cells[HALF + 16 * i])
                                               : (block){grid->cells[LAST_CELL]};
        too_high |= (block)(low > 9) | (block)(high > 9);
        board.blocks[i * board.stride] = join_halves(low, high);
    }
    return too_high;
}

INLINE void unpack_digits(packed board, nonet_grid *grid) {
    UNROLLED for (int i = 0; i < HALF / 16; i++) {
        block both = board.blocks[i * board.stride];
        block low = both & 15;
        block high = both >> 4;
        memcpy(&grid->cells[16 * i], &low, sizeof low);
        memcpy(&grid->cells[HALF + 16 * i], &high, HALF + 16 * i < LAST_CELL ? sizeof high : 1);
    }
}

/* The digit that four bits spell is the cell's one candidate, and 0 stands for all nine. */
INLINE void spell_candidates(const vector bits[4], vector candidates[9]) {
    vector low[4] = {~(bits[0] | bits[1]), bits[0] & ~bits[1], bits[1] & ~bits[0],
                     bits[0] & bits[1]};
    vector high[3] = {~(bits[2] | bits[3]), bits[2], bits[3]};
    vector empty = low[0] & high[0];
    UNROLLED for (int digit = 1; digit <= 9; digit++) {
        candidates[digit - 1] = or_both(empty, low[digit % 4], high[digit / 4]);
    }
}

/* The reverse, with 0 for a cell that is open. */
INLINE void spell_digit(const vector candidates[9], vector open, vector bits[4]) {
    UNROLLED for (int bit = 0; bit < 4; bit++) {
        vector any = {0};
        UNROLLED for (int digit = 1; digit <= 9; digit++) {
            any |= digit >> bit & 1 ? candidates[digit - 1] : splat(0);
        }
        bits[bit] = any & ~open;
    }
}

STEP void slice_digits(lane_boards *boards) {
    transpose_first_bytes(boards, HALF);
    for (int cell = 0; cell < HALF; cell++) {
        vector bits[8];
        UNROLLED for (int i = 0; i < 8; i++) {
            bits[i] = boards->planes[cell][i];
        }
        transpose_bits(bits);
        spell_candidates(bits, boards->planes[cell]);
        if (HALF + cell < CELLS) {
            spell_candidates(bits + 4, boards->planes[HALF + cell]);
        }
    }
}

STEP void unslice_digits(lane_boards *boards, const vector open[CELLS]) {
    for (int cell = 0; cell < HALF; cell++) {
        vector bits[8];
        int other = HALF + cell < CELLS ? HALF + cell : cell;
        spell_digit(boards->planes[cell], open[cell], bits);
        spell_digit(boards->planes[other], open[other], bits + 4);
        transpose_bits(bits);
        UNROLLED for (int i = 0; i < 8; i++) {
            boards->planes[cell][i] = bits[i];
        }
    }
    transpose_first_bytes(boards, HALF);
}

/* How many lanes another pass is likely to bring nearer to their solutions. */
static int count_changing(const propagation *state) {
    vector full = splat(UINT32_MAX);
    for (int cell = 0; cell < CELLS; cell++) {
        full &= state->taken[cell];
    }
    lane_set changing = {state->changing & ~(full | state->dead)};
    int count = 0;
    for (int word = 0; word < SET_WORDS; word++) {
        count += __builtin_popcountll(changing.words[word]);
    }
    return count;
}

/* Returns false if some puzzle has a value out of range. Spare lanes get empty grids. */
STEP bool load_digits(lane_boards *boards, const nonet_grid *puzzles, unsigned count) {
    static const nonet_grid empty;
    block too_high = {0};
    for (unsigned lane = 0; lane < LANES; lane++) {
        too_high |= pack_digits(board_of(boards, lane), lane < count ? &puzzles[lane] : &empty);
    }
    return !top_bits(too_high);
}

INLINE nonet_grid *leave_undecided(sifting *work, size_t index) {
    work->origins[work->rest_count] = (uint16_t)index;
    return &work->rest[work->rest_count++];
}

/* The first `count` lanes hold the puzzles from `first` on. */
STEP void store_digits(sliced_workspace *space, sifting *work, size_t first, unsigned count) {
    lane_boards *boards = &space->lanes.boards;
    vector used = first_lanes(count).plane;
    lane_set solved = {used & space->judged.solved};
    lane_set dead = {used & space->judged.dead};
    lane_set undecided = {used & ~(solved.plane | dead.plane)};
    memset(work->verdicts + first, NONET_UNIQUE, count);
    if (work->solutions) {
        nonet_grid *solutions = work->solutions + first;
        FOR_EACH_LANE(lane, solved) {
            unpack_digits(board_of(boards, lane), &solutions[lane]);
            assert(is_solution_of((puzzle_list){.grids = work->puzzles + first + lane},
                                  &solutions[lane]));
        }
    }
    FOR_EACH_LANE(lane, dead) {
        work->verdicts[first + lane] = NONET_UNSOLVABLE;
    }
    FOR_EACH_LANE(lane, undecided) {
        unpack_digits(board_of(boards, lane), leave_undecided(work, first + lane));
    }
}

static void sift_lanes(sliced_workspace *space, sifting *work, size_t first, unsigned count) {
    lane_boards *boards = &space->lanes.boards;
    propagation *state = &space->state;
    if (!load_digits(boards, work->puzzles + first, count)) {
        for (size_t i = first; i < first + count; i++) {
            *leave_undecided(work, i) = work->puzzles[i];
        }
        return;
    }
    slice_digits(boards);
    start_propagation(state);
    for (int pass = 0; pass < FEWEST_PASSES || count_changing(state) >= FEWEST_CHANGING; pass++) {
        if (pass % PASSES_PER_FULL_PASS == 0) {
            make_pass(boards, state);
        } else {
            make_quick_pass(boards, state);
        }
    }
    judge(boards, state, &space->judged);
    unslice_digits(boards, space->judged.open);
    store_digits(space, work, first, count);
}

static void sift(void *workspace, sifting *work) {
    for (size_t first = 0; first < work->count; first += LANES) {
        size_t left = work->count - first;
        sift_lanes(workspace, work, first, left < LANES ? (unsigned)left : LANES);
    }
}

#endif
