/* Tests of many sets at once. */
#ifndef NONET_LOGIC_BOARD_SET_VECTOR_H
#define NONET_LOGIC_BOARD_SET_VECTOR_H

#include "grid/geometry.h"

#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* Eight of the board's sets side by side. A comparison gives all ones in the lanes that pass. */
typedef uint16_t set_vector __attribute__((vector_size(16)));

static inline set_vector load_sets(const uint16_t *first) {
    set_vector sets;
    memcpy(&sets, first, sizeof sets);
    return sets;
}

static inline void store_sets(uint16_t *first, set_vector sets) {
    memcpy(first, &sets, sizeof sets);
}

static inline set_vector without_first(set_vector sets) {
    return sets & (sets - 1);
}

static inline set_vector lanes_of_one(set_vector sets) {
    return (set_vector)((without_first(sets) == 0) & (sets != 0));
}

static inline set_vector lanes_of_two(set_vector sets) {
    return lanes_of_one(without_first(sets));
}

/* A bit for each lane that passed in two comparisons. */
static inline unsigned passing_lanes(set_vector low, set_vector high) {
#ifdef __SSE2__
    return _mm_movemask_epi8(_mm_packs_epi16((__m128i)low, (__m128i)high));
#else
    const set_vector weights = {1, 2, 4, 8, 16, 32, 64, 128};
    cell_set words = (cell_set)((low & weights) | (high & weights << 8));
    uint64_t bits = words[0] | words[1];
    bits |= bits >> 32;
    return (bits | bits >> 16) & 0xFFFF;
#endif
}

/* Which of 32 sets pass a test. */
static inline uint32_t select_sets(const uint16_t sets[32], set_vector test(set_vector)) {
    return passing_lanes(test(load_sets(sets)), test(load_sets(sets + 8))) |
           passing_lanes(test(load_sets(sets + 16)), test(load_sets(sets + 24))) << 16;
}

#endif
