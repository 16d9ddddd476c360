#include "logic/teacher/teacher.h"

#include "logic/aic/aic.h"

enum { MOST_EFFORT = 12 };

void nonet_teacher_start(teacher_state *teacher, const nonet_position *position,
                         const nonet_grid *solution) {
    nonet_search_set_puzzle(&teacher->search, position);
    teacher->solution = *solution;
    teacher->plan_size = teacher->next = 0;
}

void nonet_teacher_free(teacher_state *teacher) {
    nonet_search_free(&teacher->search);
    nonet_buffer_free(&teacher->options);
    nonet_buffer_free(&teacher->option_steps);
    nonet_pool_free(&teacher->plan);
}

static nonet_status choose_steps(teacher_state *teacher, const logic_board *start) {
    solving_path *trial = &teacher->trial;
    logic_board *board = &trial->board;
    teacher->effort = 0;
    while (board->empty_cells) {
        int empty_cells = board->empty_cells;
        nonet_status status = nonet_choose_step(teacher);
        if (status != NONET_OK) {
            return status == NONET_LIMIT && empty_cells < start->empty_cells ? NONET_OK : status;
        }
        step_draft *draft = nonet_pool_draft(&teacher->plan, teacher->plan_size++);
        if (!draft) {
            return NONET_NO_MEMORY;
        }
        draft->deduction = trial->found;
        if (!nonet_describe(draft, board)) {
            return NONET_NO_MEMORY;
        }
        nonet_path_apply(trial);
        place_all_singles(board);
        if (teacher->effort >= MOST_EFFORT && board->empty_cells < empty_cells) {
            break;
        }
    }
    return NONET_OK;
}

static nonet_status make_plan(teacher_state *teacher, solving_path *path, bool for_hint,
                              bool prunes) {
    solving_path *trial = &teacher->trial;
    *trial = *path;
    teacher->search.board = &trial->board;
    teacher->search.control = &trial->control;
    teacher->plan_size = teacher->next = 0;
    nonet_status status = choose_steps(teacher, &path->board);
    if (status == NONET_OK && prunes) {
        nonet_prune_plan(teacher, &path->board, trial->board.empty_cells);
        if (for_hint) {
            nonet_prune_plan(teacher, &path->board, path->board.empty_cells - 1);
        }
        status = trial->control.status;
    }
    path->control = trial->control;
    teacher->plan_size = status == NONET_OK ? teacher->plan_size : 0;
    return status;
}

typedef struct step_match {
    const found_step *planned;
    const logic_board *board;
    found_step *best;
    bool found;
} step_match;

static bool removes(const found_step *step, int candidate) {
    for (int i = 0; i < step->removal_count; i++) {
        if (step->removals[i] == candidate) {
            return true;
        }
    }
    return false;
}

static bool keep_smallest_match(void *context, const found_step *step) {
    step_match *match = context;
    const found_step *planned = match->planned;
    bool covers = planned->placed == step->placed;
    for (int i = 0; covers && i < planned->removal_count; i++) {
        covers = removes(step, planned->removals[i]) ||
                 !is_candidate(match->board, planned->removals[i]);
    }
    if (covers && (!match->found || step->size < match->best->size)) {
        *match->best = *step;
        match->found = true;
    }
    return true;
}

/* The steps that were left out have left more candidates, so a pattern is looked for afresh, with
 * all that it now removes. */
static bool find_again(teacher_state *teacher, solving_path *path, const found_step *planned) {
    technique_id id = id_of_technique(planned->technique);
    step_match match = {planned, &path->board, &path->found, false};
    teacher->search.board = &path->board;
    teacher->search.control = &path->control;
    return nonet_list_steps(&teacher->search, id, keep_smallest_match, &match) && match.found;
}

static bool find_single(solving_path *path) {
    for (int rung = 0; rung < RUNGS; rung++) {
        if (nonet_scale[rung].names->name && nonet_scale[rung].names->id <= ID_NAKED_SINGLE &&
            nonet_path_try(path, rung)) {
            return true;
        }
    }
    return false;
}

static nonet_status word_found(step_draft *draft, const solving_path *path) {
    draft->deduction = path->found;
    return nonet_describe(draft, &path->board) ? NONET_OK : NONET_NO_MEMORY;
}

/* Whether the board has every candidate that the planned step's own board had. */
static bool has_candidates_of(const logic_board *board, const step_draft *planned) {
    unsigned lost = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        lost |= planned->step.candidates.cells[cell] & ~board->candidates[cell];
    }
    return !lost;
}

/* NONET_LIMIT when the step no longer fits the position. */
static nonet_status take_planned(teacher_state *teacher, solving_path *path, step_draft **draft) {
    step_draft **planned = &drafts_of(&teacher->plan)[teacher->next++];
    const found_step *step = &(*planned)->deduction;
    if (!is_from_scale(step) && id_of_technique(step->technique) < ID_X_CHAIN) {
        return find_again(teacher, path, step) ? word_found(*draft, path) : NONET_LIMIT;
    }
    if (!has_candidates_of(&path->board, *planned)) {
        return NONET_LIMIT;
    }
    path->found = *step;
    if (!is_from_scale(step)) {
        nonet_conclude_again(&path->found, &path->board);
        return word_found(*draft, path);
    }
    step_draft *spare = *draft;
    *draft = *planned;
    *planned = spare;
    nonet_show_position(&(*draft)->step, &path->board);
    return NONET_OK;
}

nonet_status nonet_teacher_next(teacher_state *teacher, solving_path *path, bool for_hint,
                                step_draft **draft) {
    if (find_single(path)) {
        return word_found(*draft, path);
    }
    for (bool prunes = true;;) {
        nonet_status status = teacher->next < teacher->plan_size
                                  ? NONET_OK
                                  : make_plan(teacher, path, for_hint, prunes);
        if (status != NONET_OK) {
            return status;
        }
        status = take_planned(teacher, path, draft);
        if (status != NONET_LIMIT) {
            return status;
        }
        /* A first step always fits a plan that was not pruned. */
        prunes = teacher->next > 1;
        teacher->next = teacher->plan_size;
        if (path->control.status != NONET_OK) {
            return path->control.status;
        }
    }
}
