#include "logic/path.h"

bool nonet_path_start(solving_path *path, const nonet_grid *grid, const nonet_candidates *allowed) {
    path->marked = (cell_set){0};
    for (int cell = 0; allowed && cell < CELLS; cell++) {
        if (member_count(allowed->cells[cell]) == 1) {
            path->marked |= just(cell);
        }
    }
    return nonet_board_load(&path->board, grid, allowed);
}

bool nonet_path_try(solving_path *path, int row) {
    board_changes *changes = &path->board.changes;
    if (changes->digits) {
        for (board_changes *unseen = path->unseen; unseen < path->unseen + TECHNIQUES; unseen++) {
            unseen->cells |= changes->cells;
            unseen->units |= changes->units;
            unseen->digits |= changes->digits;
        }
        *changes = (board_changes){0};
    }
    const technique_info *technique = &nonet_techniques[row];
    found_step *found = &path->found;
    found->technique = technique;
    found->variant = 0;
    found->rating = technique->rating;
    found->placed = NONE;
    found->removal_count = 0;
    technique_input search = {.board = &path->board,
                              .unseen = &path->unseen[row],
                              .size = technique->size,
                              .marked = path->marked,
                              .effort = &path->effort};
    if (technique->find(&search, found)) {
        return true;
    }
    bool finished = path->effort.status == NONET_OK;
    path->unseen[row] = finished ? (board_changes){0} : everything_changed();
    return false;
}

nonet_status nonet_path_next(solving_path *path, bool for_hint) {
    for (int row = 0; row < TECHNIQUES; row++) {
        const technique_info *technique = &nonet_techniques[row];
        if (technique->rating >= FIRST_CHAIN_RATING && stop_requested(path->effort.stop)) {
            return NONET_STOPPED;
        }
        if ((for_hint || !technique->hints_only) && nonet_path_try(path, row)) {
            return NONET_OK;
        }
        if (path->effort.status != NONET_OK) {
            return path->effort.status;
        }
    }
    return NONET_LIMIT;
}

void nonet_apply(logic_board *board, const found_step *deduction) {
    for (int i = 0; i < deduction->removal_count; i++) {
        board_remove(board, cell_of(deduction->removals[i]), digit_of(deduction->removals[i]));
    }
    if (deduction->placed != NONE) {
        nonet_board_place(board, cell_of(deduction->placed), digit_of(deduction->placed));
    }
}
