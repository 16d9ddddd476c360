#include "check/position/any.h"

/* Takes the entries in order, and moves to a solution that keeps each one if there is any. */
static nonet_status keep_entries(general_solver *solver, const nonet_sudoku *sudoku, bool is_proper,
                                 const nonet_stop *stop, position_completion *completion) {
    digit_set within[MAX_CELLS];
    puzzle_digits(sudoku, within);
    for (int cell = 0; sudoku->has_position && cell < sudoku->cell_count; cell++) {
        int digit = sudoku->givens[cell] ? 0 : sudoku->entries[cell];
        digit_set before = within[cell];
        within[cell] &= digit ? digit_bit(digit) : before;
        if (!digit || completion->solution[cell] == digit) {
            continue;
        }
        uint8_t found[MAX_CELLS];
        nonet_status status =
            is_proper ? NONET_UNSOLVABLE
                      : nonet_general_find(solver, within, completion->solution, stop, found);
        if (status == NONET_OK) {
            memcpy(completion->solution, found, sudoku->cell_count);
        } else if (status == NONET_UNSOLVABLE) {
            completion->blockers[cell] = true;
            within[cell] = before;
        } else {
            return status;
        }
    }
    return NONET_OK;
}

nonet_status nonet_complete_sudoku(general_solver *solver, const nonet_sudoku *sudoku,
                                   const nonet_stop *stop, position_completion *completion) {
    *completion = (position_completion){0};
    uint8_t first[MAX_CELLS];
    nonet_status verdict = nonet_general_solve(solver, NULL, stop, first, completion->rival);
    if (verdict != NONET_UNIQUE && verdict != NONET_MULTIPLE) {
        return verdict;
    }
    memcpy(completion->solution, first, sudoku->cell_count);
    nonet_status status = keep_entries(solver, sudoku, verdict == NONET_UNIQUE, stop, completion);
    if (status != NONET_OK || verdict == NONET_UNIQUE) {
        return status;
    }
    /* For a rival that is easy to compare, change one open cell and keep what else can be kept. */
    const uint8_t *solution = completion->solution;
    const uint8_t *other = memcmp(first, solution, sudoku->cell_count) ? first : completion->rival;
    int cell = 0;
    while (other[cell] == solution[cell]) {
        cell++;
    }
    digit_set within[MAX_CELLS] = {0};
    puzzle_digits(sudoku, within);
    within[cell] &= ~digit_bit(solution[cell]);
    status = nonet_general_find(solver, within, solution, stop, completion->rival);
    return status == NONET_OK ? verdict : status;
}
