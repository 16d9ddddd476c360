/* Many boards side by side, each in one bit of a vector: its lane. A plane is the vector of one
 * digit of one cell, so `a & b` is the boards that have both candidates. */
#ifndef NONET_SOLVE_GENERAL_LANES_PLANES_H
#define NONET_SOLVE_GENERAL_LANES_PLANES_H

#include "solve/general/lanes/round.h"
#include "solve/lane_set.h"

typedef uint64_t words __attribute__((vector_size(VECTOR_BYTES), may_alias));

typedef struct lane_boards {
    vector planes[64 * BOARD_WORDS];
    vector open[LANE_CELLS]; /* where the cell had several digits when it was last counted */
    vector alive, changing;
    vector scratch[];
} lane_boards;

#define EACH_DIGIT(digit) UNROLLED for (int(digit) = 0; (digit) < DIGITS; (digit)++)

INLINE vector *digits_of(lane_boards *self, unsigned cell) {
    return &self->planes[first_bit(cell)];
}

/* Three of the six steps of a transpose, on eight rows that lie `stride` apart. */
INLINE void exchange_eight(vector *rows, int stride) {
    words held[8];
    UNROLLED for (int i = 0; i < 8; i++) {
        held[i] = (words)rows[i * stride];
    }
    UNROLLED for (int apart = 4; apart > 0; apart /= 2) {
        int distance = apart * stride;
        uint64_t low_halves = UINT64_MAX / ((UINT64_C(1) << distance) + 1);
        UNROLLED for (int i = 0; i < 8; i++) {
            if (!(i & apart)) {
                words differing = (held[i] >> distance ^ held[i + apart]) & low_halves;
                held[i] ^= differing << distance;
                held[i + apart] ^= differing;
            }
        }
    }
    UNROLLED for (int i = 0; i < 8; i++) {
        rows[i * stride] = (vector)held[i];
    }
}

/* Transposes each square of 64 by 64 bits, which turns words of boards into planes, and back. */
STEP void transpose(lane_boards *self) {
    for (vector *square = self->planes; square < self->planes + 64 * BOARD_WORDS; square += 64) {
        ROLLED for (int i = 0; i < 8; i++) {
            exchange_eight(square + i, 8);
        }
        ROLLED for (int i = 0; i < 64; i += 8) {
            exchange_eight(square + i, 1);
        }
    }
}

typedef uint64_t __attribute__((may_alias)) plane_word;

INLINE plane_word *word_of(lane_boards *self, unsigned lane, int word) {
    return (plane_word *)&self->planes[64 * word + lane % 64] + lane / 64;
}

STEP void slice(lane_boards *self, const packed_board *boards, int count) {
    self->alive = first_lanes(count).plane;
    for (int lane = 0; lane < count; lane++) {
        UNROLLED for (int word = 0; word < BOARD_WORDS; word++) {
            *word_of(self, lane, word) = boards[lane].words[word];
        }
    }
    transpose(self);
}

STEP void unslice(lane_boards *self, packed_board *boards) {
    transpose(self);
    lane_set alive = {self->alive};
    FOR_EACH_LANE(lane, alive) {
        UNROLLED for (int i = 0; i < BOARD_WORDS; i++) {
            boards[lane].words[i] = *word_of(self, lane, i);
        }
    }
}

/* The union of any of nine planes, in three looks. */
typedef struct unions {
    vector of_third[3][8];
} unions;

INLINE void make_unions(unions *self, const vector *planes) {
    UNROLLED for (int third = 0; third < 3; third++) {
        vector *of = self->of_third[third];
        of[0] = (vector){0};
        UNROLLED for (int some = 1; some < 8; some++) {
            of[some] = of[some & (some - 1)] | planes[3 * third + __builtin_ctz(some)];
        }
    }
}

INLINE vector union_of(const unions *self, unsigned some) {
    return or3(self->of_third[0][some & 7], self->of_third[1][some >> 3 & 7],
               self->of_third[2][some >> 6]);
}

/* Leaves a cell with the digits that are `kept`. */
INLINE void keep_digits(lane_boards *self, unsigned cell, const vector *kept) {
    vector *digits = digits_of(self, cell);
    EACH_DIGIT(digit) {
        digits[digit] &= kept[digit];
    }
}

#endif
