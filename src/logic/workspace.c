#include "logic/workspace.h"

#include "base/options.h"

#include <stdlib.h>

nonet_logic *nonet_logic_create(void) {
    return calloc(1, sizeof(nonet_logic));
}

void nonet_logic_free(nonet_logic *logic) {
    if (!logic) {
        return;
    }
    step_draft **drafts = buffer_items(&logic->drafts);
    for (size_t i = 0; i < logic->drafts.size / sizeof(step_draft *); i++) {
        nonet_draft_free(drafts[i]);
    }
    nonet_buffer_free(&logic->drafts);
    nonet_buffer_free(&logic->steps);
    nonet_buffer_free(&logic->mistake_text);
    nonet_control_free(&logic->path.control);
    free(logic);
}

void nonet_logic_begin(nonet_logic *logic, const nonet_stop *stop, bool wants_words) {
    search_control *control = &logic->path.control;
    *control = (search_control){.stop = stop, .wants_facts = wants_words, .layer = control->layer};
    logic->explaining = false;
}

bool nonet_logic_accept(nonet_logic *logic, const nonet_position *position,
                        const nonet_logic_options *options) {
    nonet_logic_options chosen;
    if (!logic) {
        return false;
    }
    size_t first_size = offsetof(nonet_logic_options, stop) + sizeof(void *);
    bool is_valid = copy_options(&chosen, sizeof chosen, options, first_size);
    nonet_logic_begin(logic, chosen.stop, true);
    return is_valid && position_is_valid(position);
}

step_draft *nonet_logic_draft(nonet_logic *logic, size_t number) {
    if (number == logic->drafts.size / sizeof(step_draft *)) {
        step_draft **slot = nonet_buffer_extend(&logic->drafts, sizeof(step_draft *));
        if (!slot) {
            logic->drafts.dropped = 0;
            return NULL;
        }
        *slot = calloc(1, sizeof(step_draft));
        if (!*slot) {
            logic->drafts.size -= sizeof(step_draft *);
            return NULL;
        }
    }
    step_draft *draft = ((step_draft **)buffer_items(&logic->drafts))[number];
    draft->deduction = logic->path.found;
    return nonet_describe(draft, &logic->path.board) ? draft : NULL;
}
