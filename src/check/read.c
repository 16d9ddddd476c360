/* The position that a record stands for. This takes a search, so it is not the reader's work. */
#include "grid/position.h"
#include "text/plain.h"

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

nonet_status nonet_record_puzzle(const nonet_record *record, nonet_puzzle *puzzle) {
    if (!record || !puzzle) {
        return NONET_INVALID;
    }
    *puzzle = (nonet_puzzle){.givens = record->givens,
                             .has_candidates = record->candidates != NULL,
                             .has_position = record->position != NULL};
    if (record->candidates) {
        puzzle->candidates = *record->candidates;
    }
    return nonet_record_position(record, &puzzle->position);
}

static nonet_status refuse(nonet_puzzle *puzzle, const char *cause) {
    *puzzle = (nonet_puzzle){0};
    strncpy(puzzle->fault, cause, sizeof puzzle->fault - 1);
    return NONET_INVALID;
}

static nonet_status read_only_record(nonet_reader *reader, nonet_puzzle *puzzle) {
    const nonet_record *record = nonet_reader_next(reader);
    if (!record || record->fault) {
        return refuse(puzzle, record ? record->fault : "no puzzle found");
    }
    nonet_record_puzzle(record, puzzle);
    record = nonet_reader_next(reader);
    if (record) {
        return refuse(puzzle, record->fault ? record->fault : "there is more than one puzzle");
    }
    return NONET_OK;
}

nonet_status nonet_read(const void *bytes, size_t size, nonet_puzzle *puzzle) {
    if (!puzzle) {
        return NONET_INVALID;
    }
    *puzzle = (nonet_puzzle){0};
    /* Making a reader takes longer than solving most puzzles. */
    if (bytes && size == CELLS && read_plain(bytes, &puzzle->givens)) {
        puzzle->position.givens = puzzle->givens;
        return NONET_OK;
    }
    nonet_reader *reader = nonet_reader_create();
    if (!reader) {
        refuse(puzzle, "out of memory");
        return NONET_NO_MEMORY;
    }
    nonet_reader_feed(reader, bytes, size);
    nonet_reader_finish(reader);
    nonet_status status = read_only_record(reader, puzzle);
    nonet_reader_free(reader);
    return status;
}
