/* "solve" gives a puzzle's verdict and one solution; "solutions" lists them all. */
#include "solve/solve.h"
#include "answer/verbs/solving.h"

static nonet_status solve(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_status verdict;
    const uint8_t *solution = prepared_solution(self, &verdict);
    /* A search runs some way before it polls the stop. For a queue of thousands that adds up. */
    bool is_too_late = verdict == NONET_STOPPED && is_prepared(self) && stop_requested(self->stop);
    if (!solution && !is_too_late) {
        verdict = nonet_solve_alone(self, sudoku);
        solution = self->solution;
    }
    self->result.solution = verdict == NONET_UNIQUE || verdict == NONET_MULTIPLE ? solution : NULL;
    return verdict;
}

/* Written member by member, this would cost as much as solving the puzzle. */
static const char UNIQUE_STATUS[] = ",\"status\":\"unique\"";

static void write_solution(json_writer *json, const nonet_request *self) {
    if (self->result.status == NONET_UNIQUE) {
        add_string(json->out, UNIQUE_STATUS);
    } else {
        put_status(json, self);
    }
    nonet_put_digits(json, "solution", self->subject, self->result.solution);
}

const verb nonet_solve_verb = {
    .name = "solve", .prepare = nonet_solve_queue, .run = solve, .write = write_solution};

nonet_status nonet_json_solve(nonet_buffer *out, const nonet_subject *subject, nonet_status status,
                              const nonet_grid *solution) {
    if (status == NONET_UNIQUE && solution && subject && subject->puzzle && !subject->field_count) {
        json_writer usual = nonet_begin_object(out);
        put_line(&usual, "puzzle", subject->puzzle);
        add_string(out, UNIQUE_STATUS);
        put_line(&usual, "solution", solution);
        return nonet_end_answer(&usual);
    }
    json_writer json = nonet_begin_answer(out, subject);
    bool is_solved = status == NONET_UNIQUE || status == NONET_MULTIPLE;
    json.invalid |= is_solved && !solution;
    nonet_put_string(&json, "status", nonet_answer_status(status));
    nonet_put_grid(&json, "solution", is_solved ? solution : NULL);
    return nonet_end_answer(&json);
}

/* ---- Every solution ------------------------------------------------------------------------ */

enum { LIMIT };

static bool list_digits(const uint8_t *solution, void *context) {
    nonet_request *self = context;
    nonet_result *result = &self->result;
    result->solution = solution;
    result->limit_reached = ++result->count == number_of(self, LIMIT);
    return nonet_report_result(self, NONET_MULTIPLE) && !result->limit_reached;
}

static bool list_grid(const nonet_grid *solution, void *context) {
    return list_digits(solution->cells, context);
}

/* For a puzzle that has just been solved. */
static nonet_status enumerate(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_candidates marks;
    if (!is_classic(sudoku)) {
        return nonet_general_enumerate(self->general, NULL, list_digits, self, self->stop);
    }
    return classic_marks(sudoku, &marks)
               ? nonet_enumerate_candidates(&marks, list_grid, self, self->stop)
               : nonet_enumerate(classic_grid(sudoku->givens), list_grid, self, self->stop);
}

static nonet_status list_solutions(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_result *result = &self->result;
    nonet_status verdict = solve(self, sudoku);
    if (verdict == NONET_UNIQUE) {
        result->count = 1;
        nonet_report_result(self, verdict);
    }
    if (verdict != NONET_MULTIPLE) {
        return verdict;
    }
    const uint8_t *first = result->solution;
    nonet_status status = enumerate(self, sudoku);
    if (result->limit_reached) {
        nonet_warn(self, "stopped at the limit of %L; there may be more solutions", result->count);
    }
    result->solution = status == NONET_OK ? first : NULL;
    return status == NONET_OK ? verdict : status;
}

const verb nonet_solutions_verb = {
    .name = "solutions",
    .options = (const option[]){{"limit", OPTION_NUMBER, .fallback = 1000}, {0}},
    .prepare = nonet_solve_queue,
    .run = list_solutions,
    .write = write_solution};
