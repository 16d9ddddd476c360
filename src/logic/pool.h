/* A growing array. A failed allocation is remembered, so that callers may check once at the end. */
#ifndef NONET_LOGIC_POOL_H
#define NONET_LOGIC_POOL_H

#include <stdbool.h>
#include <stddef.h>

typedef struct memory_pool {
    void *items;
    size_t used, capacity; /* in bytes */
    bool failed;
} memory_pool;

/* Room for `size` more bytes at the end, or NULL. Earlier items may move. */
void *nonet_pool_extend(memory_pool *pool, size_t size);
void nonet_pool_append(memory_pool *pool, const void *item, size_t size);
void nonet_pool_free(memory_pool *pool);

static inline void pool_clear(memory_pool *pool) {
    pool->used = 0;
    pool->failed = false;
}

#endif
