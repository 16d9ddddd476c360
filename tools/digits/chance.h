/* The trainer's one stream of chance, which its seed decides. */
#ifndef NONET_TOOLS_CHANCE_H
#define NONET_TOOLS_CHANCE_H

#include "generate/random.h"

#include <stdbool.h>

extern random_stream stream;

static inline float uniform(float low, float high) {
    return low + (high - low) * (float)(random_bits(&stream) >> 40) / (1 << 24);
}

/* Close to a normal distribution: the sum of four uniform numbers. */
static inline float normal(float deviation) {
    uint64_t bits = random_bits(&stream);
    int sum = (int)((bits & 0xFFFF) + (bits >> 16 & 0xFFFF) + (bits >> 32 & 0xFFFF) + (bits >> 48));
    return (float)(sum - 2 * 0xFFFF) / 37837 * deviation;
}

static inline bool chance(float probability) {
    return uniform(0, 1) < probability;
}

static inline int below(int bound) {
    return random_below(&stream, bound);
}

#endif
