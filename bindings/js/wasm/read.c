/* The reader. */
#include "bridge.h"

#include <stdlib.h>

typedef struct reading {
    nonet_reader *reader;
    nonet_request *request;
    uint64_t line; /* of the latest record */
    char chunk[];  /* the script's bytes, on loan to the reader */
} reading;

EXPORT(reading *, reader_create, (size_t chunk_size, bool settle, bool keep)) {
    reading *from = required(calloc(1, sizeof *from + chunk_size));
    from->reader = required(nonet_reader_create());
    nonet_reader_keep(from->reader,
                      NONET_KEEP_STATE | NONET_KEEP_VARIANTS | (keep ? NONET_KEEP_FIELDS : 0));
    from->request = required(nonet_request_create());
    nonet_request_start(from->request, "convert");
    nonet_request_set(from->request, "settle", settle ? "true" : "false");
    nonet_request_set(from->request, "keep", "true");
    return from;
}

EXPORT(void, reader_free, (reading * from)) {
    nonet_reader_free(from->reader);
    nonet_request_free(from->request);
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
    nonet_status status = nonet_queue(from->request, record);
    if (status != NONET_OK) {
        return status;
    }
    const nonet_result *result = nonet_ask_next(from->request, NULL);
    return nonet_result_json(result, result->fields, result->error ? 0 : result->field_count,
                             &answer);
}

EXPORT(double, reader_line, (const reading *from)) {
    return (double)from->line;
}
