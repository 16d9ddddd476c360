/* The reader, for paste, drop and links. */
#include "bridge.h"

static nonet_reader *reader;
static char chunk[1 << 16];

EXPORT(char *, chunk_address, (void)) {
    return chunk;
}

EXPORT(size_t, chunk_size, (void)) {
    return sizeof chunk;
}

EXPORT(void, read_start, (void)) {
    nonet_reader_free(reader);
    reader = required(nonet_reader_create());
}

/* Gives the records that the next `size` bytes complete; a size of 0 ends the input. */
EXPORT(const char *, read_chunk, (size_t size)) {
    if (size) {
        nonet_reader_feed(reader, chunk, size);
    } else {
        nonet_reader_finish(reader);
    }
    json_begin();
    json_open("records", '[');
    for (const nonet_record *record; (record = nonet_reader_next(reader));) {
        json_open(NULL, '{');
        json_number("line", record->line);
        if (record->fault) {
            json_string("fault", record->fault);
        } else {
            json_grid("givens", &record->givens);
            if (record->candidates) {
                json_candidates("allowed", record->candidates);
            }
        }
        json_close('}');
    }
    json_close(']');
    return json_end();
}
