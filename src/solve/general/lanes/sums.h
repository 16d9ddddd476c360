/* A weighted sum on all lanes, by its bounds. A number is a few planes, the lowest bit first.
 *
 * A digit's lift is how far it raises the sum above its least: a 3 has a lift of 2, or of 6 under a
 * weight below 0. Once each cell has taken its least lift, the slack is what the total has left. */
#ifndef NONET_SOLVE_GENERAL_LANES_SUMS_H
#define NONET_SOLVE_GENERAL_LANES_SUMS_H

#include "solve/general/lanes/planes.h"

enum { MOST_BITS = 32, LIFT_BITS = 4 };

/* Adds a number from 0 to 8, of which `is` has one plane for each. */
INLINE void add_lift(vector *sum, int bits, const vector *is) {
    vector lift[LIFT_BITS] = {is[1] | is[3] | is[5] | is[7], is[2] | is[3] | is[6] | is[7],
                              is[4] | is[5] | is[6] | is[7], is[8]};
    vector carry = {0};
    UNROLLED for (int bit = 0; bit < LIFT_BITS; bit++) {
        sum[bit] = add_bits(sum[bit], lift[bit], &carry);
    }
    for (int bit = LIFT_BITS; bit < bits; bit++) {
        vector before = sum[bit];
        sum[bit] ^= carry;
        carry &= before;
    }
}

/* A cell's digits by how far they lift a sum: from 1 upwards, or from 9 downwards. */
typedef struct lifts {
    vector *first;
    int step;
} lifts;

INLINE lifts lifts_of(lane_boards *self, unsigned cell, int weight) {
    return weight > 0 ? (lifts){digits_of(self, cell), 1}
                      : (lifts){digits_of(self, cell) + DIGITS - 1, -1};
}

/* Adds the least that a term can lift the sum. Each open cell in turn takes its lowest lift, or the
 * next above it that is free, and `taken` gets them all: {0,5}, {0,4} and {3,8} take 0, 1 and 3. */
INLINE void add_least(lane_boards *self, const uint16_t *cells, int count, int weight, vector *sum,
                      int bits, vector *taken) {
    EACH_DIGIT(lift) {
        taken[lift] = (vector){0};
    }
    for (int i = 0; i < count; i++) {
        lifts has = lifts_of(self, cells[i], weight);
        vector open = self->open[cells[i]];
        vector is[DIGITS];
        vector seen = {0};
        vector done = {0};
        EACH_DIGIT(lift) {
            seen |= has.first[lift * has.step];
            is[lift] = drop_both(seen & ~done, taken[lift], open);
            taken[lift] = or_both(taken[lift], is[lift], open);
            done |= is[lift];
        }
        for (uint64_t times = weight > 0 ? weight : -weight; times;) {
            int shift = take_bit(&times);
            add_lift(sum + shift, bits - shift, is);
        }
    }
}

/* If 0, 1 and 3 are taken, a cell whose lowest lift is 0 could trade for the 1 at no cost. So it
 * may go as far as there is `room` above the top of its unbroken block of taken lifts. */
INLINE void keep_within(lifts has, const vector *taken, const vector *room) {
    vector allowed[DIGITS];
    vector seen = {0};
    EACH_DIGIT(lift) {
        allowed[lift] = lift ? or_both(~seen, allowed[lift - 1], taken[lift]) : ~seen;
        seen |= has.first[lift * has.step];
    }
    UNROLLED for (int bit = 0; bit < LIFT_BITS; bit++) {
        UNROLLED for (int lift = DIGITS - 1; lift > 0; lift--) {
            allowed[lift] |= lift > 1 << bit ? allowed[lift - (1 << bit)] & room[bit] : room[bit];
        }
    }
    EACH_DIGIT(lift) {
        has.first[lift * has.step] &= allowed[lift];
    }
}

/* One bit of a number that is the same in every lane. */
INLINE vector bit_of(int number, int bit) {
    return splat((uint32_t)number >> bit & 1 ? UINT32_MAX : 0);
}

/* Stores `slack` over `weight`, as far as four bits go, by long division. */
INLINE void divide(const vector *slack, int bits, int weight, vector *room) {
    if (weight == 1) {
        memcpy(room, slack, LIFT_BITS * sizeof *room);
        for (int bit = LIFT_BITS; bit < bits; bit++) {
            room[LIFT_BITS - 1] |= slack[bit];
        }
        return;
    }
    vector left[MOST_BITS];
    memcpy(left, slack, bits * sizeof *left);
    for (int place = LIFT_BITS - 1; place >= 0; place--) {
        vector less[MOST_BITS];
        vector carry = {0};
        for (int bit = 0; bit < bits; bit++) {
            less[bit] = add_bits(left[bit], bit_of(-(weight << place), bit), &carry);
        }
        room[place] = carry;
        for (int bit = 0; bit < bits; bit++) {
            left[bit] = choose(carry, less[bit], left[bit]);
        }
    }
}

/* Holds the sum, times `sign`, to at most its total times that. */
STEP vector bound_sum(lane_boards *self, const problem *rules, const propagator *sum, int sign) {
    const term *terms = ITEMS(term, rules->terms) + sum->first_term;
    int budget = sign * sum->total;
    int most = 0;
    for (uint32_t i = 0; i < sum->term_count; i++) {
        int weight = sign * terms[i].weight;
        budget -= terms[i].count * (weight > 0 ? weight : DIGITS * weight);
        most += terms[i].count * (DIGITS - 1) * (weight > 0 ? weight : -weight);
    }
    if (budget < 0 || budget >= most) {
        return splat(budget < 0 ? 0 : UINT32_MAX);
    }
    /* It starts at -1 less the budget, so its complement is the slack. The last bit is the sign. */
    int bits = highest_bit(most) + 1;
    vector total[MOST_BITS];
    for (int bit = 0; bit <= bits; bit++) {
        total[bit] = bit_of(-1 - budget, bit);
    }
    vector(*taken)[DIGITS] = (vector(*)[DIGITS])self->scratch;
    for (uint32_t i = 0; i < sum->term_count; i++) {
        add_least(self, cells_from(rules, terms[i].first), terms[i].count, sign * terms[i].weight,
                  total, bits + 1, taken[i]);
    }
    vector holds = total[bits];
    for (int bit = 0; bit < bits; bit++) {
        total[bit] = ~total[bit];
    }
    vector room[LIFT_BITS];
    for (uint32_t i = 0; i < sum->term_count; i++) {
        int weight = sign * terms[i].weight;
        if (i == 0 || terms[i].weight != terms[i - 1].weight) {
            divide(total, bits, weight > 0 ? weight : -weight, room);
        }
        if (!any_bit(self->alive & holds & ~room[LIFT_BITS - 1])) {
            continue;
        }
        for (int at = 0; at < terms[i].count; at++) {
            keep_within(lifts_of(self, cells_from(rules, terms[i].first)[at], weight), taken[i],
                        room);
        }
    }
    return holds;
}

#endif
