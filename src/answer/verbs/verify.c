/* "verify": whether a reply solves the puzzle, and how many of its cells are right. */
#include "check/proposal/verify.h"

#include "answer/verbs/solving.h"
#include "rules/symbols.h"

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

    /* The last puzzle that was solved alone, since many replies to one often come together. */
    bool has_last;
    nonet_status last_verdict;
    nonet_sudoku last;
} verify_state;

static void release(void *state) {
    nonet_release_sudoku(&((verify_state *)state)->last);
}

static bool prepare(nonet_request *self) {
    return number_of(self, SCORE) && nonet_solve_queue(self);
}

static nonet_status solve(nonet_request *self, const nonet_sudoku *sudoku,
                          const uint8_t **solution) {
    nonet_status verdict;
    *solution = prepared_solution(self, &verdict);
    if (*solution && !sudoku->has_marks) {
        return verdict;
    }
    verify_state *state = self->state;
    if (!state->has_last || !nonet_is_same_puzzle(sudoku, &state->last)) {
        state->last_verdict = nonet_solve_givens_first(self, sudoku);
        state->has_last = state->last_verdict <= NONET_MULTIPLE &&
                          nonet_sudoku_copy(&state->last, sudoku) == NONET_OK;
    }
    *solution = self->solution;
    return state->last_verdict;
}

static const char *field_of(const nonet_request *self) {
    return self->record ? self->record->solution_field : NULL;
}

static void mark(nonet_request *self, const nonet_sudoku *sudoku, marked_reply *marked) {
    const char *own = self->record ? self->record->solution : NULL;
    const char *reply = own || field_of(self) ? own : text_of(self, REPLY);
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
                                .names_status = true,
                                .state_size = sizeof(verify_state),
                                .release = release,
                                .prepare = prepare,
                                .run = verify,
                                .write = write_mark};
