/* "candidates": the digits that each cell has in some solution. They are also the pencil marks of
 * the result's puzzle. */
#include "answer/verbs/verbs.h"

static nonet_status find_candidates(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_status status = nonet_sudoku_copy(&self->made, sudoku);
    status = status == NONET_OK ? nonet_load_general(self, sudoku) : status;
    if (status != NONET_OK) {
        return status;
    }
    self->made.has_position = self->made.has_notes = false;
    status =
        nonet_general_candidates(self->general, NULL, self->stop, nonet_use_marks(&self->made));
    self->result.sudoku = status <= NONET_MULTIPLE ? &self->made : sudoku;
    return status;
}

/* Those found before a timeout would look like all that there are, so there are none. */
static void write_candidates(json_writer *json, const nonet_request *self) {
    put_status(json, self);
    if (self->result.status <= NONET_MULTIPLE) {
        nonet_put_sets(json, "candidates", self->made.marks, self->made.cell_count);
    } else {
        nonet_put_null(json, "candidates");
    }
}

const verb nonet_candidates_verb = {
    .name = "candidates", .run = find_candidates, .write = write_candidates};
