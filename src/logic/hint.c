#include "logic/workspace.h"

static void list_mistakes(nonet_logic *logic, const nonet_grid *position,
                          const nonet_candidates *marks, const nonet_grid *solution) {
    nonet_buffer *text = &logic->mistake_text;
    size_t count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        int digit = position->cells[cell];
        unsigned marked = marks && !digit ? marks->cells[cell] : 0;
        bool wrong_entry = digit && digit != solution->cells[cell];
        if (!wrong_entry && (!marked || marked & digit_bit(solution->cells[cell]))) {
            continue;
        }
        nonet_format(text, count ? "\n" : "");
        if (wrong_entry) {
            nonet_format(text, "The %d in %c is wrong.", digit, cell);
        } else {
            nonet_format(text, "The pencil marks in %c have lost the right digit.", cell);
        }
        logic->mistakes[count++] =
            (nonet_mistake){cell, wrong_entry ? NONET_MISTAKE_ENTRY : NONET_MISTAKE_MARKS};
    }
    logic->hint.mistake_count = count;
}

/* A puzzle is its givens, and perhaps limits on the other cells. Unless there are mistakes, this
 * leaves the climb at the player's position. */
static nonet_status compare(nonet_logic *logic, const nonet_grid *givens,
                            const nonet_candidates *limits, const nonet_grid *position,
                            const nonet_candidates *marks) {
    if (!marked_grid_is_valid(givens, limits) ||
        !marked_grid_is_valid(position ? position : givens, marks)) {
        return NONET_INVALID;
    }
    nonet_grid solution;
    nonet_status verdict = nonet_logic_solve(givens, limits, &solution);
    if (verdict != NONET_UNIQUE) {
        return verdict;
    }
    nonet_grid grid = *givens;
    nonet_candidates narrowed;
    for (int cell = 0; cell < CELLS; cell++) {
        if (position && position->cells[cell]) {
            grid.cells[cell] = position->cells[cell];
        }
        unsigned limit = limits && limits->cells[cell] ? limits->cells[cell] : ALL_DIGITS;
        narrowed.cells[cell] = marks && marks->cells[cell] ? marks->cells[cell] & limit : limit;
    }
    logic->hint = (nonet_hint){.mistakes = logic->mistakes};
    buffer_clear(&logic->mistake_text);
    list_mistakes(logic, &grid, marks, &solution);
    buffer_add(&logic->mistake_text, "", 1);
    logic->hint.text = buffer_items(&logic->mistake_text);
    nonet_climb_start(&logic->climb, &grid, &narrowed);
    return buffer_failed(&logic->mistake_text) ? NONET_NO_MEMORY : NONET_OK;
}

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
static size_t keep_needed(step_draft **tellings, size_t count) {
    nonet_candidates needed = {0};
    size_t first = count;
    for (size_t i = count; i-- > 0;) {
        step_draft *telling = tellings[i];
        if (first == count || removes_any(&telling->step, &needed)) {
            tellings[i] = tellings[--first];
            tellings[first] = telling;
            for (int cell = 0; cell < CELLS; cell++) {
                needed.cells[cell] |= telling->needs_gone.cells[cell];
            }
        }
    }
    return first;
}

/* Shows each step in the position that only the kept steps before it leave. There a pattern may
 * have more candidates to draw, but a chain has the same links. */
static nonet_status replay_needed(nonet_logic *logic, logic_board *board, size_t count) {
    step_draft **tellings = buffer_items(&logic->tellings);
    size_t first = keep_needed(tellings, count);
    buffer_clear(&logic->steps);
    for (size_t i = first; i < count; i++) {
        nonet_step *step = &tellings[i]->step;
        if (step->link_count) {
            nonet_show_position(step, board);
        } else if (!nonet_tell(tellings[i], board)) {
            return NONET_NO_MEMORY;
        }
        nonet_apply(board, &tellings[i]->deduction);
        buffer_add(&logic->steps, &step, sizeof(nonet_step *));
    }
    logic->hint.steps = buffer_items(&logic->steps);
    logic->hint.step_count = count - first;
    return buffer_failed(&logic->steps) ? NONET_NO_MEMORY : NONET_OK;
}

static nonet_status find_steps(nonet_logic *logic) {
    ladder_climb *climb = &logic->climb;
    logic_board start = climb->board;
    size_t count = 0;
    do {
        nonet_status status = nonet_climb_next(climb, true);
        if (status != NONET_OK) {
            return status;
        }
        if (!nonet_logic_tell(logic, count++)) {
            return NONET_NO_MEMORY;
        }
        nonet_apply(&climb->board, &climb->found);
    } while (climb->found.placed == NONE);
    return replay_needed(logic, &start, count);
}

typedef struct hint_request {
    const nonet_grid *givens, *position;
    const nonet_candidates *limits, *marks;
    const nonet_stop *stop;
    bool wants_steps;
} hint_request;

static nonet_status answer(nonet_logic *logic, hint_request request, const nonet_hint **hint) {
    if (hint) {
        *hint = NULL;
    }
    if (!logic || !hint) {
        return NONET_INVALID;
    }
    nonet_logic_begin(logic, request.stop, true);
    nonet_status status =
        compare(logic, request.givens, request.limits, request.position, request.marks);
    if (status == NONET_OK && request.wants_steps && logic->hint.mistake_count == 0 &&
        logic->climb.board.empty_cells) {
        status = find_steps(logic);
    }
    *hint = status == NONET_OK ? &logic->hint : NULL;
    return status;
}

nonet_status nonet_find_mistakes(nonet_logic *logic, const nonet_grid *puzzle,
                                 const nonet_grid *position, const nonet_candidates *marks,
                                 const nonet_hint **hint) {
    return answer(logic, (hint_request){.givens = puzzle, .position = position, .marks = marks},
                  hint);
}

nonet_status nonet_find_hint(nonet_logic *logic, const nonet_grid *puzzle,
                             const nonet_grid *position, const nonet_candidates *marks,
                             const nonet_stop *stop, const nonet_hint **hint) {
    return nonet_find_hint_within(logic, puzzle, NULL, position, marks, stop, hint);
}

nonet_status nonet_find_hint_within(nonet_logic *logic, const nonet_grid *puzzle,
                                    const nonet_candidates *limits, const nonet_grid *position,
                                    const nonet_candidates *marks, const nonet_stop *stop,
                                    const nonet_hint **hint) {
    hint_request request = {.givens = puzzle,
                            .position = position,
                            .limits = limits,
                            .marks = marks,
                            .stop = stop,
                            .wants_steps = true};
    return answer(logic, request, hint);
}
