#include "check/position/position.h"

#include "grid/position.h"
#include "solve/solve.h"

nonet_status nonet_position_from_marks(const nonet_grid *givens, const nonet_candidates *marks,
                                       nonet_position *position) {
    if (!grid_is_valid(givens) || (marks && !candidates_are_valid(marks)) || !position) {
        return NONET_INVALID;
    }
    *position = (nonet_position){.givens = *givens};
    if (!marks) {
        return NONET_OK;
    }
    nonet_candidates gone;
    nonet_legal_candidates(givens, &gone);
    bool has_dead_cell = false;
    for (int cell = 0; cell < CELLS; cell++) {
        gone.cells[cell] &= givens->cells[cell] ? 0 : ~marks->cells[cell];
        has_dead_cell |= !givens->cells[cell] && !marks->cells[cell];
    }
    if (!has_dead_cell && nonet_solve(givens, NULL) == NONET_UNIQUE) {
        position->eliminated = gone;
    } else {
        position->excluded = gone;
    }
    return NONET_OK;
}

nonet_position nonet_starting_position(const nonet_sudoku *sudoku) {
    nonet_position position = {.givens = *classic_grid(sudoku->givens)};
    if (!sudoku->has_marks) {
        return position;
    }
    nonet_candidates marks = classic_sets(sudoku->marks);
    if (!sudoku->is_settled) {
        nonet_position_from_marks(classic_grid(sudoku->givens), &marks, &position);
        return position;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        position.excluded.cells[cell] = sudoku->givens[cell] ? 0 : ALL_DIGITS & ~marks.cells[cell];
    }
    return position;
}

bool nonet_needs_marks(const nonet_sudoku *sudoku) {
    if (!sudoku->has_marks) {
        return false;
    }
    nonet_position position = nonet_starting_position(sudoku);
    return has_any_candidate(&position.excluded);
}

static bool has_run_out(void *polls_left) {
    return --*(int *)polls_left < 0;
}

/* Whether the puzzle has one solution only because of what was eliminated. The search gets a few
 * milliseconds' work. Eliminations that are harder than that are no player's: they are a puzzle of
 * pencil marks, for a call that can be stopped to judge. */
static bool needs_eliminations(const nonet_position *position) {
    enum { MOST_POLLS = 32 };
    if (!has_any_candidate(&position->eliminated) || has_any_candidate(&position->excluded) ||
        nonet_solve(&position->givens, NULL) != NONET_MULTIPLE) {
        return false;
    }
    nonet_candidates puzzle;
    nonet_position_puzzle(
        &(nonet_position){.givens = position->givens, .excluded = position->eliminated}, &puzzle);
    nonet_stop stop = {.requested = has_run_out, .context = &(int){MOST_POLLS}};
    nonet_status verdict = nonet_solve_candidates_until(&puzzle, &stop, NULL);
    return verdict == NONET_UNIQUE || verdict == NONET_STOPPED;
}

nonet_position nonet_current_position(const nonet_sudoku *sudoku) {
    nonet_position position = nonet_starting_position(sudoku);
    if (!sudoku->has_position) {
        return position;
    }
    position.entries = *classic_grid(sudoku->entries);
    for (int cell = 0; cell < CELLS; cell++) {
        position.eliminated.cells[cell] |= sudoku->eliminated[cell];
    }
    if (!sudoku->is_settled && needs_eliminations(&position)) {
        position.excluded = position.eliminated;
        position.eliminated = (nonet_candidates){0};
    }
    return position;
}

nonet_position nonet_position_after(const nonet_sudoku *sudoku, const nonet_sudoku *progress) {
    nonet_position position = nonet_current_position(sudoku);
    nonet_position reached = nonet_current_position(progress);
    nonet_position_grid(&reached, &position.entries);
    bool is_marks_alone = progress->has_marks && !progress->has_position;
    for (int cell = 0; cell < CELLS; cell++) {
        uint16_t *eliminated = &position.eliminated.cells[cell];
        *eliminated = sudoku->has_position ? 0 : *eliminated;
        if (!is_marks_alone) {
            *eliminated |= reached.eliminated.cells[cell] | reached.excluded.cells[cell];
            continue;
        }
        /* The player's marks begin from the puzzle's own. An empty set is a cell not yet marked. */
        bool is_marked =
            progress->marks[cell] && !position.entries.cells[cell] && !sudoku->givens[cell];
        position.excluded.cells[cell] |= *eliminated;
        *eliminated = is_marked ? ALL_DIGITS & ~progress->marks[cell] : 0;
    }
    return position;
}

nonet_status nonet_settle_sudoku(nonet_sudoku *settled, const nonet_sudoku *sudoku) {
    if (!is_classic(sudoku)) {
        nonet_status status = nonet_sudoku_copy(settled, sudoku);
        settled->is_settled = true;
        return status;
    }
    nonet_position position = nonet_current_position(sudoku);
    nonet_set_classic_position(settled, &position);
    if (sudoku->has_notes) {
        nonet_use_entries(settled);
        memcpy(nonet_use_notes(settled), sudoku->notes, CELLS * sizeof(digit_set));
    }
    return NONET_OK;
}
