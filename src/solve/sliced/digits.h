/* Grids and lines as four bits a cell: the form in which puzzles enter and solutions leave.
 *
 * A grid of digits is three blocks. Byte n holds cell n in its low half, and cell HALF + n in its
 * high half. */
#ifndef NONET_SOLVE_SLICED_DIGITS_H
#define NONET_SOLVE_SLICED_DIGITS_H

#include "solve/sliced/boards.h"
#include "solve/verify.h"

enum { DIGIT_BLOCKS = 3, HALF = 16 * DIGIT_BLOCKS };

/* The block of cells from `first` on, as digits. The last cell has a block to itself. */
INLINE block load_cells(const uint8_t *cells, int first, bool is_line) {
    block found = load_block(cells + (first < LAST_CELL ? first : CELLS - 16));
    if (is_line) {
        found = (found - '0') & (block)(found != '.');
    }
    return first < LAST_CELL ? found
                             : SHUFFLE(found, (block){0}, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
                                       25, 26, 27, 28, 29, 30);
}

/* Packs the cells of a grid, or the characters of a line. Some byte of the result is above 9 if any
 * of them is out of range. */
INLINE block pack_digits(packed digits, const uint8_t *cells, bool is_line) {
    block highest = {is_line && cells[CELLS] != '\n' ? UINT8_MAX : 0};
    UNROLLED for (int i = 0; i < DIGIT_BLOCKS; i++) {
        block low = load_cells(cells, 16 * i, is_line);
        block high = load_cells(cells, HALF + 16 * i, is_line);
        highest = higher_bytes(highest, higher_bytes(low, high));
        digits.blocks[i * digits.stride] = low | (block)((word_block)high << 4);
    }
    return highest;
}

/* `zero` is 0 for a grid, and '0' for a line. */
INLINE void unpack_digits(packed digits, uint8_t *cells, uint8_t zero) {
    UNROLLED for (int i = 0; i < DIGIT_BLOCKS; i++) {
        block both = digits.blocks[i * digits.stride];
        block low = (both & 15) | zero;
        block high = both >> 4 | zero;
        memcpy(&cells[16 * i], &low, sizeof low);
        memcpy(&cells[HALF + 16 * i], &high, HALF + 16 * i < LAST_CELL ? sizeof high : 1);
    }
}

/* The four planes of a cell's digit. */
INLINE vector *bits_of(plane_row *digits, int cell) {
    return cell < HALF ? digits[cell].planes : digits[cell - HALF].planes + 4;
}

INLINE vector pack_lanes(plane_row *digits, const uint8_t *cells, unsigned count, bool is_line) {
    size_t size = is_line ? NONET_PLAIN_LINE_SIZE : sizeof(nonet_grid);
    block highest = {0};
    for (unsigned lane = 0; lane < count; lane++) {
        block own = pack_digits(packed_lane(digits, lane), cells + lane * size, is_line);
        highest = higher_bytes(highest, own);
    }
    lane_set valid = first_lanes(count);
    for (unsigned lane = 0; top_bits((block)(highest > 9)) && lane < count; lane++) {
        block own = pack_digits(packed_lane(digits, lane), cells + lane * size, is_line);
        remove_lane_if(&valid, lane, top_bits((block)(own > 9)));
    }
    return valid.plane;
}

/* Of grids or lines. Returns the lanes that have one in range. */
STEP vector load_digits(plane_row *digits, puzzle_list puzzles, unsigned count) {
    vector valid = puzzles.lines ? pack_lanes(digits, (const uint8_t *)puzzles.lines, count, true)
                                 : pack_lanes(digits, (const uint8_t *)puzzles.grids, count, false);
    transpose_bytes(digits, digits, DIGIT_BLOCKS);
    transpose_rows(digits, HALF);
    return valid;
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

INLINE void write_solution(const sliced_search *search, size_t index, packed digits) {
    if (search->solution_lines) {
        uint8_t *line = (uint8_t *)search->solution_lines + index * NONET_PLAIN_LINE_SIZE;
        unpack_digits(digits, line, '0');
        line[CELLS] = '\n';
    } else {
        unpack_digits(digits, search->solutions[index].cells, 0);
        assert(is_solution_of(puzzles_from(search->puzzles, index), &search->solutions[index]));
    }
}

#endif
