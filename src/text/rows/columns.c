/* Finds the nine columns of a grid in nine rows that may also have labels and padding. */
#include "text/rows/row_buffer.h"

typedef struct columns {
    const row *const *rows;
    int width;
    int left;        /* the first column after any labels */
    int first, last; /* of the columns that hold something */
} columns;

static unsigned cell_at(const row *cells, int column) {
    return column < cells->width ? cells->cells[column] : CELL_EMPTY;
}

static bool is_padding(unsigned cell) {
    return cell == CELL_EMPTY || cell == CELL_WORD;
}

static bool is_unused(const columns *self, int column) {
    for (int i = 0; i < 9; i++) {
        if (!is_padding(cell_at(self->rows[i], column))) {
            return false;
        }
    }
    return true;
}

static bool column_has(const columns *self, int column, unsigned cell, int times) {
    for (int i = 0; i < 9; i++) {
        times -= cell_at(self->rows[i], column) == cell;
    }
    return times <= 0;
}

/* 1 to 9, 0 to 8, or 9 to 1 as on a chessboard. */
static bool numbers_rows(const columns *self, int column) {
    bool from_one = true;
    bool from_zero = true;
    bool downwards = true;
    for (int i = 0; i < 9; i++) {
        unsigned cell = cell_at(self->rows[i], column);
        from_one &= cell == digit_bit(i + 1);
        from_zero &= cell == (i ? digit_bit(i) : CELL_BLANK);
        downwards &= cell == digit_bit(9 - i);
    }
    return from_one || from_zero || downwards;
}

/* The dashes or stars of a list in Markdown or YAML. */
static bool has_bullets(const columns *self, int column) {
    int bullets = 0;
    for (int i = 0; i < 9 && column == 0; i++) {
        bullets += is_one_of(self->rows[i]->symbols[0], "-*");
    }
    return bullets == 9;
}

static void shrink_to_used(columns *self) {
    while (self->first <= self->last && is_unused(self, self->first)) {
        self->left = column_has(self, self->first, CELL_WORD, 9) ? self->first + 1 : self->left;
        self->first++;
    }
    while (self->first <= self->last && is_unused(self, self->last)) {
        self->last--;
    }
}

static void drop_labels(columns *self) {
    shrink_to_used(self);
    bool has_gaps = false;
    for (int column = self->first; column <= self->last; column++) {
        has_gaps |= column_has(self, column, CELL_EMPTY, 1);
    }
    /* Empty fields may hide the last column, but written blanks leave no doubt. */
    int extent =
        (has_gaps || self->first == self->last ? self->width - 1 : self->last) - self->first;
    if (extent >= 9 && (numbers_rows(self, self->first) || has_bullets(self, self->first))) {
        self->left = ++self->first;
        shrink_to_used(self);
    }
    if (self->last - self->first >= 9 && numbers_rows(self, self->last)) {
        self->width = self->last--;
        shrink_to_used(self);
    }
}

static int usual_width(const row *const rows[9]) {
    int usual = 9;
    int most = 0;
    for (int i = 0; i < 9; i++) {
        int alike = 0;
        for (int j = 0; j < 9; j++) {
            alike += rows[j]->width == rows[i]->width;
        }
        if (alike > most && alike > 4) {
            most = alike;
            usual = rows[i]->width;
        }
    }
    return usual < 9 ? 9 : usual;
}

/* Nine written cells keep their places whatever follows them; empty fields do not. */
static bool may_be_ragged(const row *cells) {
    for (int column = 0; column < cells->width || column < 9; column++) {
        if (is_padding(cell_at(cells, column)) != (column >= 9)) {
            return false;
        }
    }
    return true;
}

static void fault_in_width(const row *const rows[9], int index, int width, draft *out) {
    out->line = rows[index]->line;
    nonet_fault(out, "row %d has %d %s, not %d", index + 1, rows[index]->width,
                rows[index]->width == 1 ? "cell" : "cells", width);
}

