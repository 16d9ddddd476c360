/* Counts a puzzle's solutions and, unless it has one, tries every change to one cell. */
#include "check/slips/slips.h"

#include "base/options.h"
#include "solve/solve.h"

#include <assert.h>
#include <stdlib.h>

enum { MAX_REPAIRS = CELLS * 10, SENTENCE_SIZE = 400 };

/* The report comes first, so that its address frees the whole. */
typedef struct examination {
    nonet_report report;
    checked_puzzle puzzle;
    uint64_t limit;
    const nonet_stop *stop;
    bool stopped;
    nonet_candidates repeated; /* the digits that a cell takes in two solutions or more */
    nonet_clash clashes[NONET_MAX_CLASHES];
    nonet_repair repairs[MAX_REPAIRS];
    uint8_t redundant[CELLS];
    char summary[SENTENCE_SIZE], advice[SENTENCE_SIZE];
} examination;

static bool tally(const nonet_grid *solution, void *context) {
    examination *exam = context;
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned digit = digit_bit(solution->cells[cell]);
        exam->repeated.cells[cell] |= exam->report.possible.cells[cell] & digit;
        exam->report.possible.cells[cell] |= digit;
    }
    return ++exam->report.solutions < exam->limit;
}

/* Once one search is stopped, no other starts, and the report is thrown away. */
static nonet_status verdict_with(examination *exam, int cell, unsigned digits) {
    nonet_candidates changed = exam->puzzle.allowed;
    changed.cells[cell] = digits;
    nonet_status verdict =
        exam->stopped ? NONET_STOPPED : nonet_solve_candidates_until(&changed, exam->stop, NULL);
    exam->stopped = verdict == NONET_STOPPED;
    return verdict;
}

static void add_repair(examination *exam, int cell, int digit) {
    assert(exam->report.repair_count < MAX_REPAIRS);
    exam->repairs[exam->report.repair_count++] =
        (nonet_repair){.cell = cell, .digit = digit, .previous = exam->puzzle.givens.cells[cell]};
}

/* Tries the digits that the cell may hold already. The tally settles most without a search. */
static void try_narrowing(examination *exam, int cell) {
    nonet_report *report = &exam->report;
    unsigned open = exam->puzzle.allowed.cells[cell] & ~exam->repeated.cells[cell];
    for (; open; open &= open - 1) {
        int digit = lowest_digit(open);
        nonet_status verdict =
            report->possible.cells[cell] & digit_bit(digit) ? NONET_UNIQUE : NONET_UNSOLVABLE;
        if (report->more_solutions) {
            verdict = verdict_with(exam, cell, digit_bit(digit));
        }
        if (verdict != NONET_UNSOLVABLE) {
            report->possible.cells[cell] |= digit_bit(digit);
        }
        if (verdict == NONET_UNIQUE) {
            add_repair(exam, cell, digit);
        }
    }
}

/* Tries the digits that the cell's given, or its pencil marks, rule out. */
static void try_replacing(examination *exam, int cell) {
    unsigned others = ALL_DIGITS & ~exam->puzzle.allowed.cells[cell];
    nonet_status together = others ? verdict_with(exam, cell, others) : NONET_UNSOLVABLE;
    if (together == NONET_UNSOLVABLE) {
        return;
    }
    for (; others; others &= others - 1) {
        int digit = lowest_digit(others);
        if (verdict_with(exam, cell, digit_bit(digit)) == NONET_UNIQUE) {
            add_repair(exam, cell, digit);
        }
    }
    if (together == NONET_UNIQUE && exam->report.solutions == 0) {
        add_repair(exam, cell, 0);
    }
}

nonet_status nonet_test_given(const nonet_candidates *proper, int cell, const nonet_stop *stop,
                              bool *is_redundant) {
    /* Any second solution has another digit in the cell, so the first that is found settles it. */
    nonet_candidates otherwise = *proper;
    otherwise.cells[cell] ^= ALL_DIGITS;
    uint64_t others = 0;
    nonet_status status = nonet_count_candidates(&otherwise, 1, stop, &others);
    *is_redundant = status == NONET_OK && others == 0;
    return status;
}

/* Pencil marks that follow from a given would outlast it, so the search is without them unless the
 * puzzle needs them. */
