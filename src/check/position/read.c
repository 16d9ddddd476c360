/* Reads one puzzle, with its position. */
#include "text/chars/plain.h"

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
    nonet_reader_keep(reader, NONET_KEEP_STATE);
    nonet_reader_feed(reader, bytes, size);
    nonet_reader_finish(reader);
    nonet_status status = read_only_record(reader, puzzle);
    nonet_reader_free(reader);
    return status;
}
