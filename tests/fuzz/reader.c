/* Any bytes give well-formed records, and the same ones however they are cut into buffers. */
#include "text/writing/write.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool condition) {
    if (!condition) {
        abort();
    }
}

static uint64_t mixed(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 1099511628211u;
    }
    return hash;
}

static uint64_t with_string(uint64_t hash, const char *string) {
    return string ? mixed(hash, string, strlen(string) + 1) : hash;
}

static uint64_t with_record(uint64_t hash, const nonet_record *record) {
    char text[NONET_LINK_SIZE];
    require(record->line >= 1 && record->field_count <= NONET_MAX_FIELDS);
    hash = with_string(mixed(hash, &record->line, sizeof record->line), record->solution);
    for (size_t i = 0; i < record->field_count; i++) {
        hash = with_string(with_string(hash, record->fields[i].name), record->fields[i].value);
    }
    if (record->fault) {
        require(record->fault[0]);
        for (const char *at = record->fault; *at; at++) {
            require(*at >= ' ' && *at <= '~');
        }
        return with_string(hash, record->fault);
    }
    if (record->position) {
        require(nonet_write_link(record->position, record->notes, text) == NONET_OK);
        hash = with_string(hash, text);
    }
    require(nonet_write_line(&record->givens, text) == NONET_OK);
    if (record->candidates) {
        require(nonet_write_candidate_line(record->candidates, text) == NONET_OK);
    }
    return mixed(hash, text, record->candidates ? NONET_CANDIDATE_LINE : NONET_CELLS);
}

static uint64_t with_records(uint64_t hash, nonet_reader *reader) {
    for (const nonet_record *record; (record = nonet_reader_next(reader));) {
        hash = with_record(hash, record);
    }
    return hash;
}

/* Each piece has memory of its own, so that reading outside it, or after it, is caught. */
static uint64_t digest(const uint8_t *bytes, size_t size, size_t piece, unsigned keeps,
                       bool pauses) {
    nonet_reader *reader = nonet_reader_create();
    require(nonet_reader_keep(reader, keeps) == NONET_OK);
    uint64_t hash = 0;
    for (size_t start = 0; start < size; start += piece) {
        size_t length = size - start < piece ? size - start : piece;
        void *copy = memcpy(malloc(length), bytes + start, length);
        require(nonet_reader_feed(reader, copy, length) == NONET_OK);
        hash = with_records(hash, reader);
        free(copy);
        if (pauses) {
            nonet_reader_pause(reader);
            hash = with_records(hash, reader);
        }
    }
    nonet_reader_finish(reader);
    hash = with_records(hash, reader);
    require(nonet_reader_state(reader) >= NONET_READING_DONE);
    nonet_reader_free(reader);
    return hash;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    unsigned keeps = size % 3 ? 0 : NONET_KEEP_FIELDS | NONET_KEEP_SOLUTION | NONET_KEEP_STATE;
    require(digest(bytes, size, size, keeps, false) ==
            digest(bytes, size, 1 + size % 97, keeps, false));
    if (size % 4 == 0) {
        digest(bytes, size, 200, keeps, true);
    }
    return 0;
}
