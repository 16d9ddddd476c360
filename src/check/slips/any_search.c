/* Counts the solutions and, unless there is one, tries each change to one given or one rule. A
 * change can turn an easy puzzle into one that takes minutes, so the trials have a limit on their
 * work. It counts the search's polls, which come at the same points on every CPU. */
#include "check/slips/any.h"
#include "check/slips/slips.h"

enum { MOST_BREACHES = 100, POLLS_FOR_ONE = 1500, POLLS_FOR_ALL = 15000, MOST_TALLIED = 64 };

/* A sum that was mistyped in a likely way comes before any change to a given. */
enum { RULE_INVENTED = -1, NUMBER_MISTYPED = MISTYPED, NUMBER_CONFUSED = SLIPS };

typedef struct examination {
    diagnosis *found;
    general_solver *solver;
    const nonet_sudoku *sudoku;
    const nonet_check_options *options;
    digit_set within[MAX_CELLS];
    digit_set repeated[MAX_CELLS]; /* the digits that a cell has in two solutions or more */
    uint8_t solution[MAX_CELLS];

    nonet_stop limit; /* ends a trial */
    int polls_left, polls_left_in_all;
    nonet_status failure; /* once it is not NONET_OK, nothing more is tried */
} examination;

static bool is_over(void *context) {
    examination *self = context;
    if (stop_requested(self->options->stop)) {
        self->failure = NONET_STOPPED;
    }
    return self->failure != NONET_OK || --self->polls_left < 0 || --self->polls_left_in_all < 0;
}

static bool may_try(examination *self) {
    self->polls_left = POLLS_FOR_ONE;
    bool may = !is_over(self);
    self->found->more_repairs |= !may;
    return may;
}

/* Passes on what a trial returned, as NONET_STOPPED unless it is a verdict. */
static nonet_status outcome(examination *self, nonet_status status) {
    if (status <= NONET_MULTIPLE) {
        return status;
    }
    self->found->more_repairs = true;
    self->failure = status == NONET_NO_MEMORY ? status : self->failure;
    return NONET_STOPPED;
}

static void add_repair(examination *self, sudoku_repair repair) {
    nonet_buffer *all = &self->found->repairs;
    if (buffer_extend(all, sizeof repair)) {
        sudoku_repair *first = buffer_items(all);
        sudoku_repair *place = first + all->size / sizeof repair - 1;
        for (; place > first && place[-1].likelihood < repair.likelihood; place--) {
            *place = place[-1];
        }
        *place = repair;
    }
}

/* ---- Changing a cell ----------------------------------------------------------------------- */

static nonet_status verdict_with(examination *self, int cell, digit_set digits) {
    if (!may_try(self)) {
        return NONET_STOPPED;
    }
    digit_set before = self->within[cell];
    self->within[cell] = digits;
    nonet_status status = nonet_general_solve(self->solver, self->within, &self->limit, NULL, NULL);
    self->within[cell] = before;
    return outcome(self, status);
}

static void repair_cell(examination *self, int cell, int digit) {
    int slip = nonet_slip_between(self->sudoku->givens[cell], digit);
    add_repair(self, (sudoku_repair){NO_RULE, cell, digit ? digit : NO_NUMBER, slip});
}

static void try_narrowing(examination *self, int cell) {
    digit_set open = self->found->possible[cell] & ~self->repeated[cell];
    for (; open; open &= open - 1) {
        int digit = lowest_digit(open);
        if (!self->found->more_solutions ||
            verdict_with(self, cell, digit_bit(digit)) == NONET_UNIQUE) {
            repair_cell(self, cell, digit);
        }
    }
}

static void try_replacing(examination *self, int cell) {
    digit_set others = all_digits_of(self->sudoku) & ~self->within[cell];
    nonet_status together = others ? verdict_with(self, cell, others) : NONET_UNSOLVABLE;
    for (; others && (together == NONET_UNIQUE || together == NONET_MULTIPLE);
         others &= others - 1) {
        if (verdict_with(self, cell, others & -others) == NONET_UNIQUE) {
            repair_cell(self, cell, lowest_digit(others));
        }
    }
    if (together == NONET_UNIQUE && self->found->solutions == 0) {
        repair_cell(self, cell, 0);
    }
}

/* ---- Changing a rule ----------------------------------------------------------------------- */

/* One figure miscopied, dropped or added, or two in the wrong order. */
static bool is_likely_slip(int a, int b) {
    int low = a < b ? a : b;
    int high = a < b ? b : a;
    return high - low == 1 || (low < 10 && (high / 10 == low || high % 10 == low)) ||
           (high < 100 && high == low % 10 * 10 + low / 10) ||
           (a / 10 == b / 10 && nonet_slip_between(a % 10, b % 10) == CONFUSED) ||
           (a % 10 == b % 10 && nonet_slip_between(a / 10, b / 10) == CONFUSED);
}

