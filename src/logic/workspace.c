#include "logic/workspace.h"

#include <stdlib.h>

nonet_logic *nonet_logic_create(void) {
    return calloc(1, sizeof(nonet_logic));
}

void nonet_logic_free(nonet_logic *logic) {
    if (!logic) {
        return;
    }
    step_draft **tellings = buffer_items(&logic->tellings);
    for (size_t i = 0; i < logic->tellings.size / sizeof(step_draft *); i++) {
        nonet_telling_free(tellings[i]);
    }
    nonet_buffer_free(&logic->tellings);
    nonet_buffer_free(&logic->steps);
    nonet_buffer_free(&logic->mistake_text);
    nonet_effort_free(&logic->climb.effort);
    free(logic);
}

void nonet_logic_begin(nonet_logic *logic, const nonet_stop *stop, bool wants_words) {
    search_effort *effort = &logic->climb.effort;
    *effort = (search_effort){.stop = stop, .wants_facts = wants_words, .layer = effort->layer};
    logic->explaining = false;
}

static nonet_candidates narrowed(const nonet_grid *puzzle, const nonet_candidates *marks) {
    nonet_candidates sets;
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned open = marks->cells[cell] ? marks->cells[cell] : ALL_DIGITS;
        sets.cells[cell] = puzzle->cells[cell] ? digit_bit(puzzle->cells[cell]) : open;
    }
    return sets;
}

nonet_status nonet_logic_solve(const nonet_grid *puzzle, const nonet_candidates *marks,
                               nonet_grid *solution) {
    if (!marks) {
        return nonet_solve(puzzle, solution);
    }
    nonet_candidates sets = narrowed(puzzle, marks);
    return nonet_solve_candidates(&sets, solution);
}

nonet_status nonet_logic_verdict(const nonet_grid *puzzle, const nonet_candidates *marks,
                                 const nonet_stop *stop) {
    if (!marks) {
        return nonet_solve(puzzle, NULL);
    }
    static const nonet_status verdicts[] = {NONET_UNSOLVABLE, NONET_UNIQUE, NONET_MULTIPLE};
    nonet_candidates sets = narrowed(puzzle, marks);
    uint64_t count = 0;
    nonet_status status = nonet_count_candidates(&sets, 2, stop, &count);
    return status == NONET_OK ? verdicts[count] : status;
}

step_draft *nonet_logic_tell(nonet_logic *logic, size_t number) {
    if (number == logic->tellings.size / sizeof(step_draft *)) {
        step_draft *fresh = calloc(1, sizeof *fresh);
        if (!fresh) {
            return NULL;
        }
        buffer_add(&logic->tellings, &fresh, sizeof(step_draft *));
        if (buffer_failed(&logic->tellings)) {
            logic->tellings.dropped = 0;
            free(fresh);
            return NULL;
        }
    }
    step_draft *telling = ((step_draft **)buffer_items(&logic->tellings))[number];
    telling->deduction = logic->climb.found;
    return nonet_tell(telling, &logic->climb.board) ? telling : NULL;
}

nonet_status nonet_explain_start(nonet_logic *logic, const nonet_grid *puzzle,
                                 const nonet_candidates *marks) {
    if (!logic) {
        return NONET_INVALID;
    }
    logic->explaining = false;
    nonet_status verdict = marked_grid_is_valid(puzzle, marks)
                               ? nonet_logic_verdict(puzzle, marks, NULL)
                               : NONET_INVALID;
    if (verdict == NONET_UNIQUE) {
        logic->explaining = nonet_climb_start(&logic->climb, puzzle, marks);
    }
    return verdict;
}

nonet_status nonet_explain_next(nonet_logic *logic, const nonet_stop *stop,
                                const nonet_step **step) {
    if (step) {
        *step = NULL;
    }
    if (!logic || !step || !logic->explaining) {
        return NONET_INVALID;
    }
    nonet_logic_begin(logic, stop, true);
    logic->explaining = true;
    ladder_climb *climb = &logic->climb;
    if (climb->board.empty_cells == 0) {
        return NONET_OK;
    }
    nonet_status status = nonet_climb_next(climb, false);
    if (status != NONET_OK) {
        return status;
    }
    const step_draft *telling = nonet_logic_tell(logic, 0);
    if (!telling) {
        return NONET_NO_MEMORY;
    }
    nonet_apply(&climb->board, &climb->found);
    *step = &telling->step;
    return NONET_OK;
}
