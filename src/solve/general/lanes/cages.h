/* Cells that repeat no digit and must hold one of a list of sets, on all lanes. */
#ifndef NONET_SOLVE_GENERAL_LANES_CAGES_H
#define NONET_SOLVE_GENERAL_LANES_CAGES_H

#include "solve/general/lanes/planes.h"

/* Some cell of these has each digit where it is `needed`, so no cell that sees all of its places
 * can have it. */
STEP void claim_digits(lane_boards *self, const uint16_t *cells, const claim *claims,
                       const vector *needed) {
    for (; claims->count; claims++) {
        vector allowed[DIGITS];
        EACH_DIGIT(digit) {
            allowed[digit] = ~needed[digit];
        }
        for (uint64_t rest = claims->rest; rest;) {
            const vector *digits = digits_of(self, cells[take_bit(&rest)]);
            EACH_DIGIT(digit) {
                allowed[digit] |= digits[digit];
            }
        }
        for (int i = 0; i < claims->count; i++) {
            keep_digits(self, claims->cells[i], allowed);
        }
    }
}

typedef vector cage_planes[DIGITS][DIGITS]; /* by cell, and then by digit */

/* Tries a set as a small unit of its own: a digit that one cell must take leaves the others, and
 * one with a single place goes there. Adds what the cells keep to `kept`, and returns those of the
 * lanes `fits` in which the set still does. */
INLINE vector try_set(vector *const *cells, int count, uint64_t set, vector fits,
                      cage_planes kept) {
    int digits[DIGITS];
    vector open[DIGITS];
    vector placed[DIGITS];
    vector repeated[DIGITS];
    vector has_hidden[DIGITS];
    cage_planes left;
    for (int j = 0; j < count; j++) {
        digits[j] = take_bit(&set);
    }
    for (int i = 0; i < count; i++) {
        vector once = {0};
        vector twice = {0};
        for (int j = 0; j < count; j++) {
            twice = or_both(twice, once, cells[i][digits[j]]);
            once |= cells[i][digits[j]];
        }
        open[i] = twice;
        fits &= once;
    }
    if (!any_bit(fits)) {
        return fits;
    }
    for (int j = 0; j < count; j++) {
        vector once = {0};
        vector twice = {0};
        vector taken = {0};
        for (int i = 0; i < count; i++) {
            vector has = cells[i][digits[j]];
            twice = or_both(twice, once, has);
            once |= has;
            fits = drop_both(fits, taken, has & ~open[i]);
            taken = or_unless(taken, has, open[i]);
        }
        placed[j] = taken;
        repeated[j] = twice;
    }
    for (int i = 0; i < count; i++) {
        vector any = {0};
        vector hidden = {0};
        for (int j = 0; j < count; j++) {
            left[i][j] = drop_both(cells[i][digits[j]], placed[j], open[i]);
            any |= left[i][j];
            fits = drop_both(fits, hidden, left[i][j] & ~repeated[j]);
            hidden = or_unless(hidden, left[i][j], repeated[j]);
        }
        fits &= any;
        has_hidden[i] = hidden;
    }
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            kept[i][digits[j]] |= drop_both(left[i][j] & fits, repeated[j], has_hidden[i]);
        }
    }
    return fits;
}

/* Keeps the digits that fit one of the sets from `set` to before `end`. */
STEP vector fit_sets(lane_boards *self, const uint16_t *cells, int count, const uint16_t *set,
                     const uint16_t *end, const claim *claims) {
    vector *members[DIGITS];
    cage_planes kept;
    vector absent[DIGITS];
    vector needed[DIGITS];
    EACH_DIGIT(digit) {
        absent[digit] = needed[digit] = ~(vector){0};
    }
    for (int i = 0; i < count; i++) {
        members[i] = digits_of(self, cells[i]);
        EACH_DIGIT(digit) {
            absent[digit] &= ~members[i][digit];
            kept[i][digit] = (vector){0};
        }
    }
    unions any_absent;
    make_unions(&any_absent, absent);
    vector holds = {0};
    for (; set < end; set++) {
        vector fits = self->alive & ~union_of(&any_absent, *set);
        if (any_bit(fits)) {
            fits = try_set(members, count, *set, fits, kept);
            holds |= fits;
            for (uint64_t lacking = *set ^ bit_range(0, DIGITS - 1); lacking;) {
                needed[take_bit(&lacking)] &= ~fits;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        keep_digits(self, cells[i], kept[i]);
    }
    claim_digits(self, cells, claims, needed);
    return holds;
}

#endif
