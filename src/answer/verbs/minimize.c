/* "minimize": the puzzle with every given gone that can go. */
#include "answer/verbs/verbs.h"

#include "check/position/position.h"

enum { SEED };

static nonet_status minimize(nonet_request *self, const nonet_sudoku *sudoku) {
    const nonet_minimize_options chosen = {
        .size = sizeof chosen, .seed = number_of(self, SEED), .stop = self->stop};
    nonet_grid givens = *classic_grid(sudoku->givens);
    nonet_status status = nonet_minimize(&givens, &chosen, &givens);
    set_classic(&self->made, &givens);
    answer_with_made(self);
    if (nonet_needs_marks(sudoku)) {
        nonet_warn(self, "warning: this is about the givens, without the pencil marks");
    }
    return status;
}

static void write_minimal(json_writer *json, const nonet_request *self) {
    put_status(json, self);
    nonet_put_digits(json, "original", self->subject, self->result.original->givens);
}

const verb nonet_minimize_verb = {.name = "minimize",
                                  .options = (const option[]){{"seed", .kind = OPTION_NUMBER}, {0}},
                                  .run = minimize,
                                  .write = write_minimal};
