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
    nonet_set *pieces; /* of keys; NULL until there is one */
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
    nonet_set_free(set->pieces);
    nonet_buffer_free(&set->blocks);
    free(set->slots);
    free(set);
}

size_t nonet_set_size(const nonet_set *set) {
    return set ? set->count : 0;
}

static inline nonet_status add_packed(nonet_set *set, packed_grid packed, size_t *number) {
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

nonet_status nonet_set_add(nonet_set *set, const nonet_grid *grid, size_t *number) {
    return set && grid_is_valid(grid) ? add_packed(set, pack(grid), number) : NONET_INVALID;
}

/* A key is too long to be a member, so it is cut into pieces. Each piece is a member of `pieces`
 * together with `link`, one more than the number of the piece before it. So the number of a key's
 * last piece tells it from every other key. */
enum { LINK = sizeof(uint32_t), ROOM = sizeof(packed_grid) - LINK };

static packed_grid piece_of(const nonet_buffer *key, size_t at, uint32_t link) {
    packed_grid piece = {0};
    memcpy(piece.bytes, &link, LINK);
    memcpy(piece.bytes + LINK, key->bytes + at, key->size - at < ROOM ? key->size - at : ROOM);
    return piece;
}

/* The member that stands for a key. No grid has the top bits of its last byte set. */
static packed_grid whole_of(const nonet_buffer *key, uint32_t link) {
    packed_grid whole = {.bytes[sizeof whole - 1] = UINT8_MAX};
    memcpy(whole.bytes, (uint32_t[]){link, (uint32_t)key->size}, 2 * sizeof link);
    return whole;
}

nonet_status nonet_set_add_key(nonet_set *set, const nonet_buffer *key, size_t *number) {
    set->pieces = set->pieces ? set->pieces : nonet_set_create();
    nonet_status status = set->pieces && !buffer_failed(key) ? NONET_OK : NONET_NO_MEMORY;
    uint32_t link = 0;
    for (size_t at = 0; at < key->size && status == NONET_OK; at += ROOM) {
        status = add_packed(set->pieces, piece_of(key, at, link), number);
        link = (uint32_t)*number + 1;
    }
    return status == NONET_OK ? add_packed(set, whole_of(key, link), number) : status;
}

/* One more than a member's number, or 0 for a stranger. */
static uint32_t link_to(const nonet_set *set, packed_grid packed) {
    return set ? *find_slot(set, &packed, hash_of(&packed)) & (set->slot_count - 1) : 0;
}

bool nonet_set_find_key(const nonet_set *set, const nonet_buffer *key, size_t *number) {
    uint32_t link = 0;
    for (size_t at = 0; at < key->size && (at == 0 || link); at += ROOM) {
        link = link_to(set->pieces, piece_of(key, at, link));
    }
    link = link ? link_to(set, whole_of(key, link)) : 0;
    *number = (size_t)link - 1;
    return link != 0;
}
