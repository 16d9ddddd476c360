/* "complete": a solution that keeps as many of the player's digits as it can. */
#include "answer/verbs/verbs.h"
#include "check/position/any.h"
#include "check/position/position.h"

static nonet_status complete_classic(const nonet_sudoku *sudoku, const nonet_stop *stop,
                                     position_completion *completion) {
    const nonet_position position = nonet_current_position(sudoku);
    nonet_completion found = {0};
    nonet_status status = nonet_complete_position(&position, stop, &found);
    memcpy(completion->solution, found.solution.cells, CELLS);
    memcpy(completion->rival, found.rival.cells, CELLS);
    memcpy(completion->blockers, found.blockers, CELLS);
    return status;
}

static nonet_status complete(nonet_request *self, const nonet_sudoku *sudoku) {
    position_completion *completion = self->state;
    nonet_status status = is_classic(sudoku) ? complete_classic(sudoku, self->stop, completion)
                                             : nonet_load_general(self, sudoku);
    if (status == NONET_OK && !is_classic(sudoku)) {
        status = nonet_complete_sudoku(self->general, sudoku, self->stop, completion);
    }
    if (status == NONET_UNIQUE || status == NONET_MULTIPLE) {
        self->result.solution = completion->solution;
    } else {
        *completion = (position_completion){0};
    }
    return status;
}

static void write_completion(json_writer *json, const nonet_request *self) {
    const position_completion *completion = self->state;
    put_status(json, self);
    nonet_put_digits(json, "solution", self->subject, self->result.solution);
    nonet_put_flagged_cells(json, "blockers", self->subject->size, completion->blockers);
    nonet_put_digits(json, "rival", self->subject,
                     self->result.status == NONET_MULTIPLE ? completion->rival : NULL);
}

const verb nonet_complete_verb = {.name = "complete",
                                  .input = INPUT_POSITION,
                                  .state_size = sizeof(position_completion),
                                  .run = complete,
                                  .write = write_completion};
