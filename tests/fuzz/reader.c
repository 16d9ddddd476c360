/* Any bytes give well-formed records, and the same ones however they are cut into buffers. */
#include <nonet.h>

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

static uint64_t with_record(uint64_t hash, const nonet_record *record) {
    char text[NONET_CANDIDATE_LINE];
    require(record->line >= 1);
    hash = mixed(hash, &record->line, sizeof record->line);
    if (record->fault) {
        require(record->fault[0]);
        for (const char *at = record->fault; *at; at++) {
            require(*at >= ' ' && *at <= '~');
        }
        return mixed(hash, record->fault, strlen(record->fault));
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
static uint64_t digest(const uint8_t *bytes, size_t size, size_t piece, bool pauses) {
    nonet_reader *reader = nonet_reader_create();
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
    require(nonet_reader_done(reader));
    nonet_reader_free(reader);
    return hash;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    require(digest(bytes, size, size, false) == digest(bytes, size, 1 + size % 97, false));
    if (size % 4 == 0) {
        digest(bytes, size, 200, true);
    }
    return 0;
}
