/* Depth-first search of one puzzle. Every kernel makes the same guesses in the same order. */
#ifndef NONET_SOLVE_SINGLE_SEARCH_H
#define NONET_SOLVE_SINGLE_SEARCH_H

#include "solve/guard/guard.h"
#include "solve/single/propagate.h"
#include "solve/verify.h"

enum {
    /* Guesses without a solution before the guard is asked. The hardest proper puzzles seldom need
     * so many; a grid that has stalled once gets less time for the next stall. */
    FIRST_STALL_GUESSES = 1024,
    LATER_STALL_GUESSES = 64,
    FIRST_TURN_CONFLICTS = 128, /* a conflict takes as long as a hundred guesses */
    TURN_CONFLICTS = 512,
    TURN_GUESSES = 16384,
    GUESSES_PER_POLL = 256,
};

/* The best of `choices`, by a score for the `open` cells of its row, its column and (twice) its
 * box, and 4 for each filled cell of its two triads. A guess there reaches many cells, and few of
 * them twice. */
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

/* The open cells with the fewest candidates, on a board where none has two. */
STEP word_block narrowest_cells(const band_board *board) {
    word_block at_least[11] = {~(word_block){0}};
    UNROLLED for (int digit = 0; digit < 9; digit++) {
        UNROLLED for (int count = digit + 1; count > 0; count--) {
            at_least[count] |= at_least[count - 1] & board->digits[digit];
        }
    }
    word_block cells = {0};
    for (int count = 3; !(cells[0] | cells[1] | cells[2]); count++) {
        cells = at_least[count] & ~at_least[count + 1];
    }
    return cells;
}

/* Picks a cell with two candidates if there is one. Else any will do, since the grid is then sparse
 * and easily filled, unless the search has `stalled`. Returns false when the board is solved. */
INLINE bool choose_cell(const band_board *board, bool stalled, band_cell *chosen) {
    cell_counts counts = count_candidates(board->vectors);
    if (!any_bit(counts.two)) {
        return false;
    }
    vector pairs = counts.two & ~counts.three;
    vector choices = any_bit(pairs) ? pairs : counts.two;
    if (stalled && !any_bit(pairs)) {
        word_block narrowest = narrowest_cells(board);
        memcpy(&choices, &narrowest, sizeof narrowest);
    }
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

static inline bool board_solves(puzzle_list puzzle, const band_board *board) {
    nonet_grid solution = {0};
    read_solution(board, &solution);
    return is_solution_of(puzzle, &solution);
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
    uint64_t fruitless;     /* guesses since the last solution, or since the guard gave up */
    uint64_t stall_guesses; /* so many of them are a stall */
    uint64_t conflicts_left;
    unsigned turn; /* how often the guard has given up */
    bool asked, following;
    nonet_grid lead; /* a solution for the guesses to follow */
} guard_calls;

static void start_turn(guard_calls *calls) {
    calls->fruitless = 0;
    calls->conflicts_left =
        calls->turn ? (uint64_t)TURN_CONFLICTS << calls->turn : FIRST_TURN_CONFLICTS;
}

/* Some pencil marks yield only to the guard and others only to guessing, so the two take turns.
 * The guard's turns double and the others grow fourfold: where it helps at all, it helps soon. */
static nonet_status ask_guard(guard_calls *calls, const band_board *board, const nonet_stop *stop) {
    nonet_candidates candidates;
    read_candidates(board, &candidates);
    nonet_status status = nonet_guard_find(&candidates, &calls->conflicts_left, stop, &calls->lead);
    if (status == NONET_LIMIT) {
        calls->stall_guesses = (uint64_t)TURN_GUESSES << 2 * calls->turn++;
        start_turn(calls);
    } else if (!calls->asked) {
        calls->stall_guesses = LATER_STALL_GUESSES;
    }
    calls->asked = true;
    calls->following = status == NONET_OK;
    return status;
}

/* When the search stalls, the guard judges each waiting board in turn: it either refutes the board,
 * or finds a solution for the guesses to follow. Solutions are still reached only by this search,
 * so none is counted twice. */
static nonet_status search_single(puzzle_list puzzle, single_search *search) {
    block blocks[CANDIDATE_BLOCKS] = {0};
    packed start = {.blocks = blocks, .stride = 1};
    if (!pack_puzzle(start, puzzle, 0)) {
        return NONET_INVALID;
    }
    band_board stack[CELLS + 1]; /* each level has settled one more cell than the level below */
    unpack_bands(&stack[0], start);

    guard_calls guard = {.stall_guesses = FIRST_STALL_GUESSES};
    start_turn(&guard);
    unsigned guesses = 0;
    for (int depth = 0; depth >= 0;) {
        band_board *board = &stack[depth];
        band_cell at;
        if (!propagate_bands(board)) {
            depth--;
        } else if (!choose_cell(board, guard.asked, &at)) {
            assert(board_solves(puzzle, board));
            if (!report_solution(search, board)) {
                break;
            }
            guard.following = false;
            start_turn(&guard);
            depth--;
        } else if (!guard.following && guard.fruitless >= guard.stall_guesses) {
            /* A whole puzzle is refuted sooner than its parts. With nothing found, nothing is
             * found twice by starting again. */
            bool whole = guard.turn > 0 && search->found == 0;
            band_board unguessed;
            unpack_bands(&unguessed, start);
            nonet_status status = ask_guard(&guard, whole ? &unguessed : board, search->stop);
            if (status == NONET_STOPPED ||
                (status == NONET_LIMIT && guard.turn == search->most_turns)) {
                return status;
            }
            if (whole && status != NONET_LIMIT) {
                stack[depth = 0] = unguessed;
            }
            depth -= status == NONET_UNSOLVABLE;
        } else {
            if (guesses++ % GUESSES_PER_POLL == 0 && stop_requested(search->stop)) {
                return NONET_STOPPED;
            }
            int digit =
                guard.following ? guard.lead.cells[cell_at(at)] : lowest_digit_at(board, at);
            assert(depth < CELLS);
            split_board(board, &stack[++depth], at, digit);
            guard.fruitless++;
        }
    }
    return NONET_OK;
}

#endif
