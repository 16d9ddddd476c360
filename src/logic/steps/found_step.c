#include "logic/steps/found_step.h"

void nonet_apply(logic_board *board, const found_step *step) {
    for (int i = 0; i < step->removal_count; i++) {
        board_remove(board, cell_of(step->removals[i]), digit_of(step->removals[i]));
    }
    if (step->placed != NONE) {
        nonet_board_place(board, cell_of(step->placed), digit_of(step->placed));
    }
}

board_marks nonet_removals_by_cell(const found_step *step) {
    board_marks removals = {0};
    for (int i = 0; i < step->removal_count; i++) {
        removals.cells[cell_of(step->removals[i])] |= 1u << digit_of(step->removals[i]);
    }
    return removals;
}
