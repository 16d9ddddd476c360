/* "complete": a solution that keeps as many of the player's digits as it can. */
#include "answer/verbs/verbs.h"

#include "check/position/position.h"

static nonet_status complete(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_completion *completion = self->state;
    const nonet_position position = nonet_current_position(sudoku);
    nonet_status status = nonet_complete_position(&position, self->stop, completion);
    if (status == NONET_UNIQUE || status == NONET_MULTIPLE) {
        self->result.solution = completion->solution.cells;
    } else {
        *completion = (nonet_completion){0};
    }
    return status;
}

static void write_completion(json_writer *json, const nonet_request *self) {
    const nonet_completion *completion = self->state;
    put_status(json, self);
    nonet_put_digits(json, "solution", self->subject, self->result.solution);
    nonet_put_flagged_cells(json, "blockers", completion->blockers);
    nonet_put_grid(json, "rival",
                   self->result.status == NONET_MULTIPLE ? &completion->rival : NULL);
}

const verb nonet_complete_verb = {.name = "complete",
                                  .input = INPUT_POSITION,
                                  .state_size = sizeof(nonet_completion),
                                  .run = complete,
                                  .write = write_completion};
