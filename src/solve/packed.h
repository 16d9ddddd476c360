/* A puzzle's 729 candidates in six blocks: the form in which it enters the single search, and in
 * which its marks enter the sliced one.
 *
 *     bytes  0 to 80   a byte for each cell: its digits 1 to 8
 *     bytes 81 to 91   a bit for each cell: its digit 9
 *
 * The blocks of one record lie `stride` blocks apart, so that many can be interleaved. */
#ifndef NONET_SOLVE_PACKED_H
#define NONET_SOLVE_PACKED_H

#include "solve/kernel.h"
#include "solve/vector.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the kernels assume little-endian");

enum { CANDIDATE_BLOCKS = 6, LAST_BLOCK = 5, LAST_CELL = 80, NINES_BYTE = 81 };

typedef struct {
    block *blocks;
    size_t stride;
} packed;

INLINE uint8_t *packed_byte(packed board, unsigned index) {
    return (uint8_t *)&board.blocks[index / 16 * board.stride] + index % 16;
}

/* Stores cells 16i to 16i + 15. `nines` has the top bit set for each cell that may be 9. */
INLINE void pack_block(packed board, int i, block low_digits, block nines) {
    uint16_t bits = top_bits(nines);
    board.blocks[i * board.stride] = low_digits;
    memcpy(packed_byte(board, NINES_BYTE + 2 * i), &bits, sizeof bits);
}

INLINE void pack_last_cell(packed board, unsigned digits) {
    *packed_byte(board, LAST_CELL) = (uint8_t)digits;
    *packed_byte(board, NINES_BYTE + LAST_CELL / 8) = digits >> 8;
}

INLINE bool pack_grid(packed board, const nonet_grid *grid) {
    const block low_digits = {0xFF, 1, 2, 4, 8, 16, 32, 64, 128, 0};
    const block nines = {0x80, 0, 0, 0, 0, 0, 0, 0, 0, 0x80};
    block too_high = {0};
    UNROLLED for (int i = 0; i < LAST_BLOCK; i++) {
        block cells = load_block(&grid->cells[16 * i]);
        too_high |= (block)(cells > 9);
        pack_block(board, i, look_up(low_digits, cells), look_up(nines, cells));
    }
    unsigned last = grid->cells[LAST_CELL];
    pack_last_cell(board, digit_bit(last % 16) | (ALL_DIGITS & -(last == 0)));
    return !top_bits(too_high) && last <= 9;
}

INLINE bool pack_candidates(packed board, const nonet_candidates *candidates) {
    block too_high = {0};
    UNROLLED for (int i = 0; i < LAST_BLOCK; i++) {
        block a = load_block(&candidates->cells[16 * i]);
        block b = load_block(&candidates->cells[16 * i + 8]);
        block low = SHUFFLE(a, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        block high = SHUFFLE(a, b, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        too_high |= high & 0xFE;
        pack_block(board, i, low, (block)(high == 1));
    }
    pack_last_cell(board, candidates->cells[LAST_CELL]);
    return top_bits((block)(too_high == 0)) == 0xFFFF && candidates->cells[LAST_CELL] <= ALL_DIGITS;
}

/* Returns false for a puzzle with a value out of range. */
INLINE bool pack_puzzle(packed board, puzzle_list puzzles, size_t index) {
    return puzzles.grids ? pack_grid(board, &puzzles.grids[index])
                         : pack_candidates(board, &puzzles.candidates[index]);
}

#endif
