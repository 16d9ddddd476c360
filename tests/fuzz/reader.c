/* Any bytes give well-formed records, and the same ones however they are cut into buffers. */
#include "rules/sudoku.h"
#include "text/loose/loose.h"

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

/* A variant's line must read back as the same line. */
static uint64_t with_puzzle(uint64_t hash, const nonet_sudoku *sudoku) {
    nonet_buffer text = {0};
    require(nonet_sudoku_write(sudoku, NULL, NONET_FORM_LINE, &text) == NONET_OK);
    size_t line_size = text.size;
    if (line_size < LONGEST_LINE) {
        nonet_sudoku *again = nonet_sudoku_create();
        require(nonet_sudoku_read(again, text.bytes, text.size, NULL) == NONET_OK);
        require(nonet_sudoku_write(again, NULL, NONET_FORM_LINE, &text) == NONET_OK);
        require(text.size == 2 * line_size &&
                !memcmp(text.bytes, text.bytes + line_size, line_size));
        nonet_sudoku_free(again);
    }
    require(nonet_sudoku_write(sudoku, NULL, NONET_FORM_LINK, &text) == NONET_OK);
    require(nonet_sudoku_write(sudoku, NULL, NONET_FORM_MARKS_GRID, &text) == NONET_OK);
    hash = mixed(hash, text.bytes, text.size);
    nonet_buffer_free(&text);
    return hash;
}

static uint64_t with_record(uint64_t hash, const nonet_record *record) {
    require(record->line >= 1 && record->field_count <= NONET_MAX_FIELDS);
    hash = with_string(mixed(hash, &record->line, sizeof record->line), record->solution);
    hash = with_string(hash, record->solution_field);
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
    if (is_classic(record->sudoku)) {
        require(grid_is_valid(&record->givens) &&
                !memcmp(&record->givens, record->sudoku->givens, CELLS));
        hash =
            record->candidates ? mixed(hash, record->candidates, sizeof *record->candidates) : hash;
        hash = record->position
                   ? mixed(hash, &record->position->eliminated, sizeof(nonet_candidates))
                   : hash;
        hash = record->position ? mixed(hash, &record->position->entries, CELLS) : hash;
        return mixed(hash, &record->givens, CELLS);
    }
    return with_puzzle(hash, record->sudoku);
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
    keeps |= size % 7 ? NONET_KEEP_VARIANTS : 0;
    require(digest(bytes, size, size, keeps, false) ==
            digest(bytes, size, 1 + size % 97, keeps, false));
    if (size % 4 == 0) {
        digest(bytes, size, 200, keeps, true);
    }
    return 0;
}
