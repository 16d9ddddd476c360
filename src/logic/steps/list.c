#include "logic/steps/list.h"

#include <stdlib.h>

static size_t draft_count(const draft_list *list) {
    return list->pointers.size / sizeof(step_draft *);
}

step_draft *nonet_draft_at(draft_list *list, size_t number) {
    if (number == draft_count(list)) {
        step_draft **slot = nonet_buffer_extend(&list->pointers, sizeof(step_draft *));
        if (!slot) {
            list->pointers.dropped = 0;
            return NULL;
        }
        *slot = calloc(1, sizeof(step_draft));
        if (!*slot) {
            list->pointers.size -= sizeof(step_draft *);
            return NULL;
        }
    }
    return drafts_of(list)[number];
}

void nonet_draft_list_free(draft_list *list) {
    for (size_t i = 0; i < draft_count(list); i++) {
        nonet_draft_free(drafts_of(list)[i]);
    }
    nonet_buffer_free(&list->pointers);
}
