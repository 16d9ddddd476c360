/* "verify": whether a reply solves the puzzle, and how many of its cells are right. */
#include "check/proposal/verify.h"

#include "answer/verbs/verbs.h"
#include "rules/rule.h"
#include "rules/symbols.h"
#include "solve/general/general.h"
#include "solve/solve.h"

enum { REPLY, SCORE };

static const option options[] = {
    [REPLY] = {"reply", .kind = OPTION_TEXT},
    /* The verdict needs no search, and the count of right cells does. */
    [SCORE] = {"score", OPTION_FLAG, .fallback = true},
    {0},
};

typedef struct verify_state {
    marked_reply marked;
    bool has_score;
    cell_score score;
    nonet_buffer verdicts, solutions; /* of the prepared queue */

    /* The last puzzle that was solved alone, since many replies to one often come together. */
    bool has_last;
    nonet_status last_verdict;
    uint8_t last_solution[MAX_CELLS];
    nonet_sudoku last;
} verify_state;

static void release(void *state) {
    verify_state *held = state;
    nonet_buffer_free(&held->verdicts);
    nonet_buffer_free(&held->solutions);
    nonet_release_sudoku(&held->last);
}

static bool solve_queue(nonet_request *self) {
    verify_state *state = self->state;
    if (!number_of(self, SCORE)) {
        return false;
    }
    size_t count = self->queue.count;
    uint8_t *verdicts = buffer_refill(&state->verdicts, count);
    nonet_grid *solutions = buffer_refill(&state->solutions, count * sizeof *solutions);
    nonet_batch *batch = nonet_batch_of(self);
    if (verdicts && solutions && batch) {
        nonet_batch_solve(batch, buffer_items(&self->queue.grids), count, self->stop, solutions,
                          verdicts);
    }
    return verdicts && solutions && batch;
}

static bool is_same_puzzle(const nonet_sudoku *one, const nonet_sudoku *other) {
    return nonet_same_rules(one, other) && !memcmp(one->givens, other->givens, one->cell_count) &&
           !one->has_marks && !other->has_marks;
}

/* As in marking, a classic puzzle's pencil marks count only if its givens have no one solution. */
static nonet_status solve_alone(nonet_request *self, const nonet_sudoku *sudoku,
                                uint8_t *solution) {
    if (!is_classic(sudoku)) {
        nonet_status status = nonet_load_general(self, sudoku);
        return status == NONET_OK
                   ? nonet_general_solve(self->general, NULL, self->stop, solution, NULL)
                   : status;
    }
    nonet_candidates marks;
    nonet_status verdict =
        nonet_solve_until(classic_grid(sudoku->givens), self->stop, &self->solution);
    if (verdict == NONET_MULTIPLE && classic_marks(sudoku, &marks)) {
        verdict = nonet_solve_candidates_until(&marks, self->stop, &self->solution);
    }
    memcpy(solution, self->solution.cells, CELLS);
    return verdict;
}

static nonet_status solve(nonet_request *self, const nonet_sudoku *sudoku,
                          const uint8_t **solution) {
    verify_state *state = self->state;
    if (is_prepared(self) && is_classic(sudoku) && !sudoku->has_marks &&
        state->verdicts.bytes[self->queue.next] <= NONET_MULTIPLE) {
        *solution = ((const nonet_grid *)buffer_items(&state->solutions))[self->queue.next].cells;
        return (nonet_status)state->verdicts.bytes[self->queue.next];
    }
    *solution = state->last_solution;
    if (!state->has_last || !is_same_puzzle(sudoku, &state->last)) {
        state->last_verdict = solve_alone(self, sudoku, state->last_solution);
        state->has_last = state->last_verdict <= NONET_MULTIPLE &&
                          nonet_sudoku_copy(&state->last, sudoku) == NONET_OK;
    }
    return state->last_verdict;
}

static const char *field_of(const nonet_request *self) {
    return self->record ? self->record->solution_field : NULL;
}

static void mark(nonet_request *self, const nonet_sudoku *sudoku, marked_reply *marked) {
    const char *reply = self->record ? self->record->solution : text_of(self, REPLY);
    /* A saved game has no field for a reply: the player's digits are that. */
    char played[MAX_CELLS + 1];
    if (!reply && !field_of(self) && sudoku->has_position) {
        for (int cell = 0; cell < sudoku->cell_count; cell++) {
            played[cell] =
                symbol_of((sudoku->givens[cell] ? sudoku->givens : sudoku->entries)[cell]);
        }
        played[sudoku->cell_count] = '\0';
        reply = played;
    }
    nonet_mark_reply(sudoku, reply, marked);
}

static nonet_status verify(nonet_request *self, const nonet_sudoku *sudoku) {
    verify_state *state = self->state;
    const uint8_t *solution = NULL;
    nonet_status verdict = number_of(self, SCORE) ? solve(self, sudoku, &solution) : NONET_MULTIPLE;
    if (verdict > NONET_MULTIPLE) {
        return verdict;
    }
    mark(self, sudoku, &state->marked);
    state->has_score = verdict == NONET_UNIQUE;
    if (state->has_score) {
        state->score =
            nonet_score_reply(&state->marked.grid, sudoku->givens, solution, sudoku->cell_count);
    }
    const nonet_verification *marked = &state->marked.verdict;
    self->result.status_name = marked->flaw ? "wrong" : "right";
    self->result.reason = marked->flaw ? marked->reason : NULL;
    return NONET_OK;
}

static void write_mark(json_writer *json, const nonet_request *self) {
    const verify_state *state = self->state;
    nonet_flaw flaw =
        self->result.status == NONET_OK ? state->marked.verdict.flaw : NONET_FLAW_NONE;
    put_status(json, self);
    nonet_put_optional(json, "flaw", flaw ? nonet_flaw_name(flaw) : NULL);
    nonet_put_optional(json, "reason", self->result.reason);
    nonet_put_optional(json, "field", field_of(self));
    if (self->result.status == NONET_OK && state->has_score) {
        nonet_put_number(json, "cells_right", state->score.right);
        nonet_put_number(json, "cells_open", state->score.open);
    } else {
        nonet_put_null(json, "cells_right");
        nonet_put_null(json, "cells_open");
    }
}

const verb nonet_verify_verb = {.name = "verify",
                                .options = options,
                                .takes_any = true,
                                .names_status = true,
                                .state_size = sizeof(verify_state),
                                .release = release,
                                .prepare = solve_queue,
                                .run = verify,
                                .write = write_mark};