static nonet_status find_redundant(examination *exam) {
    const checked_puzzle *puzzle = &exam->puzzle;
    nonet_candidates allowed = nonet_allowed_by(&puzzle->givens);
    if (puzzle->has_marks && nonet_solve(&puzzle->givens, NULL) != NONET_UNIQUE) {
        allowed = puzzle->allowed;
    } else if (puzzle->given_count == FEWEST_GIVENS) {
        return NONET_OK;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        bool is_redundant = false;
        if (puzzle->givens.cells[cell] &&
            (stop_requested(exam->stop) ||
             nonet_test_given(&allowed, cell, exam->stop, &is_redundant) != NONET_OK)) {
            return NONET_STOPPED;
        }
        if (is_redundant) {
            exam->redundant[exam->report.redundant_count++] = cell;
        }
    }
    return NONET_OK;
}

static nonet_status examine(examination *exam) {
    nonet_report *report = &exam->report;
    const checked_puzzle *puzzle = &exam->puzzle;
    nonet_find_clashes(&puzzle->givens, exam->clashes, NONET_MAX_CLASHES, &report->clash_count);
    if (nonet_enumerate_candidates(&puzzle->allowed, tally, exam, exam->stop) == NONET_STOPPED) {
        return NONET_STOPPED;
    }
    report->more_solutions = report->solutions == exam->limit;
    if (report->solutions == 1) {
        report->verdict = NONET_UNIQUE;
        return report->redundant ? find_redundant(exam) : NONET_OK;
    }
    report->verdict = report->solutions ? NONET_MULTIPLE : NONET_UNSOLVABLE;
    bool enough_givens = puzzle->has_marks || puzzle->given_count >= FEWEST_GIVENS;
    for (int cell = 0; cell < CELLS; cell++) {
        if (exam->stopped || stop_requested(exam->stop)) {
            return NONET_STOPPED;
        }
        try_narrowing(exam, cell);
        if (enough_givens) {
            try_replacing(exam, cell);
        }
    }
    nonet_rank_repairs(&puzzle->givens, exam->repairs, report->repair_count);
    return exam->stopped ? NONET_STOPPED : NONET_OK;
}

static checked_puzzle puzzle_from(const nonet_candidates *allowed) {
    checked_puzzle puzzle = {.allowed = *allowed};
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned digits = allowed->cells[cell];
        puzzle.givens.cells[cell] = only_digit(digits);
        puzzle.has_marks |= !only_digit(digits) && digits != ALL_DIGITS;
    }
    puzzle.given_count = count_filled(&puzzle.givens);
    return puzzle;
}

nonet_status nonet_check_candidates(const nonet_candidates *puzzle,
                                    const nonet_check_options *options, nonet_report **report) {
    if (!report) {
        return NONET_INVALID;
    }
    *report = NULL;
    nonet_check_options chosen;
    if (!copy_options(&chosen, sizeof chosen, options, SIZE_THROUGH(nonet_check_options, stop)) ||
        !candidates_are_valid(puzzle) || chosen.limit == 1) {
        return NONET_INVALID;
    }
    examination *exam = calloc(1, sizeof *exam);
    if (!exam) {
        return NONET_NO_MEMORY;
    }
    exam->puzzle = puzzle_from(puzzle);
    exam->limit = chosen.limit ? chosen.limit : NONET_CHECK_LIMIT;
    exam->report = (nonet_report){.clashes = exam->clashes,
                                  .repairs = exam->repairs,
                                  .summary = exam->summary,
                                  .advice = exam->advice,
                                  .redundant = chosen.find_redundant ? exam->redundant : NULL};
    exam->stop = chosen.stop;
    nonet_status status = examine(exam);
    if (status != NONET_OK) {
        free(exam);
        return status;
    }
    nonet_buffer summary = string_buffer(exam->summary, SENTENCE_SIZE);
    nonet_say_summary(&summary, &exam->puzzle, &exam->report);
    nonet_buffer advice = string_buffer(exam->advice, SENTENCE_SIZE);
    nonet_say_advice(&advice, &exam->puzzle, &exam->report);
    *report = &exam->report;
    return NONET_OK;
}

nonet_candidates nonet_allowed_by(const nonet_grid *givens) {
    nonet_candidates allowed;
    for (int cell = 0; cell < CELLS; cell++) {
        allowed.cells[cell] = givens->cells[cell] ? digit_bit(givens->cells[cell]) : ALL_DIGITS;
    }
    return allowed;
}

nonet_status nonet_check(const nonet_grid *puzzle, const nonet_check_options *options,
                         nonet_report **report) {
    if (!grid_is_valid(puzzle)) {
        return nonet_check_candidates(NULL, options, report);
    }
    nonet_candidates allowed = nonet_allowed_by(puzzle);
    return nonet_check_candidates(&allowed, options, report);
}

void nonet_report_free(nonet_report *report) {
    free(report);
}
