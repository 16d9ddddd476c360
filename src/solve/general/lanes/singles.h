/* Naked and hidden singles, on all lanes. Like every propagator here, each returns the lanes in
 * which it finds no contradiction. */
#ifndef NONET_SOLVE_GENERAL_LANES_SINGLES_H
#define NONET_SOLVE_GENERAL_LANES_SINGLES_H

#include "solve/general/lanes/planes.h"

/* Notes where the cell has several digits, and returns where it has any. */
INLINE vector count_cell(lane_boards *self, unsigned cell, const vector *digits) {
    vector once = {0};
    vector twice = {0};
    EACH_DIGIT(digit) {
        twice = or_both(twice, once, digits[digit]);
        once |= digits[digit];
    }
    self->changing |= self->open[cell] ^ twice;
    self->open[cell] = twice;
    return once;
}

STEP vector propagate_unit(lane_boards *self, const uint16_t *cells) {
    vector holds = ~(vector){0};
    vector placed[DIGITS];
    vector repeated[DIGITS];
    const vector *members[DIGITS];
    vector open[DIGITS];
    UNROLLED for (int i = 0; i < DIGITS; i++) {
        members[i] = digits_of(self, cells[i]);
        open[i] = self->open[cells[i]];
    }
    ROLLED for (int digit = 0; digit < DIGITS; digit++) {
        vector once = {0};
        vector twice = {0};
        vector taken = {0};
        UNROLLED for (int i = 0; i < DIGITS; i++) {
            vector has = members[i][digit];
            twice = or_both(twice, once, has);
            once |= has;

            taken = or_unless(taken, has, open[i]);
        }
        holds &= once;
        placed[digit] = taken;
        repeated[digit] = twice;
    }
    ROLLED for (int i = 0; i < DIGITS; i++) {
        vector *digits = digits_of(self, cells[i]);
        vector left[DIGITS];
        vector has_hidden = {0};
        EACH_DIGIT(digit) {
            left[digit] = drop_both(digits[digit], placed[digit], open[i]);
            has_hidden = or_unless(has_hidden, left[digit], repeated[digit]);
        }
        EACH_DIGIT(digit) {
            digits[digit] = left[digit] = drop_both(left[digit], repeated[digit], has_hidden);
        }
        holds &= count_cell(self, cells[i], left);
    }
    return holds;
}

/* Counts every cell again, once it has lost the digits of the placed cells that it sees from
 * outside its units. */
STEP vector propagate_far_peers(lane_boards *self, const cell_bits *far_peers) {
    vector holds = ~(vector){0};
    for (int cell = 0; cell < LANE_CELLS; cell++) {
        vector *digits = digits_of(self, cell);
        vector left[DIGITS];
        EACH_DIGIT(digit) {
            left[digit] = digits[digit];
        }
        for (int word = 0; word < 2; word++) {
            for (uint64_t peers = far_peers[cell].words[word]; peers;) {
                int peer = 64 * word + take_bit(&peers);
                EACH_DIGIT(digit) {
                    left[digit] =
                        drop_unless(left[digit], digits_of(self, peer)[digit], self->open[peer]);
                }
            }
        }
        EACH_DIGIT(digit) {
            digits[digit] = left[digit];
        }
        holds &= count_cell(self, cell, left);
    }
    return holds;
}

#endif