static void repair_rule(examination *self, int index, int number) {
    const rule *which = rule_at(self->sudoku, index);
    int cell = which->cell_count ? cells_of_rule(self->sudoku, which)[0] : NO_CELL;
    int likelihood = is_likely_slip(which->number, number) ? NUMBER_CONFUSED : NUMBER_MISTYPED;
    add_repair(self, (sudoku_repair){index, cell, number,
                                     number == NO_NUMBER ? RULE_INVENTED : likelihood});
}

/* Loads the puzzle with another number in a rule. NO_NUMBER takes a cage's sum away, and any other
 * rule whole. */
static bool load_changed(examination *self, int index, int number) {
    nonet_sudoku *trial = &self->found->trial;
    if (!may_try(self) || outcome(self, nonet_sudoku_copy(trial, self->sudoku)) != NONET_OK) {
        return false;
    }
    rule *changed = (rule *)buffer_items(&trial->rules) + index;
    changed->number = number;
    if (number == NO_NUMBER &&
        (changed->type != RULE_CAGE || rule_at(self->sudoku, index)->number == NO_NUMBER)) {
        trial->rules.size -= sizeof *changed;
        memmove(changed, changed + 1, trial->rules.size - index * sizeof *changed);
    }
    return outcome(self, nonet_general_load(self->solver, trial, &self->limit)) == NONET_OK;
}

static void try_number(examination *self, int index, int number) {
    if (number >= 0 && number != rule_at(self->sudoku, index)->number &&
        load_changed(self, index, number) &&
        outcome(self, nonet_general_solve(self->solver, NULL, &self->limit, NULL, NULL)) ==
            NONET_UNIQUE) {
        repair_rule(self, index, number);
    }
}

/* How many solutions without a rule give it each number. */
typedef struct number_tally {
    const nonet_sudoku *sudoku;
    const rule *rule;
    int solutions, most;
    uint8_t counts[MAX_CELLS + 1];
} number_tally;

static bool tally_number(const uint8_t *solution, void *context) {
    number_tally *tally = context;
    int number = nonet_measure_rule(tally->sudoku, tally->rule, solution);
    if (number != NO_NUMBER) {
        tally->counts[number]++;
    }
    return ++tally->solutions < tally->most;
}

static void try_rule(examination *self, int index) {
    const rule *which = rule_at(self->sudoku, index);
    bool has_measure = which->number != NO_NUMBER && which->type != RULE_WHISPER;
    bool is_unsolvable = self->found->solutions == 0;
    number_tally tally = {self->sudoku, which, .most = has_measure ? MOST_TALLIED : 2};
    if (which->type == RULE_REGION || !(has_measure || is_unsolvable) ||
        !load_changed(self, index, NO_NUMBER) ||
        outcome(self, nonet_general_enumerate(self->solver, NULL, tally_number, &tally,
                                              &self->limit)) != NONET_OK) {
        return;
    }
    if (is_unsolvable && tally.solutions == 1 && !has_measure) {
        repair_rule(self, index, NO_NUMBER);
    } else if (is_unsolvable && tally.solutions > 1 && self->found->suspect == NO_RULE) {
        self->found->suspect = index;
    }
    for (int number = 0; has_measure && number <= which->cell_count * self->sudoku->size;
         number++) {
        if (tally.solutions < tally.most && tally.counts[number] == 1) {
            repair_rule(self, index, number);
        } else if (tally.solutions == tally.most && tally.counts[number] < 2) {
            try_number(self, index, number);
        }
    }
}

/* The total of the cages' sums if they cover each cell once, and otherwise NO_NUMBER. */
static int total_of_cages(const nonet_sudoku *sudoku) {
    bool is_covered[MAX_CELLS] = {0};
    int covered = 0;
    int total = 0;
    for (size_t i = 0; i < rule_count(sudoku); i++) {
        const rule *cage = rule_at(sudoku, i);
        for (int k = 0;
             cage->type == RULE_CAGE && cage->number != NO_NUMBER && k < cage->cell_count; k++) {
            int cell = cells_of_rule(sudoku, cage)[k];
            if (is_covered[cell]) {
                return NO_NUMBER;
            }
            is_covered[cell] = true;
            covered++;
            total += k == 0 ? cage->number : 0;
        }
    }
    return covered == sudoku->cell_count ? total : NO_NUMBER;
}

/* If cages tile the grid, one sum can be wrong only by as much as their total is; and while that is
 * wrong, no other change can help. */
static void try_changes(examination *self, int cage_total) {
    const nonet_sudoku *sudoku = self->sudoku;
    int excess = cage_total == NO_NUMBER ? 0 : cage_total - sum_of_all_cells(sudoku);
    for (int cell = 0; !excess && cell < sudoku->cell_count; cell++) {
        try_narrowing(self, cell);
    }
    for (int cell = 0; !excess && cell < sudoku->cell_count; cell++) {
        try_replacing(self, cell);
    }
    for (int index = 0; (size_t)index < rule_count(sudoku); index++) {
        const rule *which = rule_at(sudoku, index);
        bool is_tile =
            cage_total != NO_NUMBER && which->type == RULE_CAGE && which->number != NO_NUMBER;
        if (is_tile) {
            try_number(self, index, which->number - excess);
        } else if (!excess) {
            try_rule(self, index);
        }
    }
}

