/* Many boards side by side, one to a lane. The same memory holds them in one of two forms:
 *
 *     packed   each lane's board is six blocks (see packed.h), which can be copied and guessed in
 *     sliced   each candidate is a plane: a vector with one bit for every lane
 *
 * Transposing in place turns bit b of each board's byte n into planes[n][b]. A cell's byte holds
 * eight digits, so a ninth plane follows them, and receives a copy of the cell's nine. */
#ifndef NONET_SOLVE_SLICED_PLANES_H
#define NONET_SOLVE_SLICED_PLANES_H

#include "solve/packed.h"

enum { LANES = 8 * VECTOR_BYTES, BOARD_BYTES = 16 * BOARD_BLOCKS };

typedef union {
    vector planes[BOARD_BYTES][9];
    block blocks[BOARD_BYTES][9][BLOCKS];
} lane_boards;

INLINE packed board_of(lane_boards *boards, unsigned lane) {
    return (packed){.blocks = &boards->blocks[lane / 8 % 16][lane % 8][lane / 128],
                    .stride = (size_t)16 * 9 * BLOCKS};
}

#define PAIR(b, i) 16 * (b) + (i), VECTOR_BYTES + 16 * (b) + (i)
#define FOUR_PAIRS(b, i) PAIR(b, i), PAIR(b, (i) + 1), PAIR(b, (i) + 2), PAIR(b, (i) + 3)
#define ZIP_LOW(b) FOUR_PAIRS(b, 0), FOUR_PAIRS(b, 4)
#define ZIP_HIGH(b) FOUR_PAIRS(b, 8), FOUR_PAIRS(b, 12)

/* Transposes 16x16 bytes in each block of rows[0 to 15][column], by four perfect shuffles. */
INLINE void transpose_bytes(vector (*rows)[9], int column) {
    byte_vector held[16];
    UNROLLED for (int i = 0; i < 16; i++) {
        held[i] = (byte_vector)rows[i][column];
    }
    UNROLLED for (int distance = 8; distance > 0; distance /= 2) {
        UNROLLED for (int i = 0; i < 16; i++) {
            if (!(i & distance)) {
                byte_vector a = held[i];
                byte_vector b = held[i + distance];
                held[i] = SHUFFLE(a, b, EACH_BLOCK(ZIP_LOW));
                held[i + distance] = SHUFFLE(a, b, EACH_BLOCK(ZIP_HIGH));
            }
        }
    }
    UNROLLED for (int i = 0; i < 16; i++) {
        rows[i][column] = (vector)held[i];
    }
}

/* Transposes 8x8 bits in each byte of eight vectors, by swapping ever smaller corners. */
INLINE void transpose_bits(vector rows[8]) {
    vector held[8];
    UNROLLED for (int i = 0; i < 8; i++) {
        held[i] = rows[i];
    }
    UNROLLED for (int distance = 4; distance > 0; distance /= 2) {
        vector low_halves = splat(UINT32_MAX / ((1u << distance) + 1));
        UNROLLED for (int i = 0; i < 8; i++) {
            if (!(i & distance)) {
                exchange_bits(&held[i], &held[i + distance], distance, low_halves);
            }
        }
    }
    UNROLLED for (int i = 0; i < 8; i++) {
        rows[i] = held[i];
    }
}

static void transpose_first_bytes(lane_boards *boards, int bytes) {
    for (int first = 0; first < bytes; first += 16) {
        ROLLED for (int column = 0; column < 8; column++) {
            transpose_bytes(&boards->planes[first], column);
        }
    }
}

/* The last few bytes of a board are spare, and can stay as they are. */
static void transpose_all_bits(lane_boards *boards) {
    for (int byte = 0; byte <= NOTE_BYTE; byte++) {
        transpose_bits(boards->planes[byte]);
    }
}

INLINE vector *packed_nine(lane_boards *boards, int cell) {
    return &boards->planes[NINES_BYTE + cell / 8][cell % 8];
}

INLINE void slice(lane_boards *boards) {
    transpose_first_bytes(boards, BOARD_BYTES);
    transpose_all_bits(boards);
    UNROLLED for (int cell = 0; cell < CELLS; cell++) {
        boards->planes[cell][8] = *packed_nine(boards, cell);
    }
}

INLINE void unslice(lane_boards *boards) {
    UNROLLED for (int cell = 0; cell < CELLS; cell++) {
        *packed_nine(boards, cell) = boards->planes[cell][8];
    }
    transpose_all_bits(boards);
    transpose_first_bytes(boards, BOARD_BYTES);
}

#endif
