/* "verify": whether a reply solves the puzzle. */
#include "answer/verbs/verbs.h"

enum { REPLY };

static nonet_status verify(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_verification *verification = self->state;
    const char *reply = self->record ? self->record->solution : text_of(self, REPLY);
    nonet_candidates marks;
    return nonet_verify(classic_grid(sudoku->givens), classic_marks(sudoku, &marks), reply,
                        verification);
}

static void write_mark(json_writer *json, const nonet_request *self) {
    const nonet_verification *verification = self->state;
    nonet_put_string(json, "status", verification->flaw ? "wrong" : "right");
    nonet_put_optional(json, "flaw",
                       verification->flaw ? nonet_flaw_name(verification->flaw) : NULL);
    nonet_put_optional(json, "reason", verification->flaw ? verification->reason : NULL);
}

const verb nonet_verify_verb = {.name = "verify",
                                .options = (const option[]){{"reply", .kind = OPTION_TEXT}, {0}},
                                .state_size = sizeof(nonet_verification),
                                .run = verify,
                                .write = write_mark};
