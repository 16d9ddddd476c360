/* The steps that a rating or the teacher takes, in words: one at a time, or all at once. */
#include "logic/calls/workspace.h"
#include "logic/logic.h"

nonet_status nonet_begin_explanation(nonet_logic *logic, const nonet_position *position,
                                     const nonet_logic_options *options) {
    if (!nonet_logic_begin_wording(logic, position, options)) {
        return NONET_INVALID;
    }
    if (nonet_has_excluded_entry(position)) {
        return NONET_UNSOLVABLE;
    }
    nonet_grid grid;
    nonet_position_grid(position, &grid);
    nonet_candidates sets;
    const nonet_candidates *allowed =
        nonet_allowed_digits(&position->excluded, &position->eliminated, &sets);
    nonet_grid solution;
    nonet_status verdict = nonet_logic_solve(&grid, allowed, logic->path.control.stop, &solution);
    if (verdict == NONET_UNIQUE) {
        logic->explaining = nonet_path_start(&logic->path, &grid, allowed);
    }
    if (verdict == NONET_UNIQUE && logic->teaches) {
        nonet_teacher_start(&logic->teacher, position, &solution);
    }
    return verdict;
}

/* Finds and applies the next step, which becomes the workspace's builder `number`. */
static nonet_status take_step(nonet_logic *logic, size_t number, const nonet_step **step) {
    nonet_status status = nonet_logic_step(logic, number, false);
    if (status == NONET_OK) {
        *step = &builders_of(&logic->builders)[number]->step;
    }
    return status;
}

nonet_status nonet_explain_next(nonet_logic *logic, const nonet_stop *stop,
                                const nonet_step **step) {
    *step = NULL;
    if (!logic->explaining) {
        return NONET_INVALID;
    }
    nonet_logic_begin(logic, stop, true);
    logic->explaining = true;
    return logic->path.board.empty_cells ? take_step(logic, 0, step) : NONET_OK;
}

nonet_status nonet_explain(nonet_logic *logic, const nonet_position *position,
                           const nonet_logic_options *options,
                           const nonet_explanation **explanation) {
    if (!explanation) {
        return NONET_INVALID;
    }
    *explanation = NULL;
    nonet_status status = nonet_begin_explanation(logic, position, options);
    if (status != NONET_OK && status != NONET_STOPPED) {
        return status;
    }
    logic->explaining = false;
    buffer_clear(&logic->steps);
    size_t count = 0;
    while (status == NONET_OK && logic->path.board.empty_cells) {
        const nonet_step *step = NULL;
        status = take_step(logic, count, &step);
        if (step) {
            buffer_add(&logic->steps, &step, sizeof(nonet_step *));
            count++;
        }
    }
    if (status == NONET_NO_MEMORY || buffer_failed(&logic->steps)) {
        return NONET_NO_MEMORY;
    }
    logic->explanation =
        (nonet_explanation){.steps = buffer_items(&logic->steps), .step_count = count};
    *explanation = &logic->explanation;
    return status;
}
