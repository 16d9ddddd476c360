/* A set for each unit, in the widest vectors that the including file is compiled for. */
#ifndef NONET_LOGIC_BOARD_SCANS_UNITS_H
#define NONET_LOGIC_BOARD_SCANS_UNITS_H

#include "logic/board/scans.h"

#ifdef __AVX2__
#include <immintrin.h>
typedef uint16_t unit_vector __attribute__((vector_size(32)));
#else
typedef set_vector unit_vector;
#endif

enum {
    UNIT_LANES = sizeof(unit_vector) / sizeof(uint16_t),
    UNIT_VECTORS = UNIT_SLOTS / UNIT_LANES
};

/* A set for each unit. */
typedef struct unit_sets {
    unit_vector parts[UNIT_VECTORS];
} unit_sets;

static inline unit_vector load_part(const uint16_t *sets, int part) {
    unit_vector loaded;
    memcpy(&loaded, sets + UNIT_LANES * part, sizeof loaded);
    return loaded;
}

static inline void store_part(uint16_t *sets, int part, unit_vector stored) {
    memcpy(sets + UNIT_LANES * part, &stored, sizeof stored);
}

static inline unit_sets load_units(const uint16_t *sets) {
    unit_sets loaded;
    for (int i = 0; i < UNIT_VECTORS; i++) {
        loaded.parts[i] = load_part(sets, i);
    }
    return loaded;
}

static inline unit_sets without(unit_sets sets, const uint16_t *others) {
    for (int i = 0; i < UNIT_VECTORS; i++) {
        sets.parts[i] &= ~load_part(others, i);
    }
    return sets;
}

static inline unit_sets within(unit_sets sets, unit_sets others) {
    for (int i = 0; i < UNIT_VECTORS; i++) {
        sets.parts[i] &= others.parts[i];
    }
    return sets;
}

static inline void store_units(uint16_t *sets, unit_sets stored) {
    for (int i = 0; i < UNIT_VECTORS; i++) {
        store_part(sets, i, stored.parts[i]);
    }
}

/* A bit for each unit whose lane is all ones. */
static inline unit_set passing_units(unit_sets tests) {
#ifdef __AVX2__
    __m256i bytes = _mm256_packs_epi16((__m256i)tests.parts[0], (__m256i)tests.parts[1]);
    return _mm256_movemask_epi8(_mm256_permute4x64_epi64(bytes, 0xD8));
#else
    return passing_lanes(tests.parts[0], tests.parts[1]) |
           passing_lanes(tests.parts[2], tests.parts[3]) << 16;
#endif
}

static inline unit_vector has_one(unit_vector sets) {
    return (unit_vector)(((sets & (sets - 1)) == 0) & (sets != 0));
}

static inline bool is_zero(unit_vector sets) {
#ifdef __AVX2__
    return _mm256_testz_si256((__m256i)sets, (__m256i)sets);
#else
    return !any_cell((cell_set)sets);
#endif
}

#endif
