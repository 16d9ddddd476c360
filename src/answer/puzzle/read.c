/* Reading the one puzzle of a text. */
#include "check/position/position.h"
#include "text/chars/plain.h"
#include "text/formats/own_json.h"

static nonet_status refuse(char fault[NONET_FAULT_SIZE], const char *cause) {
    if (fault) {
        nonet_buffer out = string_buffer(fault, NONET_FAULT_SIZE);
        size_t size = strlen(cause);
        buffer_add(&out, cause, size < out.capacity ? size : out.capacity);
    }
    return NONET_INVALID;
}

static nonet_status read_only_record(nonet_reader *reader, nonet_sudoku *sudoku, char *fault) {
    const nonet_record *record = nonet_reader_next(reader);
    if (!record || record->fault) {
        return refuse(fault, record ? record->fault : "no puzzle found");
    }
    nonet_status status = nonet_sudoku_copy(sudoku, record->sudoku);
    record = nonet_reader_next(reader);
    if (record) {
        return refuse(fault, record->fault ? record->fault : "there is more than one puzzle");
    }
    return status;
}

/* The page and the packages pass every position this way. */
static bool read_own_json(span text, nonet_sudoku *sudoku) {
    tree json = {0};
    nonet_sudoku read;
    read.rules = read.rule_cells = (nonet_buffer){0};
    text = trimmed_of(text, " \t\r\n");
    bool is_read = starts_with(text, "{") && nonet_parse_json(&json, text) == PARSED &&
                   json.end == text.end && nonet_read_own_json(root_of(&json), &read) &&
                   nonet_sudoku_copy(sudoku, &read) == NONET_OK;
    nonet_release_sudoku(&read);
    nonet_free_tree(&json);
    return is_read;
}

/* 81 characters, and perhaps the line break that a file's line comes with. */
static bool is_one_line(const char *text, size_t size) {
    return size == CELLS || (size == CELLS + 1 && text[CELLS] == '\n') ||
           (size == CELLS + 2 && text[CELLS] == '\r' && text[CELLS + 1] == '\n');
}

nonet_status nonet_sudoku_read(nonet_sudoku *sudoku, const void *bytes, size_t size,
                               char fault[NONET_FAULT_SIZE]) {
    if (!sudoku) {
        return refuse(fault, "there is no puzzle to read into");
    }
    if (fault) {
        *fault = '\0';
    }
    /* Making a reader takes longer than solving most puzzles. */
    nonet_grid givens;
    if (bytes && is_one_line(bytes, size) && read_plain(bytes, &givens)) {
        set_classic(sudoku, &givens);
        return NONET_OK;
    }
    if (bytes && size < INT32_MAX &&
        read_own_json((span){bytes, (const char *)bytes + size}, sudoku)) {
        return NONET_OK;
    }
    nonet_status status = NONET_NO_MEMORY;
    nonet_reader *reader = nonet_reader_create();
    if (reader) {
        nonet_reader_keep(reader, NONET_KEEP_STATE | NONET_KEEP_VARIANTS);
        nonet_reader_feed(reader, bytes, size);
        nonet_reader_finish(reader);
        status = read_only_record(reader, sudoku, fault);
        nonet_reader_free(reader);
    }
    if (status == NONET_NO_MEMORY) {
        refuse(fault, "out of memory");
    }
    return status;
}

nonet_status nonet_read(const void *bytes, size_t size, nonet_puzzle *puzzle) {
    if (!puzzle) {
        return NONET_INVALID;
    }
    *puzzle = (nonet_puzzle){0};
    nonet_sudoku sudoku;
    sudoku.rules = sudoku.rule_cells = (nonet_buffer){0};
    nonet_status status = nonet_sudoku_read(&sudoku, bytes, size, puzzle->fault);
    if (status == NONET_OK && !is_classic(&sudoku)) {
        status = refuse(puzzle->fault, "this is no classic 9x9 puzzle; nonet_sudoku_read reads it");
    }
    if (status == NONET_OK) {
        puzzle->givens = *classic_grid(sudoku.givens);
        puzzle->has_candidates = classic_marks(&sudoku, &puzzle->candidates) != NULL;
        puzzle->has_position = sudoku.has_position;
        puzzle->position = nonet_current_position(&sudoku);
    }
    nonet_release_sudoku(&sudoku);
    return status;
}
