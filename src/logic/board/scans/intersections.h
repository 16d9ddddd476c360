/* Pointing and claiming, for every digit at once. */
#ifndef NONET_LOGIC_BOARD_SCANS_INTERSECTIONS_H
#define NONET_LOGIC_BOARD_SCANS_INTERSECTIONS_H

#include "logic/board/scans/digits.h"

/* A digit that has one row or column in a box leaves the rest of that line. */
static inline void point(const unit_vector open[9], unit_vector cleared[9]) {
    unit_vector alone[3];
#pragma GCC unroll 3
    for (int band = 0; band < 3; band++) {
        unit_vector columns = open[3 * band] | open[3 * band + 1] | open[3 * band + 2];
        alone[band] = columns & ~whole_stacks(beside_another(columns));
    }
#pragma GCC unroll 9
    for (int row = 0; row < 9; row++) {
        unit_vector own = whole_stacks(open[row]) & ~(whole_stacks(open[in_band(row, 1)]) |
                                                      whole_stacks(open[in_band(row, 2)]));
        cleared[row] |=
            ~(own | (unit_vector)(own == 0)) | alone[(row / 3 + 1) % 3] | alone[(row / 3 + 2) % 3];
    }
}

/* A digit that has one box in a row or column leaves the rest of that box. */
static inline void claim(const unit_vector open[9], unit_vector cleared[9]) {
    unit_vector columns[3];
#pragma GCC unroll 3
    for (int band = 0; band < 3; band++) {
        columns[band] = open[3 * band] | open[3 * band + 1] | open[3 * band + 2];
    }
#pragma GCC unroll 9
    for (int row = 0; row < 9; row++) {
        unit_vector alone =
            columns[row / 3] & ~(columns[(row / 3 + 1) % 3] | columns[(row / 3 + 2) % 3]);
        cleared[row] |= whole_stacks(alone) & ~alone;
        unit_vector stacks = whole_stacks(open[row]);
        unit_vector own = stacks & (unit_vector)((stacks & (stacks >> 3 | stacks >> 6)) == 0);
        cleared[in_band(row, 1)] |= own;
        cleared[in_band(row, 2)] |= own;
    }
}

/* Leaves in `columns` only what the intersections remove, or if `kinds` asks, the singles that
 * they leave in boxes. Returns the digits that have any. */
static unsigned follow_intersections(uint16_t columns[9][16], unsigned kinds) {
    unit_sets any = {0};
    for (int i = 0; i < DIGIT_VECTORS; i++) {
        unit_vector open[9];
        unit_vector found[9];
#pragma GCC unroll 9
        for (int row = 0; row < 9; row++) {
            open[row] = load_part(columns[row], i);
            found[row] = (unit_vector){0};
        }
        if (kinds & POINTING) {
            point(open, found);
        }
        if (kinds & CLAIMING) {
            claim(open, found);
        }
        if (kinds & LEAVING_BOX_SINGLE) {
#pragma GCC unroll 9
            for (int row = 0; row < 9; row++) {
                open[row] &= ~found[row];
            }
            find_singles(open, false, found);
        }
#pragma GCC unroll 9
        for (int row = 0; row < 9; row++) {
            store_part(columns[row], i, found[row] & open[row]);
            any.parts[i] |= found[row] & open[row];
        }
        any.parts[i] = (unit_vector)(any.parts[i] != 0);
    }
    return passing_units(any);
}

static unsigned intersecting_digits(const logic_board *board, unsigned kinds) {
    uint16_t columns[9][16];
    rows_by_digit(board, columns);
    return follow_intersections(columns, kinds);
}

static bool take_intersections(logic_board *board, unsigned kinds) {
    uint16_t columns[9][16];
    rows_by_digit(board, columns);
    if (!follow_intersections(columns, kinds)) {
        return false;
    }
    for (int first = 0; first < 9; first += 3) {
        for (uint64_t lanes = lanes_in_use(columns + first); lanes; lanes &= lanes - 1) {
            int row = first + __builtin_ctzll(lanes) / 16;
            int digit = __builtin_ctzll(lanes) % 16;
            for (unsigned left = columns[row][digit]; left;) {
                board_remove(board, 9 * row + take_first(&left), digit);
            }
        }
    }
    return true;
}

#endif
