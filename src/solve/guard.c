/* Exact cover over the 324 constraints: each cell holds one digit, and each unit holds each digit
 * once. The search keeps a tally of failures for each constraint, branches where options are fewest
 * for each failure, and restarts with a growing budget. The counts outlive a restart, so it soon
 * starts at the part of the grid where the contradiction is. */
#include "solve/guard.h"

enum {
    CONSTRAINTS = CELLS + UNITS * 9,
    SATISFIED = 64, /* added to a constraint's options, to keep it out of the choice */
    FIRST_BUDGET = 16,
    FAILURES_PER_POLL = 256,
};

typedef struct {
    int cell, digit;
} option;

typedef struct {
    uint16_t candidates[CELLS];
    uint8_t options[CONSTRAINTS];
} cover;

typedef struct {
    uint32_t failures[CONSTRAINTS];
    uint64_t budget; /* failures left before the next restart */
    const nonet_stop *stop;
    nonet_grid solution;
} guard;

static int unit_constraint(int unit, int digit) {
    return CELLS + unit * 9 + digit - 1;
}

static void constraints_of(option of, int constraints[4]) {
    constraints[0] = of.cell;
    constraints[1] = unit_constraint(FIRST_ROW + row_of(of.cell), of.digit);
    constraints[2] = unit_constraint(FIRST_COLUMN + column_of(of.cell), of.digit);
    constraints[3] = unit_constraint(FIRST_BOX + box_of(of.cell), of.digit);
}

static option option_of(int constraint, int index) {
    if (constraint < CELLS) {
        return (option){.cell = constraint, .digit = index + 1};
    }
    constraint -= CELLS;
    return (option){.cell = unit_cell(constraint / 9, index), .digit = constraint % 9 + 1};
}

static bool is_open(const cover *state, option candidate) {
    return state->candidates[candidate.cell] & digit_bit(candidate.digit);
}

static void strike(cover *state, option candidate) {
    int constraints[4];
    constraints_of(candidate, constraints);
    state->candidates[candidate.cell] &= ~digit_bit(candidate.digit);
    for (int i = 0; i < 4; i++) {
        state->options[constraints[i]]--;
    }
}

static void place(cover *state, option chosen) {
    int constraints[4];
    constraints_of(chosen, constraints);
    for (int i = 0; i < 4; i++) {
        for (int index = 0; index < 9; index++) {
            option rival = option_of(constraints[i], index);
            if (is_open(state, rival)) {
                strike(state, rival);
            }
        }
        state->options[constraints[i]] += SATISFIED;
    }
}

/* A constraint that has failed or is forced, or else the best one to branch on; -1 when solved. */
static int choose_constraint(const guard *search, const cover *state) {
    int best = -1;
    uint64_t best_options = 1;
    uint64_t best_weight = 0;
    for (int constraint = 0; constraint < CONSTRAINTS; constraint++) {
        uint64_t options = state->options[constraint];
        uint64_t weight = search->failures[constraint] + 1;
        if (options <= 1) {
            return constraint;
        }
        if (options < SATISFIED && options * best_weight < best_options * weight) {
            best = constraint;
            best_options = options;
            best_weight = weight;
        }
    }
    return best;
}

static option first_option(const cover *state, int constraint) {
    int index = 0;
    while (!is_open(state, option_of(constraint, index))) {
        index++;
    }
    return option_of(constraint, index);
}

static nonet_status count_failure(guard *search, int constraint) {
    search->failures[constraint]++;
    if (--search->budget == 0) {
        return NONET_LIMIT;
    }
    bool is_due = search->budget % FAILURES_PER_POLL == 0;
    return is_due && stop_requested(search->stop) ? NONET_STOPPED : NONET_UNSOLVABLE;
}

/* NONET_LIMIT means that the budget has run out. */
static nonet_status descend(guard *search, cover *state) {
    for (;;) {
        int constraint = choose_constraint(search, state);
        if (constraint < 0) {
            return NONET_OK;
        }
        if (state->options[constraint] == 0) {
            return count_failure(search, constraint);
        }
        option next = first_option(state, constraint);
        search->solution.cells[next.cell] = next.digit;
        if (state->options[constraint] == 1) {
            place(state, next);
            continue;
        }
        cover guess = *state;
        place(&guess, next);
        nonet_status status = descend(search, &guess);
        if (status != NONET_UNSOLVABLE) {
            return status;
        }
        strike(state, next);
    }
}

nonet_status nonet_guard_find(const nonet_candidates *puzzle, uint64_t most_failures,
                              const nonet_stop *stop, nonet_grid *solution) {
    cover start;
    for (int constraint = 0; constraint < CONSTRAINTS; constraint++) {
        start.options[constraint] = 9;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        start.candidates[cell] = ALL_DIGITS;
        for (unsigned gone = ALL_DIGITS & ~puzzle->cells[cell]; gone; gone &= gone - 1) {
            strike(&start, (option){.cell = cell, .digit = lowest_digit(gone)});
        }
    }
    guard search = {.stop = stop};
    nonet_status status = NONET_LIMIT;
    for (uint64_t budget = FIRST_BUDGET; status == NONET_LIMIT && most_failures > 0;
         budget += budget / 2) {
        cover state = start;
        search.budget = budget < most_failures ? budget : most_failures;
        most_failures -= search.budget;
        status = descend(&search, &state);
    }
    *solution = search.solution;
    return status;
}
