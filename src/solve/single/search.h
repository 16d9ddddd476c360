/* Depth-first search of one puzzle. Every kernel makes the same guesses in the same order. */
#ifndef NONET_SOLVE_SINGLE_SEARCH_H
#define NONET_SOLVE_SINGLE_SEARCH_H

#include "solve/guard.h"
#include "solve/single/propagate.h"

enum {
    /* Guesses without a solution before the guard is asked. The hardest proper puzzles seldom need
     * so many; a grid that has stalled once gets less time for the next stall. */
    FIRST_PATIENCE = 1024,
    LATER_PATIENCE = 64,
    GUESSES_PER_POLL = 256,
};

/* The best of `choices`, by the score that sliced/choose.h gives for the `open` cells around. */
INLINE band_cell best_cell(const uint32_t choices[3], const uint32_t open[3]) {
    uint64_t upper_bands = open[0] | (uint64_t)open[1] << 32;
    int best = 0;
    for (int band = 0; band < 3; band++) {
        for (uint32_t left = choices[band]; left; left &= left - 1) {
            int bit = __builtin_ctz(left);
            int across = bit % ROW_STRIDE;
            uint32_t column = COLUMN << across;
            uint32_t row = ROW << (bit - across);
            uint32_t box = BOX << across / 3 * 3;
            int score =
                __builtin_popcountll(upper_bands & column * 0x100000001) +
                __builtin_popcountll((open[2] & column) | (uint64_t)(open[band] & row) << 32) +
                2 * __builtin_popcount(open[band] & box) +
                4 * __builtin_popcount(~open[band] & box & (row | column));
            int ranked = score << 7 | band << 5 | bit;
            best = ranked > best ? ranked : best;
        }
    }
    return (band_cell){.band = best >> 5 & 3, .bit = best & 31};
}

/* Picks a cell with two candidates if there is one. Returns false when the board is solved. */
INLINE bool choose_cell(const band_board *board, band_cell *chosen) {
    cell_counts counts = count_candidates(board->vectors);
    if (!any_bit(counts.two)) {
        return false;
    }
    vector pairs = counts.two & ~counts.three;
    vector choices = any_bit(pairs) ? pairs : counts.two;
    *chosen = best_cell((uint32_t[]){choices[0], choices[1], choices[2]},
                        (uint32_t[]){counts.two[0], counts.two[1], counts.two[2]});
    return true;
}

INLINE int lowest_digit_at(const band_board *board, band_cell at) {
    unsigned digits = 0;
    UNROLLED for (int digit = 0; digit < 9; digit++) {
        digits |= (board->words[digit][at.band] >> at.bit & 1) << digit;
    }
    return lowest_digit(digits);
}

/* Strikes the digit from the cell on `board`, and places it there on `guess`. */
INLINE void split_board(band_board *board, band_board *guess, band_cell at, int digit) {
    const vector word = {EACH_BLOCK(BLOCK_AT)};
    vector cell = (vector)(word % 4 == (uint32_t)at.band) & 1u << at.bit;
    UNROLLED for (int i = 0; i < BAND_VECTORS; i++) {
        vector is_digit = (vector)(word / 4 + i * BLOCKS + 1 == (uint32_t)digit);
        guess->vectors[i] = drop_unless(board->vectors[i], cell, is_digit);
        board->vectors[i] = drop_both(board->vectors[i], cell, is_digit);
    }
}

/* Returns whether the search should go on. */
static bool report_solution(single_search *search, const band_board *board) {
    if (search->first && search->found == 0) {
        read_solution(board, search->first);
    }
    search->found++;
    if (search->visit) {
        nonet_grid solution;
        read_solution(board, &solution);
        if (!search->visit(&solution, search->context)) {
            return false;
        }
    }
    return search->found < search->limit;
}

/* When to turn to the guard, and what came of it. */
typedef struct {
    uint64_t fruitless; /* guesses since the last solution */
    uint64_t patience, later_patience, most_failures;
    bool following;
    nonet_grid lead; /* a solution for the guesses to follow */
} guard_calls;

/* A guard that ran out of failures is asked ever more seldom, so its share of the time shrinks. */
static nonet_status ask_guard(guard_calls *calls, const band_board *board, const nonet_stop *stop) {
    nonet_candidates candidates;
    read_candidates(board, &candidates);
    nonet_status status = nonet_guard_find(&candidates, calls->most_failures, stop, &calls->lead);
    if (status == NONET_LIMIT) {
        calls->most_failures *= 2;
        calls->later_patience = 4 * (calls->fruitless + calls->most_failures);
        calls->fruitless = 0;
    }
    calls->patience = calls->later_patience;
    calls->following = status == NONET_OK;
    return status;
}

/* When the search stalls, the guard judges each waiting board in turn: it either refutes the board,
 * or finds a solution for the guesses to follow. Solutions are still reached only by this search,
 * so none is counted twice. */
static nonet_status search_single(puzzle_list puzzle, single_search *search) {
    block blocks[BOARD_BLOCKS] = {0};
    packed start = {.blocks = blocks, .stride = 1};
    if (!pack_puzzle(start, puzzle, 0)) {
        return NONET_INVALID;
    }
    band_board stack[CELLS + 1]; /* each level has settled one more cell than the level below */
    unpack_bands(&stack[0], start);

    guard_calls guard = {.patience = FIRST_PATIENCE,
                         .later_patience = LATER_PATIENCE,
                         .most_failures = search->give_up_at ? search->give_up_at : GUARD_FAILURES};
    unsigned guesses = 0;
    for (int depth = 0; depth >= 0;) {
        band_board *board = &stack[depth];
        band_cell at;
        if (!propagate_bands(board)) {
            depth--;
        } else if (!choose_cell(board, &at)) {
            if (!report_solution(search, board)) {
                break;
            }
            guard.following = false;
            guard.fruitless = 0;
            depth--;
        } else if (!guard.following && guard.fruitless >= guard.patience) {
            nonet_status status = ask_guard(&guard, board, search->stop);
            if (status == NONET_STOPPED || (status == NONET_LIMIT && search->give_up_at)) {
                return status;
            }
            depth -= status == NONET_UNSOLVABLE;
        } else {
            if (guesses++ % GUESSES_PER_POLL == 0 && stop_requested(search->stop)) {
                return NONET_STOPPED;
            }
            int digit =
                guard.following ? guard.lead.cells[cell_at(at)] : lowest_digit_at(board, at);
            split_board(board, &stack[++depth], at, digit);
            guard.fruitless++;
        }
    }
    return NONET_OK;
}

#endif
