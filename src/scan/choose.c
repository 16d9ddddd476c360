#include "scan/choose.h"

#include "scan/roles.h"

#define PLAUSIBLE 5.5f       /* a rival that costs less is a doubt, unless the rules forbid it */
#define MOST_OVERRULED 13.0f /* the most that the rules may change, in all */
#define MISTAKE 4.5f         /* that a player's digit is wrong */

enum { MAX_CHANGES = 48, MAX_DEPTH = 4, MAX_SOLVES = 400 };

/* Another given for a cell than the one that was read, or none. */
typedef struct change {
    uint8_t cell, digit;
    float cost;
} change;

typedef struct chooser {
    const nonet_stop *stop;
    change changes[MAX_CHANGES]; /* cheapest first */
    int count, solves, clashes;
    nonet_grid seen, trial, best;
    float best_cost;
    bool stopped;
} chooser;

static float cost_as_given(const cell_reading *seen, float entry_odds, int digit) {
    if (digit) {
        return seen->cost[digit] + greater(entry_odds, 0);
    }
    return seen->digit ? lesser(seen->cost[0], greater(-entry_odds, 0)) : 0;
}

static void add_change(chooser *state, change added) {
    for (int i = 0; i < state->count; i++) {
        if (added.cost < state->changes[i].cost) {
            change dearer = state->changes[i];
            state->changes[i] = added;
            added = dearer;
        }
    }
    if (state->count < MAX_CHANGES) {
        state->changes[state->count++] = added;
    }
}

/* Any empty cell could complete a puzzle, so it gains a given only if it looks like that digit. */
static bool may_hold(const cell_reading *seen, int digit) {
    return seen->digit || seen->cost[digit] < PLAUSIBLE;
}

static void list_changes(chooser *state, const cell_reading readings[CELLS],
                         const float entry_odds[CELLS]) {
    for (int cell = 0; cell < CELLS; cell++) {
        int given = entry_odds[cell] < 0 ? readings[cell].digit : 0;
        state->seen.cells[cell] = (uint8_t)given;
        for (int digit = 0; digit <= 9; digit++) {
            float cost = cost_as_given(&readings[cell], entry_odds[cell], digit);
            if (digit != given && cost < MOST_OVERRULED && may_hold(&readings[cell], digit)) {
                add_change(state,
                           (change){.cell = (uint8_t)cell, .digit = (uint8_t)digit, .cost = cost});
            }
        }
    }
}

static nonet_status solve_givens(chooser *state, const nonet_grid *givens, nonet_grid *solution) {
    if (nonet_has_clash(givens)) {
        state->clashes++;
        return NONET_UNSOLVABLE;
    }
    state->solves++;
    nonet_status verdict = nonet_solve_until(givens, state->stop, solution);
    state->stopped |= verdict == NONET_STOPPED || stop_requested(state->stop);
    return verdict;
}

/* Branch and bound over sets of `depth` more changes, from the one at `first` on. */
static void try_changes(chooser *state, int first, int depth, float cost) {
    if (depth == 0) {
        if (solve_givens(state, &state->trial, NULL) == NONET_UNIQUE) {
            state->best = state->trial;
            state->best_cost = cost;
        }
        return;
    }
    for (int i = first;
         i < state->count && state->solves + state->clashes / 16 < MAX_SOLVES && !state->stopped;
         i++) {
        change next = state->changes[i];
        if (cost + (float)depth * next.cost >= state->best_cost) {
            break;
        }
        if (state->trial.cells[next.cell] == state->seen.cells[next.cell]) {
            state->trial.cells[next.cell] = next.digit;
            /* Each change costs 1 more, or many cheap ones could make a puzzle of anything. */
            try_changes(state, i + 1, depth - 1, cost + next.cost + 1);
            state->trial.cells[next.cell] = state->seen.cells[next.cell];
        }
    }
}

