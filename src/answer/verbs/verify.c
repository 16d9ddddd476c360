/* "verify": whether a reply solves the puzzle, and how many of its cells are right. */
#include "check/proposal/verify.h"

#include "answer/verbs/verbs.h"

enum { REPLY };

static const char *field_of(const nonet_request *self) {
    return self->record ? self->record->solution_field : NULL;
}

static nonet_status verify(nonet_request *self, const nonet_sudoku *sudoku) {
    marked_reply *marked = self->state;
    const char *reply = self->record ? self->record->solution : text_of(self, REPLY);
    /* A saved game has no field for a reply: the player's digits are that. */
    char played[CELLS + 1] = "";
    if (!reply && !field_of(self) && sudoku->has_position) {
        for (int cell = 0; cell < CELLS; cell++) {
            played[cell] = '0' + (sudoku->givens[cell] ? sudoku->givens : sudoku->entries)[cell];
        }
        reply = played;
    }
    nonet_candidates marks;
    nonet_mark_reply(classic_grid(sudoku->givens), classic_marks(sudoku, &marks), reply, marked);
    self->result.status_name = marked->verdict.flaw ? "wrong" : "right";
    self->result.reason = marked->verdict.flaw ? marked->verdict.reason : NULL;
    return NONET_OK;
}

/* As in marking, pencil marks count only if the givens alone have no one solution. */
static bool find_only_solution(const nonet_sudoku *sudoku, nonet_grid *solution) {
    nonet_candidates marks;
    return nonet_solve(classic_grid(sudoku->givens), solution) == NONET_UNIQUE ||
           (classic_marks(sudoku, &marks) &&
            nonet_solve_candidates(&marks, solution) == NONET_UNIQUE);
}

/* The verdict needs no search, so the puzzle is solved only for those who ask for the score. */
static void write_mark(json_writer *json, const nonet_request *self) {
    const marked_reply *marked = self->state;
    nonet_flaw flaw = marked->verdict.flaw;
    put_status(json, self);
    nonet_put_optional(json, "flaw", flaw ? nonet_flaw_name(flaw) : NULL);
    nonet_put_optional(json, "reason", flaw ? marked->verdict.reason : NULL);
    nonet_put_optional(json, "field", field_of(self));
    nonet_grid solution;
    if (find_only_solution(self->subject, &solution)) {
        cell_score score =
            nonet_score_reply(&marked->grid, self->subject->givens, solution.cells, CELLS);
        nonet_put_number(json, "cells_right", score.right);
        nonet_put_number(json, "cells_open", score.open);
    } else {
        nonet_put_null(json, "cells_right");
        nonet_put_null(json, "cells_open");
    }
}

const verb nonet_verify_verb = {.name = "verify",
                                .options = (const option[]){{"reply", .kind = OPTION_TEXT}, {0}},
                                .names_status = true,
                                .state_size = sizeof(marked_reply),
                                .run = verify,
                                .write = write_mark};
