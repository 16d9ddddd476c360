#include "answer/json/answer.h"

#include "grid/format.h"
#include "rules/breach.h"
#include "rules/classic.h"
#include "rules/symbols.h"

const char *nonet_answer_status(nonet_status status) {
    if (status == NONET_STOPPED) {
        return "timeout";
    }
    return status == NONET_LIMIT ? "stuck" : nonet_status_name(status);
}

json_writer nonet_begin_object(nonet_buffer *out) {
    add_char(out, '{');
    return (json_writer){.out = out};
}

json_writer nonet_begin_answer(nonet_buffer *out, const nonet_subject *subject) {
    json_writer json = nonet_begin_object(out);
    if (!subject || (subject->field_count && !subject->fields)) {
        json.invalid = true;
        return json;
    }
    nonet_put_fields(&json, subject->fields, subject->field_count);
    if (subject->puzzle) {
        put_line(&json, "puzzle", subject->puzzle);
    } else {
        nonet_put_string(&json, "puzzle", "-");
    }
    return json;
}

nonet_status nonet_end_answer(json_writer *json) {
    add_char(json->out, '}');
    return nonet_put_status(json);
}

void nonet_put_grid(json_writer *json, const char *key, const nonet_grid *grid) {
    if (!grid) {
        nonet_put_null(json, key);
        return;
    }
    put_line(json, key, grid);
}

void nonet_put_cell(json_writer *json, const char *key, int size, int cell) {
    if (cell == NO_CELL) {
        nonet_put_null(json, key);
    } else if (size == 9) {
        nonet_put_string(json, key, nonet_cell_name(cell));
    } else {
        char name[sizeof "r25c25"];
        nonet_buffer text = string_buffer(name, sizeof name);
        nonet_format(&text, "%C", size, cell);
        nonet_put_string(json, key, cell < size * size ? name : NULL);
    }
}

void nonet_put_cells(json_writer *json, const char *key, int size, const uint16_t *cells,
                     size_t count) {
    count = begin_list(json, key, cells, count);
    for (size_t i = 0; i < count; i++) {
        nonet_put_cell(json, NULL, size, cells[i]);
    }
    nonet_put_close(json, ']');
}

void nonet_put_numbers(json_writer *json, const char *key, const uint16_t *numbers, size_t count) {
    count = begin_list(json, key, numbers, count);
    for (size_t i = 0; i < count; i++) {
        nonet_put_number(json, NULL, numbers[i]);
    }
    nonet_put_close(json, ']');
}

void nonet_put_flagged_cells(json_writer *json, const char *key, int size, const bool *flags) {
    nonet_put_open(json, key, '[');
    for (int cell = 0; cell < size * size; cell++) {
        if (flags[cell]) {
            nonet_put_cell(json, NULL, size, cell);
        }
    }
    nonet_put_close(json, ']');
}

void nonet_put_words(json_writer *json, const char *key, nonet_buffer *text) {
    add_char(text, '\0');
    nonet_put_string(json, key, buffer_failed(text) ? NULL : text->bytes);
    buffer_clear(text);
}

void nonet_put_fields(json_writer *json, const nonet_field *fields, size_t count) {
    for (size_t i = 0; i < count; i++) {
        json->invalid |= !fields[i].name;
        nonet_put_string(json, fields[i].name, fields[i].value);
    }
}

void nonet_put_puzzle(json_writer *json, const nonet_sudoku *sudoku) {
    char *line = nonet_put_blank(json, "puzzle", sudoku->cell_count);
    if (line) {
        nonet_write_digits(sudoku, sudoku->givens, line);
    }
    if (!is_classic(sudoku)) {
        nonet_put_shape(json, sudoku);
    }
}

void nonet_put_digits(json_writer *json, const char *key, const nonet_sudoku *sudoku,
                      const uint8_t *digits) {
    if (!digits) {
        nonet_put_null(json, key);
        return;
    }
    char *line = nonet_put_blank(json, key, sudoku->cell_count);
    if (line) {
        nonet_write_digits(sudoku, digits, line);
    }
}

void nonet_put_sets(json_writer *json, const char *key, const digit_set *sets, int count) {
    nonet_put_open(json, key, '[');
    for (int i = 0; i < count; i++) {
        char *next = nonet_put_blank(json, NULL, digit_count(sets[i]));
        for (digit_set left = sets[i]; next && left; left &= left - 1) {
            *next++ = symbol_of(lowest_digit(left));
        }
    }
    nonet_put_close(json, ']');
}

void nonet_put_candidates(json_writer *json, const char *key, const nonet_candidates *candidates) {
    digit_set sets[CELLS];
    widen_sets(sets, candidates);
    json->invalid |= !candidates_are_valid(candidates);
    nonet_put_sets(json, key, sets, CELLS);
}

void nonet_put_board(json_writer *json, int size, const uint8_t *digits,
                     const digit_set *candidates) {
    char *line = nonet_put_blank(json, "grid", (size_t)size * size);
    for (int cell = 0; line && cell < size * size; cell++) {
        line[cell] = symbol_of(digits[cell]);
    }
    nonet_put_sets(json, "candidates", candidates, size * size);
}

void nonet_put_marks(json_writer *json, const nonet_sudoku *sudoku) {
    size_t size = (size_t)sudoku->cell_count * sudoku->size;
    char *line = sudoku->has_marks ? nonet_put_blank(json, "candidates", size) : NULL;
    if (line) {
        nonet_write_marks(sudoku, line);
    }
}
