#include "logic/rating/path.h"

#include "logic/board/position.h"
#include "logic/board/scans.h"

#include <assert.h>

#ifndef NDEBUG
static bool is_second_poll(void *context) {
    return ++*(int *)context > 1;
}

/* Gives up on a long search, since the caller could not stop it. */
static void note_solution(solving_path *path, const nonet_grid *grid,
                          const nonet_candidates *allowed) {
    int polls = 0;
    nonet_stop stop = {is_second_poll, &polls};
    if (nonet_logic_solve(grid, allowed, &stop, &path->solution) != NONET_UNIQUE) {
        path->solution = (nonet_grid){0};
    }
}
#endif

bool nonet_path_keeps_solution(const solving_path *path) {
    for (int cell = 0; cell < CELLS; cell++) {
        if (digit_bit(path->solution.cells[cell]) & ~board_digits_in(&path->board, cell)) {
            return false;
        }
    }
    return true;
}

bool nonet_path_start(solving_path *path, const nonet_grid *grid, const nonet_candidates *allowed) {
#ifndef NDEBUG
    note_solution(path, grid, allowed);
#endif
    path->in_order = path->is_guided = path->knows_subsets = false;
    path->rungs_tried = 0;
    path->lone_marks = (cell_set){0};
    for (int cell = 0; allowed && cell < CELLS; cell++) {
        if (member_count(allowed->cells[cell]) == 1) {
            path->lone_marks |= just(cell);
        }
    }
    return nonet_board_load(&path->board, grid, allowed);
}

/* Returns whether anything is left to look at. */
static bool keep_to_subsets(solving_path *path, board_changes *unseen) {
    if (!path->knows_subsets) {
        path->subsets = best_scans()->find_subsets(&path->board, &path->guide);
        path->knows_subsets = true;
    }
    unseen->units &= path->subsets.units;
    unseen->digits &= path->subsets.digits;
    return unseen->units || unseen->digits;
}

bool nonet_path_try(solving_path *path, int number) {
    board_changes *changes = &path->board.changes;
    if (changes->digits) {
        for (board_changes *unseen = path->unseen; unseen < path->unseen + path->rungs_tried;
             unseen++) {
            unseen->cells |= changes->cells;
            unseen->units |= changes->units;
            unseen->digits |= changes->digits;
        }
        *changes = (board_changes){0};
        path->knows_subsets = false;
    }
    while (path->rungs_tried <= number) {
        path->unseen[path->rungs_tried++] = everything_changed(&path->board);
    }
    const scale_rung *rung = &nonet_scale[number];
    if (rung->is_subset && path->is_guided && !keep_to_subsets(path, &path->unseen[number])) {
        return false;
    }
    found_step *found = &path->found;
    found->describe = rung->describe;
    found->variant = 0;
    found->rating = rung->rating;
    found->placed = NONE;
    found->removal_count = 0;
    finder_input input = {.board = &path->board,
                          .unseen = &path->unseen[number],
                          .size = rung->size,
                          .lone_marks = path->lone_marks,
                          .in_order = path->in_order,
                          .control = &path->control,
                          .guide = path->is_guided ? &path->guide : NULL};
    if (rung->find(&input, found)) {
        found->name = rung->names[found->variant].name;
        found->technique = &nonet_techniques[rung->names[found->variant].id];
        return true;
    }
    bool finished = path->control.status == NONET_OK;
    path->unseen[number] = finished ? (board_changes){0} : everything_changed(&path->board);
    return false;
}

nonet_status nonet_path_next(solving_path *path, bool for_hint) {
    for (int number = 0; number < RUNGS; number++) {
        const scale_rung *rung = &nonet_scale[number];
        if (rung->rating >= FIRST_CHAIN_RATING && stop_requested(path->control.stop)) {
            return NONET_STOPPED;
        }
        if ((for_hint || !rung->hints_only) && nonet_path_try(path, number)) {
            return NONET_OK;
        }
        if (path->control.status != NONET_OK) {
            return path->control.status;
        }
    }
    return NONET_LIMIT;
}

void nonet_path_apply(solving_path *path) {
    nonet_apply(&path->board, &path->found);
    assert(nonet_path_keeps_solution(path) && nonet_board_is_consistent(&path->board));
}
