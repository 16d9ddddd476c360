#include "logic/steps/search.h"

#include "base/buffer.h"

void nonet_search_free(step_search *search) {
    nonet_buffer_free(&search->locked_sets);
    nonet_buffer_free(&search->scratch);
    nonet_buffer_free(&search->held);
}

static bool have_same_result(const found_step *a, const found_step *b) {
    return a->removal_count == b->removal_count && a->placed == b->placed &&
           memcmp(a->removals, b->removals, a->removal_count * sizeof *a->removals) == 0;
}

void nonet_hold_step(step_search *search) {
    const found_step *step = &search->step;
    if (!step->removal_count && step->placed == NONE) {
        return;
    }
    found_step *held = buffer_items(&search->held);
    for (size_t i = 0; i < search->held.size / sizeof *held; i++) {
        if (have_same_result(&held[i], step)) {
            if (step->size < held[i].size) {
                held[i] = *step;
            }
            return;
        }
    }
    buffer_add(&search->held, step, sizeof *step);
    if (buffer_failed(&search->held)) {
        search->control->status = NONET_NO_MEMORY;
    }
}

static void offer_held(step_search *search) {
    const found_step *held = buffer_items(&search->held);
    size_t count = search->held.size / sizeof *held;
    size_t offered = 0;
    for (int size = 0; offered < count && search_goes_on(search, 0); size++) {
        for (size_t i = 0; i < count && !search->ended; i++) {
            if (held[i].size == size) {
                search->ended = !search->visit(search->context, &held[i]);
                offered++;
            }
        }
    }
}

bool nonet_run_lister(step_search *search, technique_id id, step_lister *list, step_visitor *visit,
                      void *context) {
    search->technique = &nonet_techniques[id];
    begin_listing(search, visit, context);
    if (search_goes_on(search, 2) && list) {
        buffer_clear(&search->held);
        list(search);
        offer_held(search);
    }
    return !search->ended && search->control->status == NONET_OK;
}
