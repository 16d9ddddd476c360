/* The board with a digit in each lane, so that all digits are looked at together:
 *
 *              digit 1    2    ...  9    7 spare lanes
 *     row 1    columns  columns   columns     0
 *     ...
 *     row 9    columns  columns   columns     0
 *
 * A digit's column is then one bit through nine vectors, and its box three bits through three. */
#ifndef NONET_LOGIC_BOARD_SCANS_DIGITS_H
#define NONET_LOGIC_BOARD_SCANS_DIGITS_H

#include "logic/board/scans/units.h"

#if defined(__clang__) || __GNUC__ >= 12
#define PICK_LANES(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define PICK_LANES(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

enum { DIGIT_VECTORS = 16 / UNIT_LANES };

static inline void rows_by_digit(const logic_board *board, uint16_t columns[9][16]) {
    set_vector sets[8];
    for (int digit = 0; digit < 8; digit++) {
        sets[digit] = load_sets(board->spots[digit]);
    }
    /* Three perfect shuffles transpose eight by eight. */
#pragma GCC unroll 3
    for (int round = 0; round < 3; round++) {
        set_vector next[8];
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            next[2 * i] = PICK_LANES(sets[i], sets[i + 4], 0, 8, 1, 9, 2, 10, 3, 11);
            next[2 * i + 1] = PICK_LANES(sets[i], sets[i + 4], 4, 12, 5, 13, 6, 14, 7, 15);
        }
        memcpy(sets, next, sizeof sets);
    }
    set_vector last_row = {0};
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        last_row[i] = board->spots[i][8];
    }
#pragma GCC unroll 9
    for (int row = 0; row < 9; row++) {
        set_vector low = row < 8 ? sets[row] : last_row;
        set_vector high = {board->spots[8][row]};
#ifdef __AVX2__
        _mm256_storeu_si256((__m256i *)columns[row], _mm256_set_m128i((__m128i)high, (__m128i)low));
#else
        store_sets(columns[row], low);
        store_sets(columns[row] + 8, high);
#endif
    }
}

/* Of three rows, a bit for each digit that has any column. */
static inline uint64_t lanes_in_use(uint16_t rows[3][16]) {
    uint64_t lanes = 0;
    for (int row = 0; row < 3; row++) {
        lanes |= (uint64_t)passing_lanes((set_vector)(load_sets(rows[row]) != 0),
                                         (set_vector)(load_sets(rows[row] + 8) != 0))
                 << 16 * row;
    }
    return lanes;
}

/* All the columns of the stacks that have any of these. */
static inline unit_vector whole_stacks(unit_vector columns) {
    return ((columns | columns >> 1 | columns >> 2) & STRIDE) * RUN;
}

/* The columns that have a later one in their stack. */
static inline unit_vector beside_another(unit_vector columns) {
    return columns & ((columns >> 1 & 0333) | (columns >> 2 & STRIDE));
}

/* One of the other two rows of a band. */
static inline int in_band(int row, int after) {
    return row / 3 * 3 + (row + after) % 3;
}

/* Every lane gets what any lane has. */
static inline unit_vector in_any_lane(unit_vector sets) {
#ifdef __AVX2__
    sets |= (unit_vector)_mm256_permute4x64_epi64((__m256i)sets, 0x4E);
    sets |= (unit_vector)_mm256_shuffle_epi32((__m256i)sets, 0x4E);
    sets |= (unit_vector)_mm256_shuffle_epi32((__m256i)sets, 0xB1);
    return sets | PICK_LANES(sets, sets, 1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14);
#else
    sets |= PICK_LANES(sets, sets, 4, 5, 6, 7, 0, 1, 2, 3);
    sets |= PICK_LANES(sets, sets, 2, 3, 0, 1, 6, 7, 4, 5);
    return sets | PICK_LANES(sets, sets, 1, 0, 3, 2, 5, 4, 7, 6);
#endif
}

/* The places that are their digit's only one in a box, or with `lines` in a row or a column. */
static inline void find_singles(const unit_vector open[9], bool lines, unit_vector singles[9]) {
    unit_vector once[3];
    unit_vector twice[3];
#pragma GCC unroll 3
    for (int band = 0; band < 3; band++) {
        const unit_vector *rows = open + 3 * band;
        once[band] = rows[0] | rows[1] | rows[2];
        twice[band] = (rows[0] & rows[1]) | ((rows[0] | rows[1]) & rows[2]);
    }
#pragma GCC unroll 3
    for (int band = 0; band < 3; band++) {
        unit_vector shared = whole_stacks(beside_another(once[band]) | twice[band]);
        if (lines) {
            shared &= twice[band] | once[(band + 1) % 3] | once[(band + 2) % 3];
        }
#pragma GCC unroll 3
        for (int row = 3 * band; row < 3 * band + 3; row++) {
            unit_vector is_alone =
                lines ? (unit_vector)((open[row] & (open[row] - 1)) == 0) : (unit_vector){0};
            singles[row] = open[row] & ~(shared & ~is_alone);
        }
    }
}

#endif