static bool rows_agree(const row *const rows[9], int width, draft *out) {
    unsigned blanks = 0;
    int bars = 0;
    for (int i = 0; i < 9; i++) {
        blanks |= rows[i]->blanks;
        bars = rows[i]->bars > bars ? rows[i]->bars : bars;
    }
    for (int i = 0; i < 9; i++) {
        bool lacks_bars = rows[i]->bars > 0 && rows[i]->bars < bars;
        if (rows[i]->width != width && !may_be_ragged(rows[i])) {
            fault_in_width(rows, i, width, out);
            return false;
        }
        if (lacks_bars || (rows[i]->blanks == BY_SPACE && blanks != BY_SPACE)) {
            out->line = rows[i]->line;
            nonet_fault(out, "row %d has fewer than 9 cells", i + 1);
            return false;
        }
    }
    return true;
}

/* `stride` is 3, or 4 when an empty column parts the stacks. */
static void read_columns(const columns *self, int start, int stride, draft *out) {
    uint16_t cells[CELLS];
    out->fault[0] = '\0';
    out->line = self->rows[0]->line;
    for (int i = 0; i < 9; i++) {
        if (start + 2 * stride + 3 > self->rows[i]->width) {
            fault_in_width(self->rows, i, self->width, out);
            return;
        }
        for (int stack = 0; stack < 3; stack++) {
            memcpy(&cells[i * 9 + stack * 3], &self->rows[i]->cells[start + stack * stride],
                   3 * sizeof *cells);
        }
    }
    int odd = nonet_read_cells(cells, out);
    if (odd >= 0) {
        out->line = self->rows[row_of(odd)]->line;
        nonet_fault_in_cell(out, odd, span_of(self->rows[row_of(odd)]->odd_text));
    }
}

/* Empty columns on both sides leave a choice, which only the boxes can settle. */
static void read_padded(const columns *self, int lowest, int highest, draft *out) {
    int fitting = 0;
    int chosen = lowest;
    for (int start = lowest; start <= highest; start++) {
        read_columns(self, start, 3, out);
        if (out->fault[0]) {
            return;
        }
        if (!nonet_has_clash(&out->givens)) {
            fitting++;
            chosen = start;
        }
    }
    read_columns(self, chosen, 3, out);
    if (fitting != 1) {
        nonet_fault(out,
                    "cannot tell which 9 of the %d columns are the grid; write 0 in its "
                    "empty cells",
                    self->width);
    }
}

/* Whether there is no 9, and a 0 is a digit like the others: once in a row, beside other blanks. */
static bool counts_from_zero(const row *const rows[9]) {
    int with_both = 0;
    for (int i = 0; i < 9; i++) {
        span cells = {rows[i]->symbols, rows[i]->symbols + 9};
        if (has_any(cells, "9") || occurrences(cells, '0') > 1) {
            return false;
        }
        with_both += has_any(cells, "0") && count_where(cells, is_blank) > 1;
    }
    return with_both > 1;
}

void nonet_read_rows(const row *const rows[9], draft *out) {
    int other_units = 0;
    for (int i = 0; i < 9; i++) {
        other_units += rows[i]->is_other_unit;
    }
    if (other_units > 4) {
        nonet_fault(out, "these are a grid's columns or boxes; write it by its rows");
        return;
    }
    columns self = {.rows = rows, .width = usual_width(rows)};
    if (!rows_agree(rows, self.width, out)) {
        return;
    }
    if (self.width == 9) {
        read_columns(&self, 0, 3, out);
        if (is_readable(out) && counts_from_zero(rows)) {
            nonet_fault(out, "the digits seem to run from 0 to 8; write them from 1 to 9");
        }
        return;
    }
    self.last = self.width - 1;
    drop_labels(&self);
    int lowest = self.last - 8 > self.left ? self.last - 8 : self.left;
    int highest = self.first < self.width - 9 ? self.first : self.width - 9;
    if (self.first > self.last || (self.left > 0 && lowest == self.left && lowest <= highest)) {
        read_columns(&self, self.left, 3, out);
    } else if (lowest == highest) {
        read_columns(&self, lowest, 3, out);
    } else if (lowest < highest) {
        read_padded(&self, lowest, highest, out);
    } else {
        int start = self.last - self.first == 10 ? self.first : self.left;
        if (self.last <= start + 10 && self.width > start + 10 &&
            column_has(&self, start + 3, CELL_EMPTY, 9) &&
            column_has(&self, start + 7, CELL_EMPTY, 9)) {
            read_columns(&self, start, 4, out);
        } else {
            nonet_fault(out, "the rows have %d cells, not 9", self.width - self.left);
        }
    }
}
