/* Looking ahead: where a position leads, without the steps that take it there. */
#include "logic/teacher/teacher.h"

typedef struct gathered_losses {
    uint16_t digits[CELLS];
    cell_set cells;
    const logic_board *board;
} gathered_losses;

static bool gather(void *context, const found_step *step) {
    gathered_losses *losses = context;
    for (int i = 0; i < step->removal_count; i++) {
        losses->digits[cell_of(step->removals[i])] |= 1u << digit_of(step->removals[i]);
        losses->cells |= just(cell_of(step->removals[i]));
    }
    if (step->placed != NONE) {
        int cell = cell_of(step->placed);
        losses->digits[cell] |= losses->board->candidates[cell] & ~(1u << digit_of(step->placed));
        losses->cells |= just(cell);
    }
    return true;
}

/* All of a technique's steps hold in the same position, so they can be taken at once. */
static bool take_all(step_search *search, logic_board *board, technique_id id) {
    gathered_losses losses = {.board = board};
    nonet_list_steps(search, id, gather, &losses);
    for (cell_set cells = losses.cells; any_cell(cells);) {
        int cell = take_cell(&cells);
        for (unsigned digits = losses.digits[cell]; digits;) {
            board_remove(board, cell, take_first(&digits));
        }
    }
    return any_cell(losses.cells);
}

static bool take_easiest(step_search *search, logic_board *board, teaching_tier last) {
    for (teaching_tier tier = BASIC; tier <= last; tier++) {
        for (const technique_id *id = nonet_teaching_order[tier]; *id != TECHNIQUES; id++) {
            if (take_all(search, board, *id)) {
                return true;
            }
        }
    }
    return false;
}

void nonet_settle(step_search *search, logic_board *board, teaching_tier last) {
    const logic_board *own = search->board;
    search->board = board;
    do {
        place_all_singles(board);
    } while (board->empty_cells && take_easiest(search, board, last));
    search->board = own;
}
