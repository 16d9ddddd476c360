#include "answer/verbs/reasoning.h"

#include "check/position/position.h"

/* The digits of `progress`, and what it lacks of the candidates. An empty set is a cell that has
 * not been marked. */
static void follow_progress(nonet_sudoku *position, const nonet_sudoku *progress) {
    position->has_position = position->has_notes = false;
    uint8_t *entries = nonet_use_entries(position);
    digit_set *eliminated = nonet_use_eliminated(position);
    for (int cell = 0; cell < position->cell_count; cell++) {
        int entry = progress->has_position ? progress->entries[cell] : 0;
        entry = progress->givens[cell] ? progress->givens[cell] : entry;
        entries[cell] = entry == position->givens[cell] ? 0 : entry;
        eliminated[cell] = progress->has_position ? progress->eliminated[cell] : 0;
        if (progress->has_marks && progress->marks[cell] && !entry && !position->givens[cell]) {
            eliminated[cell] |= all_digits_of(position) & ~progress->marks[cell];
        }
    }
}

nonet_status nonet_find_general_position(nonet_request *self, const nonet_sudoku *sudoku) {
    const nonet_sudoku *progress = is_given(self, POSITION) ? &self->other : NULL;
    if (progress && progress->size != sudoku->size) {
        return nonet_refuse(self, "the position is of another puzzle");
    }
    self->general_logic = self->general_logic ? self->general_logic : nonet_general_logic_create();
    if (!self->general_logic || nonet_sudoku_copy(&self->made, sudoku) != NONET_OK) {
        return NONET_NO_MEMORY;
    }
    if (progress) {
        follow_progress(&self->made, progress);
    } else if (self->verb->input != INPUT_POSITION) {
        self->made.has_position = self->made.has_notes = false;
    }
    self->result.sudoku = &self->made;
    return NONET_OK;
}

nonet_status nonet_solve_general_position(nonet_request *self, bool with_player) {
    const nonet_sudoku *position = &self->made;
    digit_set within[MAX_CELLS];
    puzzle_digits(position, within);
    for (int cell = 0; with_player && position->has_position && cell < position->cell_count;
         cell++) {
        int entry = position->entries[cell];
        within[cell] &= position->givens[cell] ? ~0u
                        : entry                ? digit_bit(entry)
                                               : ~position->eliminated[cell];
    }
    nonet_status status = nonet_load_general(self, position);
    return status == NONET_OK
               ? nonet_general_solve(self->general, within, self->stop, self->solution, NULL)
               : status;
}

nonet_status nonet_start_general_logic(nonet_request *self) {
    nonet_status status = nonet_solve_general_position(self, true);
    return status == NONET_OK
               ? nonet_general_begin(self->general_logic, &self->made, self->solution)
               : status;
}

nonet_status nonet_begin_reasoning(nonet_request *self, const nonet_sudoku *sudoku,
                                   nonet_position *position) {
    if (!is_classic(sudoku)) {
        nonet_status status = nonet_find_general_position(self, sudoku);
        return status == NONET_OK ? nonet_start_general_logic(self) : status;
    }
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
