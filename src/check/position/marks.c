/* The position that an input stands for: which of its marks are the puzzle's, and which a player's.
 * This takes a search, so it is not the reader's work. */
#include "grid/position.h"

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

static bool has_run_out(void *polls_left) {
    return --*(int *)polls_left < 0;
}

/* Whether the puzzle has one solution only because of what was eliminated. Reading cannot be
 * stopped, so the search gets a few milliseconds' work. Eliminations that are harder than that are
 * no player's: they are a puzzle of pencil marks, for a call that can be stopped to judge. */
static bool needs_eliminations(const nonet_position *position) {
    enum { MOST_POLLS = 32 };
    if (!has_any_candidate(&position->eliminated) || nonet_position_has_exclusions(position) ||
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

nonet_status nonet_record_position(const nonet_record *record, nonet_position *position) {
    if (!record || record->fault || (record->position && !position_is_valid(record->position))) {
        return NONET_INVALID;
    }
    nonet_status status = nonet_position_from_marks(&record->givens, record->candidates, position);
    if (status != NONET_OK || !record->position) {
        return status;
    }
    position->entries = record->position->entries;
    for (int cell = 0; cell < CELLS; cell++) {
        position->eliminated.cells[cell] |= record->position->eliminated.cells[cell];
    }
    if (needs_eliminations(position)) {
        position->excluded = position->eliminated;
        position->eliminated = (nonet_candidates){0};
    }
    return NONET_OK;
}

nonet_status nonet_follow_progress(nonet_puzzle *puzzle, const nonet_puzzle *progress) {
    nonet_grid entries;
    if (!puzzle || !progress || nonet_position_grid(&progress->position, &entries) != NONET_OK) {
        return NONET_INVALID;
    }
    nonet_position *position = &puzzle->position;
    if (puzzle->has_position) {
        position->eliminated = (nonet_candidates){0};
    }
    if (progress->has_candidates && !progress->has_position) {
        return nonet_position_set_progress(position, &entries, &progress->candidates);
    }
    for (int cell = 0; cell < CELLS; cell++) {
        position->eliminated.cells[cell] |=
            progress->position.eliminated.cells[cell] | progress->position.excluded.cells[cell];
    }
    return nonet_position_set_progress(position, &entries, NULL);
}
