/* "canon": a puzzle's canonical form. */
#include "answer/verbs/verbs.h"

#include "check/position/position.h"

static nonet_status find_form(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_grid form;
    nonet_canon(classic_grid(sudoku->givens), &form);
    set_classic(&self->made, &form);
    self->result.sudoku = &self->made;
    if (nonet_needs_marks(sudoku)) {
        nonet_warn(self, "warning: this is the form of the givens, without the pencil marks");
    }
    return NONET_OK;
}

static void write_form(json_writer *json, const nonet_request *self) {
    nonet_put_digits(json, "canonical", &self->made, self->made.givens);
}

const verb nonet_canon_verb = {
    .name = "canon", .classic_only = true, .run = find_form, .write = write_form};
