#ifndef NONET_LOGIC_STEPS_LIST_H
#define NONET_LOGIC_STEPS_LIST_H

#include "logic/steps/draft.h"

/* Drafts that keep their addresses and their memory from one use to the next. */
typedef struct draft_list {
    nonet_buffer pointers;
} draft_list;

static inline step_draft **drafts_of(const draft_list *list) {
    return buffer_items(&list->pointers);
}

/* Draft `number`, which is at most one past the last so far. NULL when memory runs out. */
step_draft *nonet_draft_at(draft_list *list, size_t number);
void nonet_draft_list_free(draft_list *list);

#endif