/* ---- The whole ----------------------------------------------------------------------------- */

nonet_status nonet_try_without(general_solver *solver, const nonet_sudoku *sudoku,
                               digit_set *within, const uint8_t *solution, int cell,
                               const nonet_stop *stop) {
    /* Any second solution has another digit in the cell, so the first that is found settles it. */
    within[cell] = all_digits_of(sudoku) & ~digit_bit(solution[cell]);
    nonet_status status = stop_requested(stop)
                              ? NONET_STOPPED
                              : nonet_general_find(solver, within, solution, stop, NULL);
    within[cell] = status == NONET_UNSOLVABLE ? all_digits_of(sudoku) : digit_bit(solution[cell]);
    return status == NONET_UNSOLVABLE ? NONET_OK : status;
}

static nonet_status find_redundant(examination *self) {
    nonet_status status = NONET_OK;
    for (int cell = 0; cell < self->sudoku->cell_count && status == NONET_OK; cell++) {
        digit_set given = digit_bit(self->sudoku->givens[cell]);
        if (given) {
            status = nonet_try_without(self->solver, self->sudoku, self->within, self->solution,
                                       cell, self->options->stop);
            self->found->redundant[cell] = self->within[cell] != given;
            self->within[cell] = given;
        }
    }
    return status;
}

static bool keep_breach(const breach *found, void *breaches) {
    const breach *kept = buffer_items(breaches);
    size_t count = ((nonet_buffer *)breaches)->size / sizeof *kept;
    /* Two cells that share a row and a box, say, clash once. */
    for (size_t i = 0; found->is_repeat && i < count; i++) {
        if (kept[i].is_repeat && kept[i].first + kept[i].second == found->first + found->second &&
            (kept[i].first == found->first || kept[i].first == found->second)) {
            return true;
        }
    }
    buffer_add(breaches, found, sizeof *found);
    return count + 1 < MOST_BREACHES;
}

static bool tally_solution(const uint8_t *solution, void *context) {
    examination *self = context;
    for (int cell = 0; cell < self->sudoku->cell_count; cell++) {
        self->repeated[cell] |= self->found->possible[cell] & digit_bit(solution[cell]);
        self->found->possible[cell] |= digit_bit(solution[cell]);
    }
    memcpy(self->solution, solution, self->sudoku->cell_count);
    return ++self->found->solutions < self->options->limit;
}

static nonet_status count_solutions(examination *self) {
    diagnosis *found = self->found;
    const nonet_stop *stop = self->options->stop;
    nonet_status status = nonet_general_enumerate(self->solver, NULL, tally_solution, self, stop);
    found->more_solutions = found->solutions == self->options->limit;
    if (status != NONET_OK || !found->more_solutions) {
        return status;
    }
    /* If this takes too long, the digits of the solutions that were counted must do. */
    digit_set possible[MAX_CELLS];
    self->polls_left = POLLS_FOR_ONE;
    status = nonet_general_candidates(self->solver, NULL, &self->limit, possible);
    if (outcome(self, status) != NONET_STOPPED) {
        memcpy(found->possible, possible, self->sudoku->cell_count * sizeof *possible);
    } else {
        self->polls_left_in_all = 0; /* and each repair would take as long */
    }
    return self->failure;
}

nonet_status nonet_diagnose(diagnosis *self, general_solver *solver, const nonet_sudoku *sudoku,
                            const nonet_check_options *options) {
    self->solutions = 0;
    self->more_solutions = self->more_repairs = false;
    self->suspect = NO_RULE;
    memset(self->possible, 0, sizeof self->possible);
    memset(self->redundant, 0, sizeof self->redundant);
    buffer_clear(&self->breaches);
    buffer_clear(&self->repairs);
    examination exam = {self, solver, sudoku, options, .polls_left_in_all = POLLS_FOR_ALL};
    exam.limit = (nonet_stop){is_over, &exam};
    puzzle_digits(sudoku, exam.within);

    int total = total_of_cages(sudoku);
    self->cage_total = total == sum_of_all_cells(sudoku) ? NO_NUMBER : total;
    if (!nonet_visit_breaches(sudoku, sudoku->givens, NO_CELL, keep_breach, &self->breaches) &&
        self->cage_total == NO_NUMBER) {
        exam.failure = count_solutions(&exam);
    }
    self->verdict = self->solutions == 1 ? NONET_UNIQUE
                    : self->solutions    ? NONET_MULTIPLE
                                         : NONET_UNSOLVABLE;
    if (exam.failure == NONET_OK && self->verdict != NONET_UNIQUE) {
        try_changes(&exam, total);
    } else if (exam.failure == NONET_OK && options->find_redundant) {
        exam.failure = find_redundant(&exam);
    }
    return buffer_failed(&self->breaches) || buffer_failed(&self->repairs) ? NONET_NO_MEMORY
                                                                           : exam.failure;
}

void nonet_release_diagnosis(diagnosis *self) {
    nonet_buffer_free(&self->breaches);
    nonet_buffer_free(&self->repairs);
    nonet_release_sudoku(&self->trial);
}
