/* Hints: the player's mistakes, or else the steps that the next digit needs. */
#include "logic/calls/workspace.h"
#include "logic/logic.h"

static bool removes_any(const nonet_step *step, const nonet_candidates *needed) {
    for (size_t i = 0; i < step->elimination_count; i++) {
        if (needed->cells[step->eliminations[i].cell] & digit_bit(step->eliminations[i].digit)) {
            return true;
        }
    }
    return false;
}

/* Works back from the digit, keeping each step that removes something which a kept one needs gone.
 * Moves those to the end, in order, and returns where they start. */
static size_t keep_needed(step_builder **builders, size_t count) {
    nonet_candidates needed = {0};
    size_t first = count;
    for (size_t i = count; i-- > 0;) {
        step_builder *builder = builders[i];
        if (first == count || removes_any(&builder->step, &needed)) {
            builders[i] = builders[--first];
            builders[first] = builder;
            for (int cell = 0; cell < CELLS; cell++) {
                needed.cells[cell] |= builder->needs_gone.cells[cell];
            }
        }
    }
    return first;
}

/* Shows each step in the position that only the kept steps before it leave. There a pattern may
 * have more candidates to draw, but a chain has the same links. */
static bool replay(step_builder **builders, size_t count, logic_board *board) {
    for (size_t i = 0; i < count; i++) {
        if (builders[i]->step.link_count) {
            nonet_show_position(builders[i], board);
        } else if (!nonet_build_step(builders[i], &builders[i]->found, board)) {
            return false;
        }
        nonet_apply(board, &builders[i]->found);
    }
    return true;
}

/* The teacher has left out what it does not need already. */
static nonet_status list_needed(nonet_logic *logic, logic_board *board, size_t count) {
    step_builder **builders = builders_of(&logic->builders);
    size_t first = logic->teaches ? 0 : keep_needed(builders, count);
    if (!logic->teaches && !replay(builders + first, count - first, board)) {
        return NONET_NO_MEMORY;
    }
    buffer_clear(&logic->steps);
    for (size_t i = first; i < count; i++) {
        nonet_step *step = &builders[i]->step;
        buffer_add(&logic->steps, &step, sizeof(nonet_step *));
    }
    assert(builders[count - 1]->step.placement_count == 1);
    logic->hint.steps = buffer_items(&logic->steps);
    logic->hint.step_count = count - first;
    return buffer_failed(&logic->steps) ? NONET_NO_MEMORY : NONET_OK;
}

static nonet_status find_steps(nonet_logic *logic, const nonet_position *position) {
    solving_path *path = &logic->path;
    nonet_grid grid;
    nonet_position_grid(position, &grid);
    nonet_candidates sets;
    nonet_path_start(path, &grid,
                     nonet_allowed_digits(&position->excluded, &position->eliminated, &sets));
    if (!path->board.empty_cells) {
        return NONET_OK;
    }
    if (logic->teaches) {
        nonet_teacher_start(&logic->teacher, position, &logic->solution);
    }
    logic_board start = path->board;
    size_t count = 0;
    do {
        nonet_status status = nonet_logic_step(logic, count++, true);
        if (status != NONET_OK) {
            return status;
        }
    } while (path->found.placed == NONE);
    return list_needed(logic, &start, count);
}

nonet_status nonet_list_mistakes(nonet_logic *logic, const nonet_position *position,
                                 const nonet_logic_options *options, const nonet_hint **hint) {
    if (hint) {
        *hint = NULL;
    }
    if (!hint || !nonet_logic_begin_wording(logic, position, options)) {
        return NONET_INVALID;
    }
    nonet_candidates sets;
    const nonet_candidates *allowed = nonet_allowed_digits(&position->excluded, NULL, &sets);
    nonet_status verdict =
        nonet_logic_solve(&position->givens, allowed, logic->path.control.stop, &logic->solution);
    if (verdict != NONET_UNIQUE) {
        return verdict;
    }
    logic->hint = (nonet_hint){.mistakes = logic->mistakes, .size = 9};
    buffer_clear(&logic->mistake_text);
    for (int cell = 0; cell < CELLS; cell++) {
        if (!position->entries.cells[cell] && !position->eliminated.cells[cell]) {
            continue;
        }
        nonet_judge_cell(&logic->hint, logic->mistakes, &logic->mistake_text,
                         (judged_cell){cell, position->givens.cells[cell],
                                       position->entries.cells[cell], logic->solution.cells[cell],
                                       position->eliminated.cells[cell]});
    }
    add_char(&logic->mistake_text, '\0');
    if (buffer_failed(&logic->mistake_text)) {
        return NONET_NO_MEMORY;
    }
    logic->hint.text = buffer_items(&logic->mistake_text);
    *hint = &logic->hint;
    return NONET_OK;
}

nonet_status nonet_find_hint_at(nonet_logic *logic, const nonet_position *position,
                                const nonet_logic_options *options, const nonet_hint **hint) {
    nonet_status status = nonet_list_mistakes(logic, position, options, hint);
    if (status != NONET_OK || logic->hint.mistake_count) {
        return status;
    }
    status = find_steps(logic, position);
    *hint = status == NONET_OK ? &logic->hint : NULL;
    return status;
}
