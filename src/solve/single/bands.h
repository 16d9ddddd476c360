/* One board spread across vectors. Each digit has a block of four words: the cells where it may go
 * in each of the three bands, and a word that stays 0.
 *
 *     bit   29 | 28 .. 20 | 19 | 18 .. 10 | 9 | 8 .. 0
 *            0 | last row |  0 | middle   | 0 | first row
 *
 * The gap above each row catches a carry, so that one addition tests all three rows. */
#ifndef NONET_SOLVE_SINGLE_BANDS_H
#define NONET_SOLVE_SINGLE_BANDS_H

#include "solve/packed.h"

enum {
    BAND_VECTORS = (9 + BLOCKS - 1) / BLOCKS,
    ROW_STRIDE = 10,
    ROW = 0x1FF,
    COLUMN = 1 | 1 << ROW_STRIDE | 1 << 2 * ROW_STRIDE,
    BOX = 7 * COLUMN,
    BAND = ROW * COLUMN,
};

typedef union {
    vector vectors[BAND_VECTORS];
    word_block digits[9];
    uint32_t words[9][4]; /* [digit - 1][band] */
} band_board;

/* A cell, as its band and its bit there. */
typedef struct {
    int band, bit;
} band_cell;

INLINE int cell_at(band_cell at) {
    return at.band * 27 + at.bit - at.bit / ROW_STRIDE;
}

/* Cuts 81 bits into bands of 27, still without their gaps. */
INLINE word_block split_bands(uint64_t first_64, uint64_t rest) {
    return (word_block){first_64, first_64 >> 27, first_64 >> 54 | rest << 10, 0};
}

INLINE void unpack_bands(band_board *board, packed from) {
    *board = (band_board){0};
    UNROLLED for (int digit = 0; digit < 8; digit++) {
        uint64_t cells[CANDIDATE_BLOCKS];
        UNROLLED for (int i = 0; i < CANDIDATE_BLOCKS; i++) {
            cells[i] = top_bits((block)((word_block)from.blocks[i * from.stride] << (7 - digit)));
        }
        board->digits[digit] = split_bands(
            cells[0] | cells[1] << 16 | cells[2] << 32 | cells[3] << 48, cells[4] | cells[5] << 16);
    }
    uint64_t first_64 = 0;
    uint32_t rest = 0;
    memcpy(&first_64, packed_byte(from, NINES_BYTE), sizeof first_64);
    memcpy(&rest, packed_byte(from, NINES_BYTE + 8), 3);
    board->digits[8] = split_bands(first_64, rest);
    UNROLLED for (int i = 0; i < BAND_VECTORS; i++) {
        vector cells = board->vectors[i];
        board->vectors[i] = (cells & ROW) | (cells & ROW << 9) << 1 | (cells & ROW << 18) << 2;
    }
}

static void read_solution(const band_board *board, nonet_grid *solution) {
    for (int digit = 1; digit <= 9; digit++) {
        UNROLLED for (int row = 0; row < 9; row++) {
            uint32_t from_row = board->words[digit - 1][row / 3] >> row % 3 * ROW_STRIDE;
            solution->cells[row * 9 + __builtin_ctz(from_row)] = digit;
        }
    }
}

static void read_candidates(const band_board *board, nonet_candidates *candidates) {
    *candidates = (nonet_candidates){0};
    for (int digit = 1; digit <= 9; digit++) {
        for (int band = 0; band < 3; band++) {
            for (uint32_t cells = board->words[digit - 1][band]; cells; cells &= cells - 1) {
                band_cell at = {.band = band, .bit = __builtin_ctz(cells)};
                candidates->cells[cell_at(at)] |= digit_bit(digit);
            }
        }
    }
}

#endif
