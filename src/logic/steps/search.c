#include "logic/steps/search.h"

#include "base/buffer.h"

void nonet_search_set_puzzle(step_search *search, const nonet_position *position) {
    search->givens = filled_cells(&position->givens);
    search->has_proper_givens = nonet_solve(&position->givens, NULL) == NONET_UNIQUE;
}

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

bool nonet_list_steps(step_search *search, technique_id id, step_visitor *visit, void *context) {
    const technique_info *technique = &nonet_techniques[id];
    search->technique = technique;
    begin_listing(search, visit, context);
    bool is_allowed = search->has_proper_givens || technique->family != NONET_FAMILY_UNIQUENESS;
    if (search_goes_on(search, 2) && technique->list && is_allowed) {
        buffer_clear(&search->held);
        technique->list(search);
        offer_held(search);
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

static bool apply_step(void *board, const found_step *step) {
    nonet_apply(board, step);
    return true;
}

bool nonet_take_all_steps(step_search *search, logic_board *board, technique_id id) {
    const logic_board *own = search->board;
    logic_board before = *board;
    search->board = &before;
    board->changes.digits = 0;
    bool finished = nonet_list_steps(search, id, apply_step, board);
    search->board = own;
    bool changed = board->changes.digits != 0;
    board->changes.digits |= before.changes.digits;
    return finished && changed;
}
