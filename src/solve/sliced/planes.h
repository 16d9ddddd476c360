/* Many records side by side, one to a lane. The same rows of memory hold them in one of two forms:
 *
 *     packed   each lane's record is a few blocks, which can be copied and changed alone
 *     sliced   each bit of the record is a plane: a vector with that bit of every lane
 *
 * Transposing bytes, and then the bits of a row, turns bit b of byte n into plane b of row n. */
#ifndef NONET_SOLVE_SLICED_PLANES_H
#define NONET_SOLVE_SLICED_PLANES_H

#include "solve/lane_set.h"
#include "solve/packed.h"

/* The ninth plane takes no part in transposing. */
typedef union {
    vector planes[9];
    block blocks[9][BLOCKS];
} plane_row;

INLINE packed packed_lane(plane_row *rows, unsigned lane) {
    return (packed){.blocks = &rows[lane / 8 % 16].blocks[lane % 8][lane / 128],
                    .stride = (size_t)16 * 9 * BLOCKS};
}

#define PAIR(b, i) 16 * (b) + (i), VECTOR_BYTES + 16 * (b) + (i)
#define FOUR_PAIRS(b, i) PAIR(b, i), PAIR(b, (i) + 1), PAIR(b, (i) + 2), PAIR(b, (i) + 3)
#define ZIP_LOW(b) FOUR_PAIRS(b, 0), FOUR_PAIRS(b, 4)
#define ZIP_HIGH(b) FOUR_PAIRS(b, 8), FOUR_PAIRS(b, 12)

/* Transposes 16x16 bytes in each block of a column of 16 rows, by four perfect shuffles. */
INLINE void transpose_column(plane_row *to, const plane_row *from, int column) {
    byte_vector held[16];
    UNROLLED for (int i = 0; i < 16; i++) {
        held[i] = (byte_vector)from[i].planes[column];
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
        to[i].planes[column] = (vector)held[i];
    }
}

/* Of records of so many blocks. `to` may be `from`. */
STEP void transpose_bytes(plane_row *to, const plane_row *from, int blocks) {
    for (int first = 0; first < 16 * blocks; first += 16) {
        ROLLED for (int column = 0; column < 8; column++) {
            transpose_column(&to[first], &from[first], column);
        }
    }
}

/* Transposes 8x8 bits in each byte of eight vectors, by swapping ever smaller corners. */
INLINE void transpose_bits(vector to[8], const vector from[8]) {
    vector held[8];
    UNROLLED for (int i = 0; i < 8; i++) {
        held[i] = from[i];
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
        to[i] = held[i];
    }
}

STEP void transpose_rows(plane_row *rows, int count) {
    for (int row = 0; row < count; row++) {
        transpose_bits(rows[row].planes, rows[row].planes);
    }
}

#endif
