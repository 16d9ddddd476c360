/* Where to guess: in a cell that has few digits, and has had much to do with failures. */
#ifndef NONET_SOLVE_GENERAL_PROBLEM_WEIGHTS_H
#define NONET_SOLVE_GENERAL_PROBLEM_WEIGHTS_H

#include "solve/general/problem/problem.h"

/* What a cell's weight gains: at the start, a share of its rules; and from each failure, for having
 * been the guess or for being in the rule that failed. */
enum { FOR_A_RULE = 8192, FOR_THE_GUESS = 1024, FOR_THE_CULPRIT = 640 };

/* Every cell is in units, so their failures tell little about where the puzzle is hard. */
static inline void blame_rule(const problem *rules, const propagator *culprit, uint32_t failures,
                              uint32_t *weights) {
    if (culprit->kind != PROPAGATE_UNIT && culprit->kind != PROPAGATE_CLAIMS) {
        for (int i = 0; i < culprit->count; i++) {
            weights[cells_from(rules, culprit->first)[i]] += FOR_THE_CULPRIT * failures;
        }
    }
}

#define SHARE(count) (1.0f / ((count) * (count) * (count)))
#define FIVE_SHARES(from)                                                                          \
    SHARE(from), SHARE((from) + 1), SHARE((from) + 2), SHARE((from) + 3), SHARE((from) + 4)

/* A weight over the cube of a number of digits, as the bits of a float, which order as it does. */
static inline uint32_t promise_of(uint32_t weight, unsigned digit_count) {
    static const float shares[] = {
        0, FIVE_SHARES(1), FIVE_SHARES(6), FIVE_SHARES(11), FIVE_SHARES(16), FIVE_SHARES(21)};
    float promise = (float)weight * shares[digit_count];
    uint32_t bits = 0;
    memcpy(&bits, &promise, sizeof bits);
    return bits;
}

#endif