/* Marks the cells where a plausible change gives a proper puzzle too. */
static void doubt_rivals(chooser *state, float overruled, bool doubtful[CELLS]) {
    for (int i = 0; i < state->count; i++) {
        change rival = state->changes[i];
        /* After an overruling, another change in its place might have done as well. */
        for (int instead = 0; instead < (overruled > 0 ? 2 : 1); instead++) {
            nonet_grid givens = instead ? state->seen : state->best;
            givens.cells[rival.cell] = rival.digit;
            if (rival.cost < PLAUSIBLE + (instead ? overruled : 0) &&
                solve_givens(state, &givens, NULL) == NONET_UNIQUE) {
                doubtful[rival.cell] = true;
            }
        }
    }
}

/* With no proper puzzle in reach, points to the clashes, or else to the least certain cells. */
static void doubt_improper(const chooser *state, const cell_reading readings[CELLS],
                           bool doubtful[CELLS]) {
    const uint8_t *givens = state->seen.cells;
    bool has_clash = false;
    float certainties[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        for (int other = 0; other < CELLS; other++) {
            if (givens[cell] && givens[cell] == givens[other] && are_peers(cell, other)) {
                has_clash = doubtful[cell] = true;
            }
        }
        certainties[cell] = certainty(&readings[cell]);
    }
    /* Blank cells are all equally certain, and to name them all would tell nothing. */
    float limit = has_clash ? PLAUSIBLE : greater(PLAUSIBLE, nonet_ranked(certainties, CELLS, 2));
    for (int cell = 0, ties = 0; cell < CELLS; cell++) {
        float sureness = certainty(&readings[cell]);
        doubtful[cell] |= sureness < limit || (sureness == limit && ties++ < 3);
    }
}

/* Players are mostly right, so the solution's digit wins unless another is clearly there. `answer`
 * is 0 when there is no solution to go by. */
static int choose_entry(const cell_reading *seen, int answer, bool *doubtful) {
    float costs[10];
    int best = 0;
    for (int digit = 0; digit <= 9; digit++) {
        bool is_wrong = answer && digit && digit != answer;
        costs[digit] = seen->cost[digit] + (is_wrong ? MISTAKE : 0);
        best = costs[digit] < costs[best] ? digit : best;
    }
    for (int digit = 0; digit <= 9; digit++) {
        *doubtful |= digit != best && costs[digit] - costs[best] < (best ? UNSURE + 1 : UNSURE);
    }
    /* Handwriting that seems clear can still be misread. */
    *doubtful |= best != seen->digit || (best && best != answer && answer && seen->handwritten > 0);
    return best;
}

void nonet_choose_position(const cell_reading readings[CELLS], const markings *marked,
                           const nonet_stop *stop, nonet_scan *scan) {
    float entry_odds[CELLS];
    nonet_weigh_roles(readings, stop, entry_odds);
    /* The classic rules say little about the givens of a variant. */
    chooser state = {.stop = stop, .best_cost = marked->kind ? PLAUSIBLE : MOST_OVERRULED};
    list_changes(&state, readings, entry_odds);
    state.trial = state.best = state.seen;
    for (int depth = 0; depth <= (marked->is_sure ? 0 : MAX_DEPTH); depth++) {
        try_changes(&state, 0, depth, 0);
    }

    nonet_grid solution;
    scan->verdict = solve_givens(&state, &state.best, &solution);
    bool is_proper = scan->verdict == NONET_UNIQUE;
    scan->marking = is_proper && !marked->is_sure ? NONET_MARKING_NONE : marked->kind;
    scan->position = (nonet_position){.givens = state.best};
    for (int cell = 0; cell < CELLS; cell++) {
        const cell_reading *seen = &readings[cell];
        bool *doubtful = &scan->doubtful[cell];
        *doubtful = state.best.cells[cell] != state.seen.cells[cell] ||
                    (seen->digit && magnitude(entry_odds[cell]) < UNSURE);
        if (state.best.cells[cell]) {
            *doubtful |= certainty(seen) < UNSURE;
        } else {
            int answer = is_proper ? solution.cells[cell] : 0;
            scan->position.entries.cells[cell] = (uint8_t)choose_entry(seen, answer, doubtful);
        }
    }
    if (is_proper) {
        doubt_rivals(&state, state.best_cost, scan->doubtful);
    } else if (!scan->marking) {
        doubt_improper(&state, readings, scan->doubtful);
    }
    scan->verdict = state.stopped ? NONET_STOPPED : scan->verdict;
}
