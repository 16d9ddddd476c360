/* Boards in packed form, where each chute's row is a byte with a bit for each way. */
#ifndef NONET_SOLVE_SLICED_PACKING_H
#define NONET_SOLVE_SLICED_PACKING_H

#include "solve/sliced/boards.h"

/* A board's notes, in the bytes after those of the chutes. */
enum {
    /* A guess, which the next slicing makes: the lowest of some digits loses the ways that do not
     * lead through some cell. With no digits, there is no guess. */
    GUESS_WAYS = 9 * CHUTES,            /* a byte for each chute */
    GUESS_DIGITS = GUESS_WAYS + CHUTES, /* two bytes */
    DOUBLINGS = GUESS_DIGITS + 2,       /* how often each solution of this board counts twice */
};

INLINE vector *guess_digit(lane_boards *boards, int digit) {
    return &boards->rows[GUESS_DIGITS + digit / 8].planes[digit % 8];
}

/* Makes each board's guess, and leaves it with none. */
STEP void slice(lane_boards *boards) {
    transpose_bytes(boards->rows, boards->rows, BOARD_BLOCKS);
    transpose_rows(&boards->rows[GUESS_WAYS], DOUBLINGS - GUESS_WAYS);
    vector guessed = {0};
    ROLLED for (int digit = 0; digit < 9; digit++) {
        vector guessing = *guess_digit(boards, digit) & ~guessed;
        guessed |= guessing;
        *guess_digit(boards, digit) = splat(0);
        ROLLED for (int chute = 0; chute < CHUTES; chute++) {
            vector *row = boards->rows[CHUTES * digit + chute].planes;
            vector ways[8];
            transpose_bits(ways, row);
            UNROLLED for (int way = 0; way < WAYS; way++) {
                ways[way] =
                    drop_both(ways[way], guessing, boards->rows[GUESS_WAYS + chute].planes[way]);
            }
            find_triads(ways, row);
        }
    }
}

STEP void unslice(lane_boards *boards) {
    for (int row = 0; row < 9 * CHUTES; row++) {
        vector ways[8];
        find_ways(boards->rows[row].planes, ways);
        ways[6] = ways[7] = splat(0);
        transpose_bits(boards->rows[row].planes, ways);
    }
    transpose_rows(&boards->rows[GUESS_WAYS], DOUBLINGS - GUESS_WAYS);
    transpose_bytes(boards->rows, boards->rows, BOARD_BLOCKS);
}

/* For boards that come from no packed ones: they have no guess, and count once. */
INLINE void clear_notes(lane_boards *boards) {
    memset(&boards->rows[GUESS_WAYS], 0, sizeof boards->rows - GUESS_WAYS * sizeof(plane_row));
}

INLINE void copy_board(packed to, packed from) {
    UNROLLED for (int i = 0; i < BOARD_BLOCKS; i++) {
        to.blocks[i * to.stride] = from.blocks[i * from.stride];
    }
}

#endif
