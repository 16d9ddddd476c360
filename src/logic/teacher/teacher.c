#include "logic/teacher/teacher.h"

#include "logic/aic/aic.h"
#include "logic/chains/finders.h"

/* A plan ends at the first digit after this many hard choices. After twice as many, it makes do
 * with the digits that it has. This keeps a hint quick in a very hard puzzle. */
enum { MOST_HARD_CHOICES = 12 };

void nonet_teacher_start(teacher_state *teacher, const nonet_position *position,
                         const board_grid *solution) {
    teacher->givens = position->givens;
    teacher->knows_givens = false;
    teacher->solution = *solution;
    teacher->plan_size = teacher->next = 0;
    teacher->is_planning = false;
}

void nonet_teacher_free(teacher_state *teacher) {
    nonet_search_free(&teacher->search);
    nonet_buffer_free(&teacher->options);
    nonet_buffer_free(&teacher->option_steps);
    nonet_builder_list_free(&teacher->plan);
}

static nonet_status word_found(step_builder *builder, const solving_path *path) {
    return nonet_build_step(builder, &path->found, &path->board) ? NONET_OK : NONET_NO_MEMORY;
}

static void describe_with_conclusion(step_builder *builder, const found_step *step) {
    nonet_write_conclusion(&builder->text, step);
    nonet_say(&builder->text, "\n");
    nonet_describe_scale_chain(builder, step);
}

/* The last resort, which may take seconds and does not look ahead. */
static nonet_status ask_scale(teacher_state *teacher) {
    solving_path *trial = &teacher->trial;
    teacher->hard_choices = MOST_HARD_CHOICES;
    for (int number = 0; number < RUNGS && trial->control.status == NONET_OK; number++) {
        if (nonet_path_try(trial, number) &&
            (teacher->search.has_proper_givens ||
             trial->found.technique->family != NONET_FAMILY_UNIQUENESS)) {
            trial->found.size = 0;
            if (trial->found.describe == nonet_describe_scale_chain) {
                trial->found.describe = describe_with_conclusion;
            }
            return NONET_OK;
        }
    }
    return trial->control.status == NONET_OK ? NONET_LIMIT : trial->control.status;
}

static bool add_to_plan(teacher_state *teacher) {
    solving_path *trial = &teacher->trial;
    step_builder *builder = nonet_builder_at(&teacher->plan, teacher->plan_size);
    if (!builder || word_found(builder, trial) != NONET_OK) {
        return false;
    }
    teacher->plan_size++;
    nonet_path_apply(trial);
    place_all_singles(&trial->board);
    return true;
}

static nonet_status choose_steps(teacher_state *teacher, const logic_board *start) {
    const logic_board *board = &teacher->trial.board;
    for (int empty_before = board->empty_cells; board->empty_cells;) {
        bool has_digit = board->empty_cells < start->empty_cells;
        int most = board->empty_cells < empty_before ? MOST_HARD_CHOICES : 2 * MOST_HARD_CHOICES;
        if (has_digit && teacher->hard_choices >= most) {
            break;
        }
        empty_before = board->empty_cells;
        nonet_status status = nonet_choose_step(teacher);
        if (status == NONET_LIMIT && has_digit) {
            break;
        }
        status = status == NONET_LIMIT ? ask_scale(teacher) : status;
        if (status != NONET_OK) {
            return status;
        }
        if (!add_to_plan(teacher)) {
            return NONET_NO_MEMORY;
        }
    }
    return NONET_OK;
}

/* After a stop, it goes on from the steps that it had chosen. */
static nonet_status make_plan(teacher_state *teacher, solving_path *path, bool for_hint,
                              bool prunes) {
    solving_path *trial = &teacher->trial;
    if (!teacher->knows_givens) {
        nonet_search_set_puzzle(&teacher->search, &teacher->givens);
        teacher->knows_givens = true;
    }
    if (!teacher->is_planning) {
        *trial = *path;
        teacher->plan_size = teacher->next = 0;
        teacher->hard_choices = 0;
    }
    trial->control = path->control;
    teacher->search.board = &trial->board;
    teacher->search.control = &trial->control;
    nonet_status status = choose_steps(teacher, &path->board);
    teacher->is_planning = status != NONET_OK;
    if (status == NONET_OK && prunes) {
        nonet_prune_plan(teacher, &path->board, trial->board.empty_cells);
        if (for_hint) {
            nonet_prune_plan(teacher, &path->board, path->board.empty_cells - 1);
        }
        /* A plan that is half pruned would make the path depend on when the stop came. */
        status = trial->control.status;
        teacher->plan_size = status == NONET_OK ? teacher->plan_size : 0;
    }
    path->control = trial->control;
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
    for (int number = 0; number < RUNGS; number++) {
        if (nonet_scale[number].names->name && nonet_scale[number].names->id <= ID_NAKED_SINGLE &&
            nonet_path_try(path, number)) {
            return true;
        }
    }
    return false;
}

/* Whether the board has every candidate that the planned step's own board had. */
static bool has_candidates_of(const logic_board *board, const step_builder *planned) {
    unsigned lost = 0;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        lost |= planned->candidates[cell] & ~board->candidates[cell];
    }
    return !lost;
}

/* NONET_LIMIT when the step no longer fits the position. */
static nonet_status take_planned(teacher_state *teacher, solving_path *path,
                                 step_builder **builder) {
    step_builder **planned = &builders_of(&teacher->plan)[teacher->next++];
    const found_step *step = &(*planned)->found;
    if (!is_from_scale(step) && id_of_technique(step->technique) < ID_X_CHAIN) {
        return find_again(teacher, path, step) ? word_found(*builder, path) : NONET_LIMIT;
    }
    if (!has_candidates_of(&path->board, *planned)) {
        return NONET_LIMIT;
    }
    path->found = *step;
    if (!is_from_scale(step)) {
        nonet_conclude_again(&path->found, &path->board);
        return word_found(*builder, path);
    }
    step_builder *spare = *builder;
    *builder = *planned;
    *planned = spare;
    nonet_show_position(*builder, &path->board);
    return NONET_OK;
}

nonet_status nonet_teacher_next(teacher_state *teacher, solving_path *path, bool for_hint,
                                step_builder **builder) {
    if (find_single(path)) {
        return word_found(*builder, path);
    }
    for (bool prunes = true;;) {
        nonet_status status = !teacher->is_planning && teacher->next < teacher->plan_size
                                  ? NONET_OK
                                  : make_plan(teacher, path, for_hint, prunes);
        if (status != NONET_OK) {
            return status;
        }
        status = take_planned(teacher, path, builder);
        if (status != NONET_LIMIT) {
            return status;
        }
        if (path->control.status != NONET_OK) {
            teacher->next--;
            return path->control.status;
        }
        /* A first step always fits a plan that was not pruned. */
        prunes = teacher->next > 1;
        teacher->next = teacher->plan_size;
    }
}
