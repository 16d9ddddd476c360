/* A set of grids. Each is kept whole, so two are never confused, in 34 bytes and a slot. */
#include "base/buffer.h"
#include "collection/collection.h"
#include "grid/grid.h"

#include <stdlib.h>

enum { BLOCK = 4096, FIRST_SLOTS = 64, MOST_SLOTS = 1 << 30 };

/* Three cells to ten bits. */
typedef struct {
    uint8_t bytes[34];
} packed_grid;

/* A slot is 0, or a grid's number plus one. The bits that no number needs yet hold more of its
 * hash, which settles nearly every comparison without a visit to the grid. */
struct nonet_set {
    nonet_buffer blocks; /* pointers to BLOCK grids each, so that growing copies none */
    uint32_t *slots;
    uint32_t slot_count, count;
};

static packed_grid pack(const nonet_grid *grid) {
    packed_grid packed;
    uint64_t bits = 0;
    int held = 0;
    int size = 0;
#pragma GCC unroll 27
    for (int cell = 0; cell < CELLS; cell += 3) {
        const uint8_t *cells = &grid->cells[cell];
        bits |= (uint64_t)(cells[0] * 100 + cells[1] * 10 + cells[2]) << held;
        for (held += 10; held >= 8; held -= 8, bits >>= 8) {
            packed.bytes[size++] = (uint8_t)bits;
        }
    }
    packed.bytes[size] = (uint8_t)bits;
    return packed;
}

static uint64_t hash_of(const packed_grid *packed) {
    uint64_t words[5] = {0};
    memcpy(words, packed, sizeof *packed);
    uint64_t hash = 0;
    for (int i = 0; i < 5; i++) {
        hash = (hash ^ words[i]) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 32;
    }
    return hash;
}

static packed_grid *member(const nonet_set *set, uint32_t number) {
    assert(number < set->count);
    packed_grid *const *blocks = buffer_items(&set->blocks);
    return &blocks[number / BLOCK][number % BLOCK];
}

static uint32_t tag_of(const nonet_set *set, uint64_t hash) {
    return (uint32_t)(hash >> 32) & ~(set->slot_count - 1);
}

/* The slot that holds the grid, or the free one where it belongs. */
static uint32_t *find_slot(const nonet_set *set, const packed_grid *packed, uint64_t hash) {
    uint32_t mask = set->slot_count - 1;
    assert((set->slot_count & mask) == 0 && set->count < set->slot_count);
    for (uint32_t at = hash & mask;; at = (at + 1) & mask) {
        uint32_t slot = set->slots[at];
        if (!slot || ((slot & ~mask) == tag_of(set, hash) &&
                      memcmp(member(set, (slot & mask) - 1), packed, sizeof *packed) == 0)) {
            return &set->slots[at];
        }
    }
}

static bool resize(nonet_set *set, uint32_t slot_count) {
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots) {
        return false;
    }
    free(set->slots);
    set->slots = slots;
    set->slot_count = slot_count;
    for (uint32_t number = 0; number < set->count; number++) {
        if (number + 16 < set->count) {
            __builtin_prefetch(&slots[hash_of(member(set, number + 16)) & (slot_count - 1)]);
        }
        uint64_t hash = hash_of(member(set, number));
        *find_slot(set, member(set, number), hash) = tag_of(set, hash) | (number + 1);
    }
    return true;
}

static bool add_block(nonet_set *set) {
    void *block = malloc(BLOCK * sizeof(packed_grid));
    void *end = block ? nonet_buffer_extend(&set->blocks, sizeof block) : NULL;
    if (!end) {
        set->blocks.dropped = 0;
        free(block);
        return false;
    }
    memcpy(end, &block, sizeof block);
    return true;
}

nonet_set *nonet_set_create(void) {
    nonet_set *set = calloc(1, sizeof *set);
    if (set && !resize(set, FIRST_SLOTS)) {
        free(set);
        return NULL;
    }
    return set;
}

void nonet_set_free(nonet_set *set) {
    if (!set) {
        return;
    }
    for (uint32_t number = 0; number < set->count; number += BLOCK) {
        free(member(set, number));
    }
    nonet_buffer_free(&set->blocks);
    free(set->slots);
    free(set);
}

size_t nonet_set_size(const nonet_set *set) {
    return set ? set->count : 0;
}

nonet_status nonet_set_add(nonet_set *set, const nonet_grid *grid, size_t *number) {
    if (!set || !grid_is_valid(grid)) {
        return NONET_INVALID;
    }
    packed_grid packed = pack(grid);
    uint64_t hash = hash_of(&packed);
    uint32_t *slot = find_slot(set, &packed, hash);
    if (!*slot && set->count == set->slot_count / 4 * 3) {
        if (set->slot_count == MOST_SLOTS) {
            return NONET_LIMIT;
        }
        if (!resize(set, 2 * set->slot_count)) {
            return NONET_NO_MEMORY;
        }
        slot = find_slot(set, &packed, hash);
    }
    if (!*slot) {
        if (set->count % BLOCK == 0 && !add_block(set)) {
            return NONET_NO_MEMORY;
        }
        *member(set, set->count++) = packed;
        *slot = tag_of(set, hash) | set->count;
    }
    if (number) {
        *number = (*slot & (set->slot_count - 1)) - 1;
    }
    return NONET_OK;
}
