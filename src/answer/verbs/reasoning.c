#include "answer/verbs/reasoning.h"

#include "check/position/position.h"

nonet_status nonet_begin_reasoning(nonet_request *self, const nonet_sudoku *sudoku,
                                   nonet_position *position) {
    if (is_given(self, POSITION) && !is_classic(&self->other)) {
        return nonet_refuse(self, "the position is of another puzzle");
    }
    if (is_given(self, POSITION)) {
        *position = nonet_position_after(sudoku, &self->other);
    } else if (self->verb->input == INPUT_POSITION) {
        *position = nonet_current_position(sudoku);
    } else {
        *position = nonet_starting_position(sudoku);
    }
    nonet_set_classic_position(&self->made, position);
    self->result.sudoku = &self->made;
    return nonet_logic_of(self) ? NONET_OK : NONET_NO_MEMORY;
}

nonet_status nonet_end_reasoning(nonet_request *self, nonet_status status) {
    if (status == NONET_LIMIT) {
        nonet_warn(self, "no technique of the scale applies");
    }
    return status;
}
