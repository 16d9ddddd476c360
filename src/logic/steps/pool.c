#include "logic/steps/pool.h"

#include <stdlib.h>

static size_t draft_count(const draft_pool *pool) {
    return pool->pointers.size / sizeof(step_draft *);
}

step_draft *nonet_pool_draft(draft_pool *pool, size_t number) {
    if (number == draft_count(pool)) {
        step_draft **slot = nonet_buffer_extend(&pool->pointers, sizeof(step_draft *));
        if (!slot) {
            pool->pointers.dropped = 0;
            return NULL;
        }
        *slot = calloc(1, sizeof(step_draft));
        if (!*slot) {
            pool->pointers.size -= sizeof(step_draft *);
            return NULL;
        }
    }
    return drafts_of(pool)[number];
}

void nonet_pool_free(draft_pool *pool) {
    for (size_t i = 0; i < draft_count(pool); i++) {
        nonet_draft_free(drafts_of(pool)[i]);
    }
    nonet_buffer_free(&pool->pointers);
}
