/* What the search in lanes asks of a kernel: one round of reasoning on many boards. */
#ifndef NONET_SOLVE_GENERAL_LANES_ROUND_H
#define NONET_SOLVE_GENERAL_LANES_ROUND_H

#include "solve/general/problem/problem.h"

enum { DIGITS = 9, LANE_CELLS = 81, CELLS_PER_WORD = 7, BOARD_WORDS = 12 };

typedef struct packed_board {
    uint64_t words[BOARD_WORDS]; /* nine bits for each cell, seven cells to a word */
    uint8_t guessed;             /* the cell of the latest guess */
    uint8_t outcome;             /* of a round: the cell to guess in, or one of these */
} packed_board;

enum { DEAD = LANE_CELLS, SOLVED, CHANGING };

/* Where a cell's digits start among the bits of a board. */
static inline unsigned first_bit(unsigned cell) {
    return DIGITS * cell + cell / CELLS_PER_WORD;
}

static inline digit_set digits_at(const packed_board *board, unsigned cell) {
    return board->words[first_bit(cell) / 64] >> first_bit(cell) % 64 & bit_range(0, DIGITS - 1);
}

static inline void flip_digits(packed_board *board, unsigned cell, uint64_t digits) {
    board->words[first_bit(cell) / 64] ^= digits << first_bit(cell) % 64;
}

/* Cells outside a cage or a unit that all see the same part of it. If the rest of it lacks a digit
 * that it needs, they lose that digit. */
typedef struct claim {
    uint16_t rest; /* a bit for each of its cells that they do not see */
    uint8_t count; /* 0 ends a list */
    uint8_t cells[13];
} claim;

/* What the rounds keep for each propagator. */
typedef struct propagator_state {
    uint32_t first_claim;
    uint32_t failures; /* the boards that it has refuted */
} propagator_state;

/* Guess in this cell if it has at most so many digits. */
typedef struct preference {
    uint8_t cell, most_digits;
} preference;

enum { PREFERENCES = LANE_CELLS * (DIGITS - 1) };

typedef struct lane_round {
    const problem *rules;
    propagator_state *states;
    const claim *claims;
    cell_bits far_peers[LANE_CELLS];     /* the peers that share no unit with the cell */
    preference preferences[PREFERENCES]; /* the best first */
    void *scratch;                       /* of scratch_size bytes, aligned to WIDEST_PLANE */
} lane_round;

enum { WIDEST_PLANE = 32 };

/* Room for the boards, for their counts, and for what a sum, a machine or the choice needs. */
static inline size_t scratch_size(const problem *rules) {
    size_t planes = 64 * BOARD_WORDS + (LANE_CELLS + 2) + DIGITS * LANE_CELLS + rules->most_nodes;
    return WIDEST_PLANE * planes;
}

/* Narrows each board and sets its outcome, whatever the other boards and the kernel are. */
typedef void round_player(lane_round *round, packed_board *boards, int count);
round_player nonet_play_portable_round, nonet_play_avx2_round;

#endif
