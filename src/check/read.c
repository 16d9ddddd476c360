/* The position that a record stands for. This takes a search, so it is not the reader's work. */
#include "grid/position.h"
#include "text/plain.h"

/* Whether the puzzle has one solution only because of what was eliminated. */
static bool needs_eliminations(const nonet_position *position) {
    nonet_position whole = {.givens = position->givens, .excluded = position->eliminated};
    nonet_candidates puzzle;
    return has_any_candidate(&position->eliminated) && !nonet_position_has_exclusions(position) &&
           nonet_solve(&position->givens, NULL) == NONET_MULTIPLE &&
           nonet_position_puzzle(&whole, &puzzle) == NONET_OK &&
           nonet_solve_candidates(&puzzle, NULL) == NONET_UNIQUE;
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
