#ifndef NONET_LOGIC_STEPS_POOL_H
#define NONET_LOGIC_STEPS_POOL_H

#include "logic/steps/draft.h"

/* Drafts that keep their addresses and their memory from one use to the next. */
typedef struct draft_pool {
    nonet_buffer pointers;
} draft_pool;

static inline step_draft **drafts_of(const draft_pool *pool) {
    return buffer_items(&pool->pointers);
}

/* Draft `number`, which is at most one past the last so far. NULL when memory runs out. */
step_draft *nonet_pool_draft(draft_pool *pool, size_t number);
void nonet_pool_free(draft_pool *pool);

#endif
