/* "solve" gives a puzzle's verdict and one solution; "solutions" lists them all. */
#include "solve/solve.h"
#include "answer/verbs/verbs.h"

typedef struct solve_state {
    nonet_buffer verdicts, solutions, marks; /* of the prepared queue */
} solve_state;

static void release(void *state) {
    solve_state *held = state;
    nonet_buffer_free(&held->verdicts);
    nonet_buffer_free(&held->solutions);
    nonet_buffer_free(&held->marks);
}

static bool solve_queue(nonet_request *self) {
    solve_state *state = self->state;
    size_t count = self->queue.count;
    uint8_t *verdicts = buffer_refill(&state->verdicts, count);
    nonet_grid *solutions = buffer_refill(&state->solutions, count * sizeof *solutions);
    nonet_batch *batch = nonet_batch_of(self);
    if (!verdicts || !solutions || !batch) {
        return false;
    }
    if (!self->queue.has_marks) {
        nonet_batch_solve(batch, buffer_items(&self->queue.grids), count, self->stop, solutions,
                          verdicts);
        return true;
    }
    const nonet_candidates *marks = nonet_queue_marks(&self->queue, &self->queued, &state->marks);
    if (marks) {
        nonet_batch_solve_candidates(batch, marks, count, self->stop, solutions, verdicts);
    }
    return marks != NULL;
}

static nonet_status solve_any(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_status status = nonet_load_general(self, sudoku);
    if (status == NONET_OK) {
        status = nonet_general_solve(self->general, NULL, self->stop, self->general_solution, NULL);
    }
    bool is_solved = status == NONET_UNIQUE || status == NONET_MULTIPLE;
    self->result.solution = is_solved ? self->general_solution : NULL;
    return status;
}

static nonet_status solve(nonet_request *self, const nonet_sudoku *sudoku) {
    if (!is_classic(sudoku)) {
        return solve_any(self, sudoku);
    }
    const solve_state *state = self->state;
    const nonet_grid *solution = &self->solution;
    nonet_status verdict = NONET_STOPPED;
    if (is_prepared(self)) {
        verdict = (nonet_status)state->verdicts.bytes[self->queue.next];
    }
    nonet_candidates marks;
    if (verdict <= NONET_MULTIPLE) {
        solution = (const nonet_grid *)buffer_items(&state->solutions) + self->queue.next;
    } else if (is_prepared(self) && stop_requested(self->stop)) {
        verdict = NONET_STOPPED; /* searching to a first poll, for thousands, would overrun it */
    } else if (classic_marks(sudoku, &marks)) {
        verdict = nonet_solve_candidates_until(&marks, self->stop, &self->solution);
    } else {
        verdict = nonet_solve_until(classic_grid(sudoku->givens), self->stop, &self->solution);
    }
    bool is_solved = verdict == NONET_UNIQUE || verdict == NONET_MULTIPLE;
    self->result.solution = is_solved ? solution->cells : NULL;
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

const verb nonet_solve_verb = {.name = "solve",
                               .takes_any = true,
                               .state_size = sizeof(solve_state),
                               .release = release,
                               .prepare = solve_queue,
                               .run = solve,
                               .write = write_solution};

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
    .takes_any = true,
    .options = (const option[]){{"limit", OPTION_NUMBER, .fallback = 1000}, {0}},
    .state_size = sizeof(solve_state),
    .release = release,
    .prepare = solve_queue,
    .run = list_solutions,
    .write = write_solution};
