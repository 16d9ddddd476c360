#include "logic/pool.h"

#include <stdlib.h>
#include <string.h>

void *nonet_pool_extend(memory_pool *pool, size_t size) {
    if (pool->failed) {
        return NULL;
    }
    if (!pool->items || size > pool->capacity - pool->used) {
        size_t capacity = pool->used + pool->used / 2 + size + 256;
        void *items = realloc(pool->items, capacity);
        if (!items) {
            pool->failed = true;
            return NULL;
        }
        pool->items = items;
        pool->capacity = capacity;
    }
    void *end = (char *)pool->items + pool->used;
    pool->used += size;
    return end;
}

void nonet_pool_append(memory_pool *pool, const void *item, size_t size) {
    void *end = nonet_pool_extend(pool, size);
    if (end && size) {
        memcpy(end, item, size);
    }
}

void nonet_pool_free(memory_pool *pool) {
    free(pool->items);
    *pool = (memory_pool){0};
}
