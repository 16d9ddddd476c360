#include "logic/search.h"

void nonet_search_set_puzzle(step_search *search, const nonet_position *position) {
    search->givens = (cell_set){0};
    for (int cell = 0; cell < CELLS; cell++) {
        if (position->givens.cells[cell]) {
            search->givens |= just(cell);
        }
    }
    search->has_proper_givens = nonet_solve(&position->givens, NULL) == NONET_UNIQUE;
}

void nonet_search_free(step_search *search) {
    nonet_buffer_free(&search->locked_sets);
    nonet_buffer_free(&search->scratch);
}

bool nonet_list_steps(step_search *search, technique_id id, step_visitor *visit, void *context) {
    const technique_info *technique = &nonet_techniques[id];
    search->technique = technique;
    search->visit = visit;
    search->context = context;
    search->ended = false;
    bool is_allowed = search->has_proper_givens || technique->family != NONET_FAMILY_UNIQUENESS;
    if (search_goes_on(search, 2) && technique->list && is_allowed) {
        technique->list(search);
    }
    return !search->ended && search->control->status == NONET_OK;
}

static bool keep_first(void *context, const found_step *step) {
    *(found_step *)context = *step;
    return false;
}

bool nonet_first_step(step_search *search, technique_id id, found_step *step) {
    return !nonet_list_steps(search, id, keep_first, step) && search->control->status == NONET_OK;
}
