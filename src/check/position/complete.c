/* Finishes a player's position: the digits that stand in the way, and a second solution. */
#include "grid/position.h"
#include "solve/solve.h"

#include <assert.h>

/* How many solutions are looked at to find a rival that is easy to compare. */
enum { RIVALS = 64 };

typedef struct rival_search {
    nonet_completion *completion;
    int distance, seen;
} rival_search;

static bool consider_rival(const nonet_grid *other, void *context) {
    rival_search *search = context;
    int distance = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        distance += other->cells[cell] != search->completion->solution.cells[cell];
    }
    if (distance > 0 && distance < search->distance) {
        search->distance = distance;
        search->completion->rival = *other;
    }
    return ++search->seen < RIVALS;
}

/* Takes the entries in order, and moves to a solution that keeps each one if there is any. */
static nonet_status keep_entries(const nonet_position *position, nonet_candidates puzzle,
                                 nonet_status verdict, const nonet_stop *stop,
                                 nonet_completion *completion) {
    for (int cell = 0; cell < CELLS; cell++) {
        int digit = position->entries.cells[cell];
        if (!digit || position->givens.cells[cell]) {
            continue;
        }
        nonet_candidates trial = puzzle;
        trial.cells[cell] &= digit_bit(digit);
        nonet_grid found = completion->solution;
        nonet_status status = NONET_OK;
        if (found.cells[cell] != digit) {
            status = verdict == NONET_UNIQUE ? NONET_UNSOLVABLE
                                             : nonet_solve_candidates_until(&trial, stop, &found);
        }
        if (status == NONET_STOPPED) {
            return status;
        }
        completion->blockers[cell] = status == NONET_UNSOLVABLE;
        if (status != NONET_UNSOLVABLE) {
            puzzle = trial;
            completion->solution = found;
        }
    }
    return NONET_OK;
}

nonet_status nonet_complete_position(const nonet_position *position, const nonet_stop *stop,
                                     nonet_completion *completion) {
    nonet_candidates puzzle;
    if (nonet_position_puzzle(position, &puzzle) != NONET_OK || !completion) {
        return NONET_INVALID;
    }
    *completion = (nonet_completion){0};
    nonet_status verdict = nonet_solve_candidates_until(&puzzle, stop, &completion->solution);
    if (verdict != NONET_UNIQUE && verdict != NONET_MULTIPLE) {
        return verdict;
    }
    nonet_status status = keep_entries(position, puzzle, verdict, stop, completion);
    assert(status != NONET_OK ||
           !(has_empty_cell(&completion->solution) || nonet_has_clash(&completion->solution)));
    if (status == NONET_OK && verdict == NONET_MULTIPLE) {
        rival_search search = {.completion = completion, .distance = CELLS + 1};
        status = nonet_enumerate_candidates(&puzzle, consider_rival, &search, stop);
    }
    return status == NONET_OK ? verdict : status;
}
