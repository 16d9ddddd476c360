/* Arithmetic on one small number for each lane. */
#ifndef NONET_SOLVE_SLICED_NUMBERS_H
#define NONET_SOLVE_SLICED_NUMBERS_H

#include "solve/vector.h"

enum { NUMBER_BITS = 5 };

/* A plane for each bit, the lowest first. The compiler drops the gates of planes that are 0. */
typedef struct {
    vector bits[NUMBER_BITS];
} number;

/* A number of two bits, shifted up. A loop, because GCC does not see through an initialiser. */
INLINE number from_bits(vector low, vector high, int shift) {
    number made;
    UNROLLED for (int i = 0; i < NUMBER_BITS; i++) {
        made.bits[i] = i == shift ? low : splat(0);
    }
    made.bits[shift + 1] = high;
    return made;
}

INLINE number lowest_bits(number a, int width) {
    UNROLLED for (int i = width; i < NUMBER_BITS; i++) {
        a.bits[i] = splat(0);
    }
    return a;
}

/* Keeps `width` bits of the sum. */
INLINE number add(number a, number b, int width) {
    number sum;
    vector carry = {0};
    UNROLLED for (int i = 0; i < NUMBER_BITS; i++) {
        sum.bits[i] = i < width ? add_bits(a.bits[i], b.bits[i], &carry) : splat(0);
    }
    return sum;
}

INLINE number count_three(vector a, vector b, vector c) {
    vector low = add_bits(a, b, &c);
    return from_bits(low, c, 0);
}

/* Adds three numbers of two bits. */
INLINE number add_three(number a, number b, number c) {
    number twos = count_three(a.bits[1], b.bits[1], c.bits[1]);
    return add(count_three(a.bits[0], b.bits[0], c.bits[0]),
               from_bits(twos.bits[0], twos.bits[1], 1), 4);
}

INLINE number count_nine(const vector nine[9]) {
    return add_three(count_three(nine[0], nine[1], nine[2]), count_three(nine[3], nine[4], nine[5]),
                     count_three(nine[6], nine[7], nine[8]));
}

#endif
