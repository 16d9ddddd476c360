/* Reads lines that start with 81 digits and dots. */
#include "text/plain.h"

#include <stdlib.h>

struct nonet_reader {
    const char *next, *end;
    bool finished;
    char start[CELLS + 1]; /* of the line being read */
    size_t length;
    nonet_record record;
};

nonet_reader *nonet_reader_create(void) {
    return calloc(1, sizeof(nonet_reader));
}

void nonet_reader_free(nonet_reader *reader) {
    free(reader);
}

nonet_status nonet_reader_feed(nonet_reader *reader, const void *bytes, size_t size) {
    if (!reader || (!bytes && size) || reader->finished || reader->next != reader->end) {
        return NONET_INVALID;
    }
    if (size) {
        reader->next = bytes;
        reader->end = reader->next + size;
    }
    return NONET_OK;
}

void nonet_reader_finish(nonet_reader *reader) {
    if (reader) {
        reader->finished = true;
    }
}

static bool end_line(nonet_reader *reader) {
    size_t length = reader->length;
    reader->length = 0;
    reader->record.line++;
    if (length == 0 || strchr("#%/\r", reader->start[0])) {
        return false;
    }
    bool whole = length == CELLS || (length > CELLS && strchr("\r\t :,;", reader->start[CELLS]));
    bool read = whole && read_plain(reader->start, &reader->record.givens);
    reader->record.fault = read ? NULL : "not a line of 81 cells";
    return true;
}

const nonet_record *nonet_reader_next(nonet_reader *reader) {
    if (!reader) {
        return NULL;
    }
    if (reader->length == 0 && reader->end - reader->next > CELLS && reader->next[CELLS] == '\n' &&
        read_plain(reader->next, &reader->record.givens)) {
        reader->next += CELLS + 1;
        reader->record.line++;
        reader->record.fault = NULL;
        return &reader->record;
    }
    while (reader->next != reader->end) {
        char byte = *reader->next++;
        if (byte == '\n') {
            if (end_line(reader)) {
                return &reader->record;
            }
        } else if (reader->length <= CELLS) {
            reader->start[reader->length++] = byte;
        }
    }
    return reader->finished && end_line(reader) ? &reader->record : NULL;
}
