/* Every set of digits of a puzzle up to 16x16, in order of how many digits it has and then of their
 * sum. So the ways to fill a cage lie side by side, as vectors take them. */
#ifndef NONET_SOLVE_GENERAL_PROBLEM_COMBINATIONS_H
#define NONET_SOLVE_GENERAL_PROBLEM_COMBINATIONS_H

#include "solve/general/problem/bits.h"

enum {
    LARGEST_COMBINED = 16,
    COMBINED_SUMS = LARGEST_COMBINED * (LARGEST_COMBINED + 1) / 2 + 1,
    COMBINATION_LANES = 8, /* so many can be read past the end */
};

typedef struct combinations {
    int size;          /* that they were listed for, or 0 */
    nonet_buffer sets; /* uint16_t */
    uint32_t starts[(LARGEST_COMBINED + 1) * COMBINED_SUMS + 1];
} combinations;

/* Does nothing if they are listed already. False when memory runs out. */
bool nonet_list_combinations(combinations *self, int size);

/* The first set of `count` digits whose sum is `sum` or more. */
static inline const uint16_t *combinations_from(const combinations *self, int count, int sum) {
    sum = sum < 0 ? 0 : sum > COMBINED_SUMS ? COMBINED_SUMS : sum;
    return ITEMS(const uint16_t, self->sets) + self->starts[count * COMBINED_SUMS + sum];
}

#endif
