#include "rules/classic.h"

void nonet_set_classic_position(nonet_sudoku *sudoku, const nonet_position *position) {
    set_classic(sudoku, &position->givens);
    sudoku->is_settled = true;
    if (has_any_candidate(&position->excluded)) {
        digit_set *marks = nonet_use_marks(sudoku);
        for (int cell = 0; cell < CELLS; cell++) {
            marks[cell] &= sudoku->givens[cell] ? ALL_DIGITS : ~position->excluded.cells[cell];
        }
    }
    if (count_filled(&position->entries) || has_any_candidate(&position->eliminated)) {
        memcpy(nonet_use_entries(sudoku), position->entries.cells, CELLS);
        widen_sets(sudoku->eliminated, &position->eliminated);
    }
}
