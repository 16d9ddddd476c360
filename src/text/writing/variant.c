/* A puzzle of any size and rules, as a line, a ruled grid or a sheet.
 *
 *   +===+=7=+===+      A grid with cages has a line between every two rows, and each sum over its
 *   | .   . # . |      cage. The edge of a cage is | or ---, that of a box or a region : or ...,
 *   +---+...+===+      and that of both # or ===. With no cages, boxes and regions have the first.
 */
#include "rules/symbols.h"
#include "text/writing/rules.h"

enum { CAGE_WALL = 1, BOX_WALL = 2, LINE_WIDTH = 80 };

typedef struct board {
    const nonet_sudoku *sudoku;
    const uint8_t *digits;
    nonet_form form;
    bool has_regions, has_cages;
    int width; /* of a cell, with the space on each side */
    int boxes[MAX_CELLS], cages[MAX_CELLS];
    int sums[MAX_CELLS]; /* in the first cell of each cage */
} board;

/* A cage that overlaps an earlier one is not drawn. */
static void add_cage(board *self, const rule *cage, int number) {
    const uint16_t *cells = cells_of_rule(self->sudoku, cage);
    int first = MAX_CELLS - 1;
    for (int i = 0; i < cage->cell_count; i++) {
        if (self->cages[cells[i]]) {
            return;
        }
        first = cells[i] < first ? cells[i] : first;
    }
    for (int i = 0; i < cage->cell_count; i++) {
        self->cages[cells[i]] = number;
    }
    self->sums[first] = cage->number;
    self->has_cages = true;
}

static void lay_out(board *self) {
    const nonet_sudoku *sudoku = self->sudoku;
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        int marks = self->form == NONET_FORM_MARKS_GRID ? digit_count(sudoku->marks[cell]) : 0;
        self->width = marks + 2 > self->width ? marks + 2 : self->width;
        if (sudoku->box_height) {
            self->boxes[cell] = cell / sudoku->size / sudoku->box_height * sudoku->size +
                                cell % sudoku->size / sudoku->box_width;
        }
    }
    for (size_t i = 0; i < rule_count(sudoku); i++) {
        const rule *which = rule_at(sudoku, i);
        for (int k = 0; which->type == RULE_REGION && k < which->cell_count; k++) {
            self->boxes[cells_of_rule(sudoku, which)[k]] = (int)i;
            self->has_regions = true;
        }
        if (which->type == RULE_CAGE) {
            add_cage(self, which, (int)i + 1);
        }
    }
}

static int cell_at(const board *self, int row, int column) {
    int size = self->sudoku->size;
    return row >= 0 && row < size && column >= 0 && column < size ? row * size + column : -1;
}

/* Either cell may be -1, for outside. */
static int wall_between(const board *self, int one, int other) {
    if (one < 0 || other < 0) {
        return one == other ? 0 : self->has_cages ? CAGE_WALL | BOX_WALL : CAGE_WALL;
    }
    int box = self->has_cages ? BOX_WALL : CAGE_WALL;
    return (self->boxes[one] != self->boxes[other] ? box : 0) |
           (self->cages[one] != self->cages[other] ? CAGE_WALL : 0);
}

static bool is_compact(const board *self) {
    return !self->has_cages && !self->has_regions;
}

/* A compact grid has room for walls only where its boxes end. */
static void draw_line_above(const board *self, int row, nonet_buffer *out) {
    for (int column = 0; column <= self->sudoku->size; column++) {
        int below = cell_at(self, row, column);
        int above = cell_at(self, row - 1, column);
        int wall = wall_between(self, above, below);
        int upright = wall_between(self, cell_at(self, row, column - 1), below) |
                      wall_between(self, cell_at(self, row - 1, column - 1), above);
        int before =
            wall_between(self, cell_at(self, row - 1, column - 1), cell_at(self, row, column - 1));
        if (upright || !is_compact(self)) {
            add_char(out, upright || wall != before ? '+' : " -.="[wall]);
        }
        size_t end = out->size + self->width;
        end -= !upright && is_compact(self) && self->form != NONET_FORM_BRACKETS;
        if (below >= 0 && self->sums[below] > 0) {
            nonet_buffer_add_number(out, self->sums[below]);
        }
        while (column < self->sudoku->size && out->size < end && !buffer_failed(out)) {
            add_char(out, " -.="[wall]);
        }
    }
    add_char(out, '\n');
}

static void draw_marks(const board *self, int cell, nonet_buffer *out) {
    digit_set marks = self->sudoku->marks[cell];
    add_string(out, marks ? "" : "!");
    for (digit_set left = marks; left; left &= left - 1) {
        add_char(out, symbol_of(lowest_digit(left)));
    }
    for (int drawn = marks ? digit_count(marks) : 1; drawn < self->width - 2; drawn++) {
        add_char(out, ' ');
    }
}

