/* "minimize": the puzzle with every given gone that can go. */
#include "answer/verbs/verbs.h"

#include "check/position/position.h"
#include "collection/collection.h"

enum { SEED };

static nonet_status minimize_other(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_sudoku *made = &self->made;
    nonet_status status = nonet_sudoku_copy(made, sudoku);
    made->has_position = made->has_notes = false;
    answer_with_made(self);
    status = status == NONET_OK ? nonet_load_general(self, made) : status;
    return status == NONET_OK
               ? nonet_minimize_sudoku(self->general, made, number_of(self, SEED), self->stop)
               : status;
}

static nonet_status minimize(nonet_request *self, const nonet_sudoku *sudoku) {
    if (!is_classic(sudoku)) {
        return minimize_other(self, sudoku);
    }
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
    nonet_put_marks(json, self->subject);
    put_status(json, self);
    nonet_put_digits(json, "original", self->subject, self->result.original->givens);
}

const verb nonet_minimize_verb = {.name = "minimize",
                                  .options = (const option[]){{"seed", .kind = OPTION_NUMBER}, {0}},
                                  .run = minimize,
                                  .write = write_minimal};
