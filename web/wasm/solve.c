/* Solve, and the verdict on a puzzle. */
#include "bridge.h"

/* How many other solutions are looked at to find one that is easy to compare. */
enum { RIVALS = 64 };

/* The status line follows every key, so it counts less far than `nonet check` does. */
enum { SOLUTIONS_COUNTED = 10000 };

typedef struct rival_search {
    const nonet_grid *solution;
    nonet_grid nearest;
    int distance, seen;
} rival_search;

static bool consider_rival(const nonet_grid *other, void *context) {
    rival_search *search = context;
    int distance = 0;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        distance += other->cells[cell] != search->solution->cells[cell];
    }
    if (distance > 0 && distance < search->distance) {
        search->distance = distance;
        search->nearest = *other;
    }
    return ++search->seen < RIVALS;
}

/* Moves `solution` to one that keeps what entries it can, and writes the cells of the rest. */
static void keep_entries(nonet_candidates puzzle, nonet_grid *solution) {
    json_open("blockers", '[');
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        const int digit = input.entries.cells[cell];
        if (!digit) {
            continue;
        }
        nonet_candidates trial = puzzle;
        trial.cells[cell] &= digit_set(digit);
        nonet_grid found = *solution;
        if (found.cells[cell] != digit &&
            nonet_solve_candidates(&trial, &found) == NONET_UNSOLVABLE) {
            json_cell(NULL, cell);
        } else {
            puzzle = trial;
            *solution = found;
        }
    }
    json_close(']');
}

EXPORT(const char *, solve, (void)) {
    const nonet_candidates puzzle = input_puzzle();
    nonet_grid solution;
    const nonet_status verdict = nonet_solve_candidates(&puzzle, &solution);

    json_begin();
    json_string("status", nonet_status_name(verdict));
    if (verdict != NONET_UNSOLVABLE) {
        keep_entries(puzzle, &solution);
        json_grid("solution", &solution);
    }
    if (verdict == NONET_MULTIPLE) {
        rival_search search = {.solution = &solution, .distance = NONET_CELLS + 1};
        nonet_enumerate_candidates(&puzzle, consider_rival, &search, NULL);
        json_grid("rival", &search.nearest);
    }
    return json_end();
}

EXPORT(const char *, check, (void)) {
    const nonet_candidates puzzle = input_puzzle();
    const nonet_check_options options = {.size = sizeof options, .limit = SOLUTIONS_COUNTED};
    nonet_report *report = NULL;
    if (input_is_restricted()) {
        nonet_check_candidates(&puzzle, &options, &report);
    } else {
        nonet_check(&input.givens, &options, &report);
    }
    required(report);

    json_begin();
    json_string("status", nonet_status_name(report->verdict));
    json_string("summary", report->summary);
    json_string("advice", report->advice);
    json_bool("countless", report->more_solutions);
    json_open("undecided", '[');
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        if (__builtin_popcount(report->possible.cells[cell]) > 1) {
            json_cell(NULL, cell);
        }
    }
    json_close(']');
    json_open("repairs", '[');
    for (size_t i = 0; i < report->repair_count; i++) {
        json_open(NULL, '{');
        json_cell("cell", report->repairs[i].cell);
        json_number("digit", report->repairs[i].digit);
        json_number("previous", report->repairs[i].previous);
        json_close('}');
    }
    json_close(']');
    nonet_report_free(report);
    return json_end();
}
