#include "rules/breach.h"
#include "rules/lower.h"
#include "solve/general/solver.h"

#include <assert.h>
#include <stdlib.h>

general_solver *nonet_general_create(void) {
    return calloc(1, sizeof(general_solver));
}

void nonet_general_free(general_solver *self) {
    if (self) {
        nonet_release_model(&self->lowered);
        nonet_release_problem(&self->rules);
        nonet_release_search(&self->boards);
        nonet_release_lanes(&self->lanes);
        nonet_release_encoding(&self->encoded);
        nonet_buffer_free(&self->scratch);
        free(self);
    }
}

nonet_status nonet_general_load(general_solver *self, const nonet_sudoku *sudoku,
                                const nonet_stop *stop) {
    self->sudoku = sudoku;

    self->derived = DERIVED_NOTHING;
    nonet_lower_rules(sudoku, &self->lowered);
    if (model_failed(&self->lowered)) {
        return NONET_NO_MEMORY;
    }
    nonet_status status = nonet_build_problem(&self->rules, &self->lowered, stop);
    if (status == NONET_OK) {
        nonet_weigh_cells(&self->boards, &self->rules);
        self->turns = nonet_plan_turns(&self->rules);
    }
    return status;
}

static nonet_status begin(general_solver *self, const digit_set *within, const nonet_stop *stop) {
    self->stop = stop;
    self->learning = LEARNER_UNUSED;
    if (within) {
        memcpy(self->start, within, self->rules.cell_count * sizeof *within);
    } else {
        puzzle_digits(self->sudoku, self->start);
    }
    return nonet_start_search(&self->boards, &self->rules, self->start) ? NONET_OK
                                                                        : NONET_NO_MEMORY;
}

/* The next solution's digits, once the rules themselves have passed it. */
static nonet_status next_checked_solution(general_solver *self, uint8_t *solution) {
    for (;;) {
        nonet_status status = nonet_next_solution(self);
        if (status != NONET_OK) {
            return status;
        }
        for (int cell = 0; cell < self->rules.cell_count; cell++) {
            solution[cell] = (uint8_t)lowest_digit(self->boards.now.cells[cell]);
        }
        bool is_right = !nonet_find_breach(self->sudoku, solution, NO_CELL, NULL);
        assert(is_right);
        if (is_right) {
            return NONET_OK;
        }
    }
}

/* ---- The calls ----------------------------------------------------------------------------- */

nonet_status nonet_general_solve(general_solver *self, const digit_set *within,
                                 const nonet_stop *stop, uint8_t *solution, uint8_t *rival) {
    uint8_t unwanted[MAX_CELLS];
    nonet_status status = nonet_general_find(self, within, NULL, stop, solution);
    if (status != NONET_OK) {
        return status;
    }
    status = next_checked_solution(self, rival ? rival : unwanted);
    return status == NONET_OK ? NONET_MULTIPLE : status == NONET_UNSOLVABLE ? NONET_UNIQUE : status;
}

nonet_status nonet_general_find(general_solver *self, const digit_set *within, const uint8_t *guide,
                                const nonet_stop *stop, uint8_t *solution) {
    uint8_t unwanted[MAX_CELLS];
    digit_set first_tried[MAX_CELLS];
    nonet_status status = begin(self, within, stop);
    for (int cell = 0; guide && cell < self->rules.cell_count; cell++) {
        first_tried[cell] = digit_bit(guide[cell]);
    }
    self->boards.guide = guide ? first_tried : NULL;
    status =
        status == NONET_OK ? next_checked_solution(self, solution ? solution : unwanted) : status;
    self->boards.guide = NULL;
    return status;
}

nonet_status nonet_general_enumerate(general_solver *self, const digit_set *within,
                                     general_visitor *visit, void *context,
                                     const nonet_stop *stop) {
    uint8_t solution[MAX_CELLS];
    nonet_status status = begin(self, within, stop);
    while (status == NONET_OK && (status = next_checked_solution(self, solution)) == NONET_OK) {
        if (!visit(solution, context)) {
            break;
        }
    }
    return status == NONET_UNSOLVABLE ? NONET_OK : status;
}

nonet_status nonet_general_count(general_solver *self, const digit_set *within, uint64_t limit,
                                 const nonet_stop *stop, uint64_t *count) {
    nonet_status status = begin(self, within, stop);
    for (*count = 0; status == NONET_OK && (limit == 0 || *count < limit);) {
        status = nonet_next_solution(self);
        *count += status == NONET_OK;
    }
    return status == NONET_UNSOLVABLE ? NONET_OK : status;
}

/* Looks for a solution with each digit that none so far has in its cell, and steers each search to
 * as many more such digits as it can. */
nonet_status nonet_general_candidates(general_solver *self, const digit_set *within,
                                      const nonet_stop *stop, digit_set *possible) {
    int cell_count = self->rules.cell_count;
    uint8_t solutions[2][MAX_CELLS] = {0};
    memset(possible, 0, cell_count * sizeof *possible);
    nonet_status verdict = nonet_general_solve(self, within, stop, solutions[0], solutions[1]);
    if (verdict != NONET_UNIQUE && verdict != NONET_MULTIPLE) {
        return verdict;
    }
    digit_set unknown[MAX_CELLS];
    digit_set narrowed[MAX_CELLS];
    for (int cell = 0; cell < cell_count; cell++) {
        possible[cell] =
            digit_bit(solutions[0][cell]) | digit_bit(solutions[verdict == NONET_MULTIPLE][cell]);
        narrowed[cell] = self->start[cell] & self->rules.allowed[cell];
        unknown[cell] = verdict == NONET_MULTIPLE ? narrowed[cell] & ~possible[cell] : 0;
    }
    for (int cell = 0; cell < cell_count; cell++) {
        while (unknown[cell]) {
            narrowed[cell] = unknown[cell];
            if (!nonet_start_search(&self->boards, &self->rules, narrowed)) {
                return NONET_NO_MEMORY;
            }
            self->boards.guide = unknown;
            nonet_status status = next_checked_solution(self, solutions[0]);
            self->boards.guide = NULL;
            if (status == NONET_UNSOLVABLE) {
                break;
            }
            if (status != NONET_OK) {
                return status;
            }
            for (int other = 0; other < cell_count; other++) {
                possible[other] |= digit_bit(solutions[0][other]);
                unknown[other] &= ~possible[other];
            }
        }
        narrowed[cell] = possible[cell];
    }
    return verdict;
}
