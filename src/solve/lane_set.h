/* A search in lanes gives each of many boards one bit of a vector. These are sets of them. */
#ifndef NONET_SOLVE_LANE_SET_H
#define NONET_SOLVE_LANE_SET_H

#include "solve/vector.h"

enum { LANES = 8 * VECTOR_BYTES, SET_WORDS = LANES / 64 };

#if VECTOR_BYTES <= 32
typedef uint8_t lane_index;
#else
typedef uint16_t lane_index;
#endif

typedef union {
    vector plane;
    uint64_t words[SET_WORDS];
} lane_set;

/* Visits only the members, which spares a branch that could not be predicted. */
#define FOR_EACH_LANE(lane, set)                                                                   \
    for (unsigned word = 0, (lane) = 0; word < SET_WORDS; word++)                                  \
        for (uint64_t left = (set).words[word];                                                    \
             left && ((lane) = 64 * word + __builtin_ctzll(left), true); left &= left - 1)

INLINE lane_set first_lanes(unsigned count) {
    lane_set set;
    for (unsigned word = 0; word < SET_WORDS; word++) {
        unsigned here = count > 64 * word ? count - 64 * word : 0;
        set.words[word] = here < 64 ? ((uint64_t)1 << here) - 1 : UINT64_MAX;
    }
    return set;
}

INLINE bool has_lane(lane_set set, unsigned lane) {
    return set.words[lane / 64] >> lane % 64 & 1;
}

INLINE void add_lane(lane_set *set, unsigned lane) {
    set->words[lane / 64] |= (uint64_t)1 << lane % 64;
}

INLINE void remove_lane_if(lane_set *set, unsigned lane, bool condition) {
    set->words[lane / 64] &= ~((uint64_t)condition << lane % 64);
}

INLINE int count_lanes(vector lanes) {
    lane_set set = {lanes};
    int count = 0;
    for (int word = 0; word < SET_WORDS; word++) {
        count += __builtin_popcountll(set.words[word]);
    }
    return count;
}

/* Writes the members in order, and returns how many there are. */
INLINE unsigned list_lanes(vector lanes, lane_index list[LANES]) {
    lane_set set = {lanes};
    unsigned count = 0;
    FOR_EACH_LANE(lane, set) {
        list[count++] = (lane_index)lane;
    }
    return count;
}

#endif
