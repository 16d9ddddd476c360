#include "logic/steps/list.h"

#include <stdlib.h>

static size_t builder_count(const builder_list *list) {
    return list->pointers.size / sizeof(step_builder *);
}

step_builder *nonet_builder_at(builder_list *list, size_t number) {
    if (number == builder_count(list)) {
        step_builder **slot = nonet_buffer_extend(&list->pointers, sizeof(step_builder *));
        if (!slot) {
            list->pointers.dropped = 0;
            return NULL;
        }
        *slot = calloc(1, sizeof(step_builder));
        if (!*slot) {
            list->pointers.size -= sizeof(step_builder *);
            return NULL;
        }
    }
    return builders_of(list)[number];
}

void nonet_builder_list_free(builder_list *list) {
    for (size_t i = 0; i < builder_count(list); i++) {
        nonet_builder_free(builders_of(list)[i]);
    }
    nonet_buffer_free(&list->pointers);
}
