/* The reader. */
#include "bridge.h"

#include <stdlib.h>

typedef struct reading {
    nonet_reader *reader;
    uint64_t line; /* of the latest record */
    char chunk[];  /* the script's bytes, on loan to the reader */
} reading;

EXPORT(reading *, reader_create, (size_t chunk_size)) {
    reading *from = required(calloc(1, sizeof *from + chunk_size));
    from->reader = required(nonet_reader_create());
    nonet_reader_keep(from->reader, NONET_KEEP_STATE);
    return from;
}

EXPORT(void, reader_free, (reading * from)) {
    nonet_reader_free(from->reader);
    free(from);
}

EXPORT(char *, reader_chunk, (reading * from)) {
    return from->chunk;
}

EXPORT(nonet_status, reader_feed, (reading * from, size_t size)) {
    return nonet_reader_feed(from->reader, from->chunk, size);
}

EXPORT(void, reader_finish, (reading * from)) {
    nonet_reader_finish(from->reader);
}

/* Answers nothing once the chunk is used up. */
EXPORT(nonet_status, reader_next, (reading * from)) {
    const nonet_record *record = nonet_reader_next(from->reader);
    if (!record) {
        return NONET_OK;
    }
    from->line = record->line;
    /* A game starts from the position, so say whose the eliminations are. */
    nonet_record whole = *record;
    nonet_position position;
    if ((record->position || record->candidates) &&
        nonet_record_position(record, &position) == NONET_OK) {
        whole.position = &position;
    }
    return nonet_json_record(&answer, &whole);
}

EXPORT(double, reader_line, (const reading *from)) {
    return (double)from->line;
}