static void draw_row(const board *self, int row, nonet_buffer *out) {
    for (int column = 0; column < self->sudoku->size; column++) {
        int cell = cell_at(self, row, column);
        int wall = column ? wall_between(self, cell - 1, cell) : CAGE_WALL;
        int digit = self->digits[cell];
        bool is_given = digit && self->sudoku->givens[cell];
        bool has_brackets = self->form == NONET_FORM_BRACKETS;
        if (wall || !is_compact(self)) {
            add_char(out, " |:#"[wall]);
        }
        if (wall || !is_compact(self) || has_brackets) {
            add_char(out, has_brackets && is_given ? '[' : ' ');
        }
        if (self->form == NONET_FORM_MARKS_GRID) {
            draw_marks(self, cell, out);
        } else if (self->form == NONET_FORM_COLOUR && digit) {
            nonet_format(out, "\x1b[%dm%D\x1b[0m", is_given ? 1 : 36, digit);
        } else {
            add_char(out, symbol_of(digit));
        }
        add_char(out, has_brackets && is_given ? ']' : ' ');
    }
    add_string(out, "|\n");
}

/* Whether the rows alone say what they are. Ten or eleven may be a 9x9 with its labels, and a
 * larger grid is known by the letters below its first row. */
static bool is_plain_grid(const board *self) {
    int size = self->sudoku->size;
    int letters = 0;
    for (int cell = size; cell < size * size; cell++) {
        letters += self->digits[cell] > 9;
    }
    /* A sheet's empty first row may be a margin. */
    bool has_first_row = self->form != NONET_FORM_SHEET;
    for (int cell = 0; cell < size; cell++) {
        has_first_row |= self->digits[cell] > 0;
    }
    return has_first_row && nonet_shows_size(self->sudoku, self->digits) &&
           (size < 9 || (size > 11 && letters > 1));
}

/* Lines that start with "rules:" say what the rows below them cannot. */
static void write_heading(const board *self, nonet_buffer *out) {
    const nonet_sudoku *sudoku = self->sudoku;
    nonet_buffer words = {0};
    nonet_write_rules(sudoku, &words);
    out->dropped += words.dropped;
    if (words.size > 0 || self->form == NONET_FORM_MARKS_GRID || !is_plain_grid(self)) {
        size_t start = out->size;
        nonet_format(out, "rules: %dx%d", sudoku->size, sudoku->size);
        for (size_t at = 0, end; at < words.size; at = end) {
            const char *space = memchr(words.bytes + at + 1, ' ', words.size - at - 1);
            end = space ? (size_t)(space - words.bytes) : words.size;
            if (out->size - start + end - at > LINE_WIDTH) {
                start = out->size + 1;
                add_string(out, "\nrules:");
            }
            buffer_add(out, words.bytes + at, end - at);
        }
        add_char(out, '\n');
    }
    nonet_buffer_free(&words);
}

static void write_rows(board *self, nonet_buffer *out) {
    int size = self->sudoku->size;
    write_heading(self, out);
    for (int cell = 0; self->form == NONET_FORM_SHEET && cell < size * size; cell++) {
        if (self->digits[cell]) {
            add_char(out, symbol_of(self->digits[cell]));
        }
        add_char(out, cell % size == size - 1 ? '\n' : ',');
    }
    lay_out(self);
    for (int row = 0; self->form != NONET_FORM_SHEET && row <= size; row++) {
        if (!is_compact(self) ||
            wall_between(self, cell_at(self, row - 1, 0), cell_at(self, row, 0))) {
            draw_line_above(self, row, out);
        }
        if (row < size) {
            draw_row(self, row, out);
        }
    }
}

static void write_line(const nonet_sudoku *sudoku, const uint8_t *digits, bool has_marks,
                       nonet_buffer *out) {
    char *line = buffer_extend(out, sudoku->cell_count);
    if (line) {
        nonet_write_digits(sudoku, digits ? digits : sudoku->givens, line);
    }
    add_string(out, has_marks ? " candidates=" : "");
    line = has_marks ? buffer_extend(out, (size_t)sudoku->cell_count * sudoku->size) : NULL;
    if (line) {
        nonet_write_marks(sudoku, line);
    }
    if (!digits) {
        nonet_write_rules(sudoku, out);
    }
}

nonet_status nonet_write_variant(const nonet_sudoku *sudoku, const uint8_t *digits, nonet_form form,
                                 nonet_buffer *out) {
    bool is_valid = (unsigned)form <= NONET_FORM_MARKS_GRID;
    for (int cell = 0; digits && cell < sudoku->cell_count; cell++) {
        is_valid &= digits[cell] <= sudoku->size;
    }
    if (!is_valid) {
        return NONET_INVALID;
    }
    if (form == NONET_FORM_LINE || form == NONET_FORM_MARKS_LINE) {
        bool has_marks = form == NONET_FORM_MARKS_LINE && sudoku->has_marks;
        write_line(sudoku, form == NONET_FORM_LINE ? digits : NULL, has_marks, out);
    } else {
        board drawn = {.sudoku = sudoku,
                       .digits = digits ? digits : sudoku->givens,
                       .form = form == NONET_FORM_MARKS_GRID && !sudoku->has_marks ? NONET_FORM_GRID
                                                                                   : form,
                       .width = 3};
        write_rows(&drawn, out);
    }
    return buffer_status(out);
}
