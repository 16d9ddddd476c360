/* Lists the steps of a technique of the catalogue, on a classic board. */
#include "logic/steps/search.h"

void nonet_search_set_puzzle(step_search *search, const nonet_grid *givens) {
    search->givens = filled_cells(givens);
    search->has_proper_givens = nonet_solve(givens, NULL) == NONET_UNIQUE;
}

bool nonet_list_steps(step_search *search, technique_id id, step_visitor *visit, void *context) {
    const technique_info *technique = &nonet_techniques[id];
    bool is_allowed = search->has_proper_givens || technique->family != NONET_FAMILY_UNIQUENESS;
    return nonet_run_lister(search, id, is_allowed ? technique->list : NULL, visit, context);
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
