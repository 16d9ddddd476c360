#include "solve/general/general.h"

#include "rules/breach.h"
#include "rules/lower.h"
#include "solve/general/derive.h"
#include "solve/general/encode.h"
#include "solve/general/search.h"

#include <assert.h>
#include <stdlib.h>

enum {
    FIRST_TURN = 20, /* in work for each candidate of an empty grid */
    LEARNER_WORK_PER_POLL = 1 << 18,
};

typedef enum learner_state { LEARNER_UNUSED, LEARNER_READY, LEARNER_TOO_LARGE } learner_state;

struct general_solver {
    const nonet_sudoku *sudoku;
    model lowered;
    problem rules;
    bool has_derived;
    nonet_buffer scratch;

    const nonet_stop *stop;
    search boards;
    digit_set start[MAX_CELLS]; /* the digits that the call began with */
    digit_set guide[MAX_CELLS];

    encoding encoded;
    learner_state learning;
};

general_solver *nonet_general_create(void) {
    return calloc(1, sizeof(general_solver));
}

void nonet_general_free(general_solver *self) {
    if (self) {
        nonet_release_model(&self->lowered);
        nonet_release_problem(&self->rules);
        nonet_release_search(&self->boards);
        nonet_release_encoding(&self->encoded);
        nonet_buffer_free(&self->scratch);
        free(self);
    }
}

nonet_status nonet_general_load(general_solver *self, const nonet_sudoku *sudoku,
                                const nonet_stop *stop) {
    self->sudoku = sudoku;
    self->has_derived = false;
    nonet_lower_rules(sudoku, &self->lowered);
    if (model_failed(&self->lowered)) {
        return NONET_NO_MEMORY;
    }
    nonet_status status = nonet_build_problem(&self->rules, &self->lowered, stop);
    if (status == NONET_OK) {
        nonet_weigh_cells(&self->boards, &self->rules);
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

/* ---- When the search stalls ---------------------------------------------------------------- */

/* States the problem for the learner, less what propagating the start rules out. */
static nonet_status start_learner(general_solver *self) {
    digit_set cells[MAX_CELLS];
    cell_bits open = {0};
    board *now = &self->boards.now;
    now->cells = cells;
    now->open = open.words;
    nonet_reset_board(now, true);
    for (int cell = 0; cell < self->rules.cell_count; cell++) {
        set_bit(open.words, cell);
        narrow(now, cell, self->start[cell] & self->rules.allowed[cell]);
    }
    bool holds = nonet_propagate(now);
    now->cells = NULL;
    now->open = NULL;
    nonet_status status =
        holds ? nonet_encode(&self->encoded, &self->rules, cells, self->stop) : NONET_UNSOLVABLE;
    self->learning = status == NONET_OK ? LEARNER_READY : LEARNER_TOO_LARGE;
    return status;
}

/* The literals that narrow the learner's start to the anchor. */
static size_t assume_anchor(general_solver *self, literal *assumed) {
    digit_set cells[MAX_CELLS];
    nonet_anchor_cells(&self->boards, cells);
    size_t count = 0;
    for (int cell = 0; cell < self->rules.cell_count; cell++) {
        const literal *holds = self->encoded.holds[cell];
        if (!has_several(cells[cell])) {
            assumed[count++] = holds[lowest_digit(cells[cell]) - 1];
            continue;
        }
        for (uint64_t gone = self->start[cell] & ~cells[cell]; gone;) {
            assumed[count++] = opposite(holds[take_bit(&gone)]);
        }
    }
    return count;
}

/* Lets the learner work on the anchor. NONET_OK leaves a solution in `guide`, and NONET_LIMIT means
 * that it does not know yet. */
static nonet_status ask_learner(general_solver *self, uint64_t effort) {
    nonet_status status = self->learning == LEARNER_UNUSED ? start_learner(self) : NONET_OK;
    if (self->learning != LEARNER_READY) {
        return status == NONET_OK ? NONET_LIMIT : status;
    }
    const problem *rules = &self->rules;
    literal *assumed =
        buffer_refill(&self->scratch, sizeof(literal) * rules->cell_count * rules->size);
    if (!assumed) {
        return NONET_NO_MEMORY;
    }
    size_t count = assume_anchor(self, assumed);
    for (status = NONET_LIMIT; status == NONET_LIMIT && effort > 0;) {
        uint64_t slice = effort < LEARNER_WORK_PER_POLL ? effort : LEARNER_WORK_PER_POLL;
        effort -= slice;
        status = stop_requested(self->stop)
                     ? NONET_STOPPED
                     : nonet_learner_search(self->encoded.to, assumed, count, slice);
    }
    for (int cell = 0; status == NONET_OK && cell < rules->cell_count; cell++) {
        int digit = 0;
        while (!nonet_is_true(self->encoded.to, self->encoded.holds[cell][digit])) {
            digit++;
        }
        self->guide[cell] = (digit_set)1 << digit;
    }
    return status;
}

static nonet_status derive(general_solver *self) {
    self->has_derived = true;
    nonet_status status = nonet_derive(&self->rules, &self->scratch, self->stop);
    if (status == NONET_OK && !nonet_update_search(&self->boards)) {
        return NONET_NO_MEMORY;
    }
    return status == NONET_OK && self->rules.is_impossible ? NONET_UNSOLVABLE : status;
}

/* The learner's turn, after one of the search. Clauses are good at pairs and poor at sums, and they
 * get more of the time while the search has hardly dented its anchor. */
static uint64_t learner_turn(const general_solver *self, uint64_t search_turn) {
    uint64_t turn = self->rules.has_only_pairs ? 2 * search_turn : search_turn / 16;
    return nonet_share_left(&self->boards) > 0.97f ? 4 * turn : turn;
}

/* Finds the next solution, which is then in the search's board. The search and the learner take
 * ever longer turns. The learner only refutes an anchor or points the way to a solution in it, so
 * no solution is found twice. */
static nonet_status next_solution(general_solver *self) {
    search *boards = &self->boards;
    const digit_set *own_guide = boards->guide;
    uint64_t first_turn = (uint64_t)FIRST_TURN * self->rules.cell_count * self->rules.size;
    uint64_t cost_to_start = first_turn * (self->rules.has_only_pairs ? 32 : 64);
    uint64_t owed = 0;
    for (uint64_t turn = first_turn;; turn += turn / 2) {
        nonet_status status = nonet_search(boards, first_turn, &turn, self->stop);
        boards->guide = own_guide;
        if (status != NONET_LIMIT) {
            return status;
        }
        if (!self->has_derived) {
            status = derive(self);
            if (status != NONET_OK) {
                return status;
            }
            continue;
        }
        owed += learner_turn(self, turn);
        if (self->learning == LEARNER_UNUSED && owed < cost_to_start) {
            continue;
        }
        status = ask_learner(self, owed);
        owed = 0;
        if (status == NONET_OK) {
            boards->guide = self->guide;
            nonet_restart_anchor(boards);
        } else if (status == NONET_UNSOLVABLE) {
            nonet_drop_anchor(boards);
        } else if (status != NONET_LIMIT) {
            return status;
        }
    }
}

/* The same with its digits, once the rules themselves have passed it. */
static nonet_status next_checked_solution(general_solver *self, uint8_t *solution) {
    for (;;) {
        nonet_status status = next_solution(self);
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
        status = next_solution(self);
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
