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

void nonet_settle(step_search *search, logic_board *board, technique_id end) {
    const logic_board *own = search->board;
    const technique_id *first = nonet_teaching_order + 2; /* after the singles */
    search->board = board;
    place_all_singles(board);
    for (const technique_id *id = first; *id != end && board->empty_cells;) {
        if (take_all(search, board, *id++)) {
            place_all_singles(board);
            id = first;
        }
    }
    search->board = own;
}
