#ifndef NONET_LOGIC_STEPS_LIST_H
#define NONET_LOGIC_STEPS_LIST_H

#include "logic/steps/builder.h"

/* Builders that keep their addresses and their memory from one use to the next. */
typedef struct builder_list {
    nonet_buffer pointers;
} builder_list;

static inline step_builder **builders_of(const builder_list *list) {
    return buffer_items(&list->pointers);
}

/* Builder `number`, which is at most one past the last so far. NULL when memory runs out. */
step_builder *nonet_builder_at(builder_list *list, size_t number);
void nonet_builder_list_free(builder_list *list);

/* Moves the last of some steps back, to just after all those that rate no higher. */
static inline void sort_in_last(const nonet_step **steps, size_t count) {
    const nonet_step *last = steps[count - 1];
    size_t place = count - 1;
    for (; place > 0 && steps[place - 1]->rating > last->rating; place--) {
        steps[place] = steps[place - 1];
    }
    steps[place] = last;
}

#endif
