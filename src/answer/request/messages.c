/* A result's error and its warnings. */
#include "answer/request/request.h"
#include "grid/position.h"
#include "rules/breach.h"
#include "solve/solve.h"

nonet_status nonet_refuse(nonet_request *self, const char *format, ...) {
    buffer_clear(&self->error);
    va_list values;
    va_start(values, format);
    nonet_format_list(&self->error, format, values);
    va_end(values);
    add_char(&self->error, '\0');
    return buffer_failed(&self->error) ? NONET_NO_MEMORY : NONET_INVALID;
}

void nonet_warn(nonet_request *self, const char *format, ...) {
    va_list values;
    va_start(values, format);
    nonet_format_list(&self->warnings, format, values);
    va_end(values);
    add_char(&self->warnings, '\n');
}

void nonet_warn_of_clash(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_clash clash;
    size_t count = 0;
    if (is_classic(sudoku) &&
        nonet_find_clashes(classic_grid(sudoku->givens), &clash, 1, &count) == NONET_OK && count) {
        nonet_warn(self, "%c and %c both hold %d in %u", clash.first, clash.second, clash.digit,
                   clash.unit);
    }
    breach first;
    if (!is_classic(sudoku) && nonet_find_breach(sudoku, sudoku->givens, NO_CELL, &first)) {
        nonet_say_breach(&self->warnings, sudoku, sudoku->givens, &first);
        add_char(&self->warnings, '\n');
    }
}

void nonet_warn_of_ignored_work(nonet_request *self, const nonet_sudoku *sudoku) {
    if (!is_classic(sudoku) || sudoku->has_marks || !sudoku->has_position) {
        return;
    }
    nonet_position narrowed = {.givens = *classic_grid(sudoku->givens),
                               .excluded = classic_sets(sudoku->eliminated)};
    if (!has_any_candidate(&narrowed.excluded)) {
        return;
    }
    nonet_candidates puzzle;
    nonet_position_puzzle(&narrowed, &puzzle);
    nonet_status verdict = nonet_solve_candidates_until(&puzzle, self->stop, NULL);
    bool is_known = verdict == NONET_UNIQUE || verdict == NONET_UNSOLVABLE;
    if (is_known && verdict != nonet_solve(&narrowed.givens, NULL)) {
        nonet_warn(self,
                   "warning: only the givens count here; with the position's eliminations the "
                   "puzzle has %s",
                   verdict == NONET_UNIQUE ? "one solution" : "no solution");
    }
}
