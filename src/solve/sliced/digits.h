/* Grids as four bits a cell: the form in which puzzles enter and solutions leave.
 *
 * A grid of digits is three blocks. Byte n holds cell n in its low half, and cell HALF + n in its
 * high half. */
#ifndef NONET_SOLVE_SLICED_DIGITS_H
#define NONET_SOLVE_SLICED_DIGITS_H

#include "solve/sliced/boards.h"

enum { DIGIT_BLOCKS = 3, HALF = 16 * DIGIT_BLOCKS };

INLINE block join_halves(block low, block high) {
    return low | (block)((word_block)high << 4);
}

/* Returns the cells that are out of range, as flags in no order. */
INLINE block pack_digits(packed digits, const nonet_grid *grid) {
    block too_high = {0};
    UNROLLED for (int i = 0; i < HALF / 16; i++) {
        block low = load_block(&grid->cells[16 * i]);
        block high = HALF + 16 * i < LAST_CELL ? load_block(&grid->cells[HALF + 16 * i])
                                               : (block){grid->cells[LAST_CELL]};
        too_high |= (block)(low > 9) | (block)(high > 9);
        digits.blocks[i * digits.stride] = join_halves(low, high);
    }
    return too_high;
}

INLINE void unpack_digits(packed digits, nonet_grid *grid) {
    UNROLLED for (int i = 0; i < HALF / 16; i++) {
        block both = digits.blocks[i * digits.stride];
        block low = both & 15;
        block high = both >> 4;
        memcpy(&grid->cells[16 * i], &low, sizeof low);
        memcpy(&grid->cells[HALF + 16 * i], &high, HALF + 16 * i < LAST_CELL ? sizeof high : 1);
    }
}

/* The four planes of a cell's digit. */
INLINE vector *bits_of(plane_row *digits, int cell) {
    return cell < HALF ? digits[cell].planes : digits[cell - HALF].planes + 4;
}

/* Returns the lanes that have a grid in range. Spare lanes get empty grids. */
STEP vector slice_grids(plane_row *digits, const nonet_grid *grids, unsigned count) {
    static const nonet_grid empty;
    block too_high = {0};
    for (unsigned lane = 0; lane < LANES; lane++) {
        too_high |= pack_digits(packed_lane(digits, lane), lane < count ? &grids[lane] : &empty);
    }
    transpose_bytes(digits, digits, DIGIT_BLOCKS);
    transpose_rows(digits, HALF);

    lane_set valid = first_lanes(count);
    for (unsigned lane = 0; top_bits(too_high) && lane < count; lane++) {
        remove_lane_if(&valid, lane, !grid_is_valid(&grids[lane]));
    }
    return valid.plane;
}

/* Sets the one plane of nine that a cell's bits spell, and returns the lanes where they spell 0. */
INLINE vector read_digit(plane_row *digits, int cell, vector is_digit[9]) {
    const vector *bits = bits_of(digits, cell);
    vector low[4] = {~(bits[0] | bits[1]), bits[0] & ~bits[1], bits[1] & ~bits[0],
                     bits[0] & bits[1]};
    vector high[3] = {~(bits[2] | bits[3]), bits[2], bits[3]};
    UNROLLED for (int digit = 1; digit <= 9; digit++) {
        is_digit[digit - 1] = low[digit % 4] & high[digit / 4];
    }
    return low[0] & high[0];
}

/* Of solved lanes, where each cell is the crossing of one digit's row and column. */
STEP void find_digits(lane_boards *boards, plane_row *digits) {
    ROLLED for (int box = 0; box < 9; box++) {
        box_view first = view_box(boards, box);
        UNROLLED for (int i = 0; i < 9; i++) {
            vector bits[4] = {0};
            UNROLLED for (int digit = 1; digit <= 9; digit++) {
                box_view here = view_digit(first, false, digit - 1);
                vector is_here = here.rows[i / 3] & here.columns[i % 3];
                UNROLLED for (int bit = 0; bit < 4; bit++) {
                    bits[bit] |= digit >> bit & 1 ? is_here : splat(0);
                }
            }
            vector *to = bits_of(digits, unit_cell(FIRST_BOX + box, i));
            UNROLLED for (int bit = 0; bit < 4; bit++) {
                to[bit] = bits[bit];
            }
        }
    }
}

/* Leaves each solved lane its digits, packed. */
static void unslice_solutions(lane_boards *boards, plane_row *digits) {
    find_digits(boards, digits);
    transpose_rows(digits, HALF);
    transpose_bytes(digits, digits, DIGIT_BLOCKS);
}

#endif
