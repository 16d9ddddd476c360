#include "bridge.h"

#include <stdlib.h>
#include <string.h>

bridge_input input;

EXPORT(bridge_input *, input_address, (void)) {
    return &input;
}

bool input_is_restricted(void) {
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        if (input.allowed.cells[cell] != NONET_ALL_DIGITS) {
            return true;
        }
    }
    return false;
}

nonet_candidates input_puzzle(void) {
    nonet_candidates puzzle = input.allowed;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        if (input.givens.cells[cell]) {
            puzzle.cells[cell] = digit_set(input.givens.cells[cell]);
        }
    }
    return puzzle;
}

nonet_grid input_position(void) {
    nonet_grid position = input.givens;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        if (!position.cells[cell]) {
            position.cells[cell] = input.entries.cells[cell];
        }
    }
    return position;
}

void *required(void *allocation) {
    if (!allocation) {
        abort();
    }
    return allocation;
}

static struct {
    char *text;
    size_t length, capacity;
    bool needs_comma;
} answer;

static void put(char character) {
    if (answer.length == answer.capacity) {
        answer.capacity = 2 * answer.capacity + 4096;
        answer.text = required(realloc(answer.text, answer.capacity));
    }
    answer.text[answer.length++] = character;
}

static void put_text(const char *text) {
    for (; *text; text++) {
        put(*text);
    }
}

static void put_number(uint64_t number) {
    if (number >= 10) {
        put_number(number / 10);
    }
    put((char)('0' + number % 10));
}

/* The library's text has no control character but the line break. */
static void put_quoted(const char *text) {
    put('"');
    for (; *text; text++) {
        if (strchr("\"\\\n", *text)) {
            put('\\');
        }
        put(*text == '\n' ? 'n' : *text);
    }
    put('"');
}

static void begin_value(const char *key) {
    if (answer.needs_comma) {
        put(',');
    }
    if (key) {
        put_quoted(key);
        put(':');
    }
    answer.needs_comma = true;
}

void json_begin(void) {
    answer.length = 0;
    answer.needs_comma = false;
    json_open(NULL, '{');
}

const char *json_end(void) {
    json_close('}');
    put('\0');
    return answer.text;
}

void json_open(const char *key, char bracket) {
    begin_value(key);
    put(bracket);
    answer.needs_comma = false;
}

void json_close(char bracket) {
    put(bracket);
    answer.needs_comma = true;
}

void json_number(const char *key, uint64_t number) {
    begin_value(key);
    put_number(number);
}

void json_verbatim(const char *key, const char *json) {
    begin_value(key);
    put_text(json);
}

void json_bool(const char *key, bool value) {
    json_verbatim(key, value ? "true" : "false");
}

void json_string(const char *key, const char *text) {
    begin_value(key);
    put_quoted(text);
}

void json_cell(const char *key, int cell) {
    if (cell == NONET_NO_CELL) {
        json_verbatim(key, "null");
    } else {
        json_number(key, cell);
    }
}

void json_grid(const char *key, const nonet_grid *grid) {
    json_open(key, '[');
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        json_number(NULL, grid->cells[cell]);
    }
    json_close(']');
}

void json_candidates(const char *key, const nonet_candidates *candidates) {
    json_open(key, '[');
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        json_number(NULL, candidates->cells[cell]);
    }
    json_close(']');
}
