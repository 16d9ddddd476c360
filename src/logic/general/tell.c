/* Works back from a plan's single, keeping each step that removes something which a kept one needs
 * gone. The kept steps are then worded in the position that they alone leave. */
#include "logic/general/workspace.h"

#include "logic/aic/wording.h"

static size_t told_count(const general_logic *self) {
    return self->steps.size / sizeof(nonet_step *);
}

/* In the builder that the next step will have. */
static step_builder *build(general_logic *self, const found_step *step, const logic_board *board) {
    step_builder *builder = nonet_builder_at(&self->builders, told_count(self));
    nonet_use_links(self, board,
                    step->describe == nonet_describe_aic ||
                        (step->technique == &nonet_techniques[ID_PEER_POINTING] &&
                         step->rating == FAR_POINTING_RATING));
    if (!builder || !nonet_build_step(builder, step, board)) {
        self->control.status = NONET_NO_MEMORY;
        builder = NULL;
    }
    nonet_use_links(self, board, false);
    return builder;
}

step_builder *nonet_tell_step(general_logic *self, const found_step *step) {
    step_builder *builder = build(self, step, &self->board);
    if (builder) {
        buffer_add(&self->steps, &(nonet_step *){&builder->step}, sizeof(nonet_step *));
    }
    self->control.status = buffer_failed(&self->steps) ? NONET_NO_MEMORY : self->control.status;
    return builder;
}

static bool has(const board_marks *marks, int candidate) {
    return marks->cells[cell_of(candidate)] >> digit_of(candidate) & 1;
}

static int count_among(const found_step *step, const board_marks *marks) {
    int count = 0;
    for (int i = 0; i < step->removal_count; i++) {
        count += has(marks, step->removals[i]);
    }
    return count;
}

static void set_all(logic_board *board, int cell, unsigned digits, bool is_candidate) {
    while (digits) {
        nonet_board_set(board, cell, take_first(&digits), is_candidate);
    }
}

static void need_pattern(general_logic *self, const found_step *step, board_marks *needed) {
    const step_builder *builder = build(self, step, &self->trial);
    for (int cell = 0; builder && cell < board_cell_count(&self->trial); cell++) {
        needed->cells[cell] |= builder->needs_gone.cells[cell];
    }
}

/* A clue's step looks at every candidate of its cells, but few of those that are gone matter. So
 * each earlier step's removals are put back, a cell at a time, to see whether the result stands. */
static void need_clue(general_logic *self, size_t index, board_marks *needed) {
    logic_board *board = &self->trial;
    found_step again = steps_in(&self->plan)[index];
    board_marks wanted = nonet_removals_by_cell(&again);
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        wanted.cells[cell] &= needed->cells[cell];
    }
    int count = count_among(&again, &wanted);
    cell_set cells = nonet_conclude_clue_step(&again, board);
    board_marks restored = {0};
    for (size_t earlier = index; earlier-- > 0;) {
        const found_step *step = &steps_in(&self->plan)[earlier];
        for (int i = 0; i < step->removal_count;) {
            int cell = cell_of(step->removals[i]);
            unsigned digits = 0;
            for (; i < step->removal_count && cell_of(step->removals[i]) == cell; i++) {
                digits |= 1u << digit_of(step->removals[i]) & ~needed->cells[cell];
            }
            if (!digits || !has_cell(cells, cell)) {
                continue;
            }
            set_all(board, cell, digits, true);
            nonet_conclude_clue_step(&again, board);
            bool stands = count_among(&again, &wanted) == count;
            (stands ? &restored : needed)->cells[cell] |= digits;
            set_all(board, cell, stands ? 0 : digits, false);
        }
    }
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        set_all(board, cell, restored.cells[cell], false);
    }
}

/* Sets the `size` of each step that is not needed to 0, and winds `trial` back to the start. */
static void mark_needed(general_logic *self, board_marks *needed) {
    if (steps_in(&self->plan)[step_count(&self->plan) - 1].placed == NONE) {
        need_pattern(self, &self->single, needed);
    } else {
        needed->cells[cell_of(self->single.placed)] = ~(1u << digit_of(self->single.placed));
    }
    for (size_t index = step_count(&self->plan); index-- > 0;) {
        found_step *step = &steps_in(&self->plan)[index];
        for (int i = 0; i < step->removal_count; i++) {
            nonet_board_set(&self->trial, cell_of(step->removals[i]), digit_of(step->removals[i]),
                            true);
        }
        if (!count_among(step, needed)) {
            step->size = 0;
        } else if (is_clue_step(step)) {
            need_clue(self, index, needed);
        } else {
            need_pattern(self, step, needed);
        }
    }
}

/* Tells a step with all that it now removes. False if it has lost some of its needed removals, as
 * a clue may when more candidates leave it too many ways to try. */
static bool tell_planned(general_logic *self, const found_step *planned,
                         const board_marks *needed) {
    found_step step = *planned;
    int count = 0;
    for (int i = 0; i < step.removal_count; i++) {
        step.removals[count] = step.removals[i];
        count += is_candidate(&self->board, step.removals[i]);
    }
    step.removal_count = count;
    if (is_clue_step(&step) && count) {
        nonet_conclude_clue_step(&step, &self->board);
    }
    if (step.placed != NONE) {
        int cell = cell_of(step.placed);
        unsigned left = self->board.candidates[cell] & ~nonet_removals_by_cell(&step).cells[cell];
        if (rest_of(left)) {
            return false;
        }
        step.removal_count = 0;
    }
    if ((step.removal_count || step.placed != NONE) && nonet_tell_step(self, &step)) {
        nonet_apply(&self->board, &step);
    }
    for (int i = 0; i < planned->removal_count; i++) {
        if (has(needed, planned->removals[i]) && is_candidate(&self->board, planned->removals[i])) {
            return false;
        }
    }
    return true;
}

/* A clue that leaves a cell one candidate places it, with no naked single to follow. */
static void merge_last_step(general_logic *self) {
    size_t count = step_count(&self->plan);
    found_step *last = count ? &steps_in(&self->plan)[count - 1] : NULL;
    int cell = cell_of(self->single.placed);
    if (!last || !is_clue_step(last) || rest_of(self->trial.candidates[cell]) ||
        is_around_clue(last) || !nonet_removals_by_cell(last).cells[cell]) {
        return;
    }
    last->placed = self->single.placed;
}

nonet_status nonet_tell_plan(general_logic *self) {
    board_marks needed = {0};
    const found_step *plan = steps_in(&self->plan);
    size_t count = step_count(&self->plan);
    size_t told = self->steps.size;
    if (count) {
        merge_last_step(self);
        mark_needed(self, &needed);
    }
    bool holds = true;
    for (size_t i = 0; i < count && holds; i++) {
        holds = !plan[i].size || tell_planned(self, &plan[i], &needed);
    }
    if (!holds) {
        self->board = self->trial;
        self->steps.size = told;
        steps_in(&self->plan)[count - 1].placed = NONE;
        for (size_t i = 0; i < count && nonet_tell_step(self, &plan[i]); i++) {
            nonet_apply(&self->board, &plan[i]);
        }
    }
    if (is_candidate(&self->board, self->single.placed) && nonet_tell_step(self, &self->single)) {
        nonet_apply(&self->board, &self->single);
    }
    assert(nonet_board_is_consistent(&self->board));
    return self->control.status;
}
