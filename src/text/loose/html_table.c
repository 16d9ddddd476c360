#include "text/loose/loose.h"

static void end_cell(html_table *self) {
    for (int i = 0; self->in_cell && i < self->columns; i++) {
        nonet_add_cell(&self->cells, (span){self->text, self->text + (i ? 0 : self->length)});
    }
    self->in_cell = false;
}

static void end_boxes(html_table *self, loose *to) {
    row *boxes = &self->boxes;
    draft whole = {.line = boxes->line};
    if (boxes->width == CELLS && boxes->digits > 0) {
        uint16_t cells[CELLS];
        for (int i = 0; i < CELLS; i++) {
            cells[unit_cell(FIRST_BOX + i / 9, i % 9)] = boxes->cells[i];
        }
        if (nonet_read_cells(cells, &whole) < 0) {
            nonet_take_draft(to, &whole, MAY_BE_SOLUTION);
        }
    }
    *boxes = (row){0};
}

static void add_to_boxes(html_table *self, loose *to) {
    row *boxes = &self->boxes;
    boxes->line = boxes->width ? boxes->line : self->cells.line;
    memcpy(boxes->cells + boxes->width, self->cells.cells, 3 * sizeof *boxes->cells);
    boxes->width += 3;
    boxes->digits += self->cells.digits;
    if (boxes->width == CELLS) {
        end_boxes(self, to);
    }
}

static void end_row(html_table *self, loose *to) {
    end_cell(self);
    row *cells = &self->cells;
    draft whole = {.line = cells->line};
    if (cells->width == 3 && self->depth > 1) {
        add_to_boxes(self, to);
    } else if (cells->width >= CELLS && nonet_is_row(cells) && nonet_read_long_row(cells, &whole)) {
        nonet_take_draft(to, &whole, STANDS_ALONE);
    } else if (cells->width > 3 && nonet_is_row(cells)) {
        cells->is_listed = true;
        cells->may_be_title = cells->words > 0;
        nonet_add_row(&to->rows, cells, &to->found);
    } else if (cells->width > 0) {
        nonet_end_rows(&to->rows, &to->found);
    }
    *cells = (row){0};
}

void nonet_table_tag(html_table *self, span name, bool is_end, loose *to) {
    enum { DEEPEST_TABLE = 100 };
    bool is_cell_tag = equals(name, "td") || equals(name, "th");
    self->in_input = equals(name, "input");
    if (equals(name, "table")) {
        self->in_cell &= is_end;
        end_row(self, to);
        nonet_end_rows(&to->rows, &to->found);
        self->depth += is_end ? -(self->depth > 0) : self->depth < DEEPEST_TABLE;
        if (self->depth == 0) {
            end_boxes(self, to);
        }
    } else if (equals(name, "tr")) {
        end_row(self, to);
        /* A clipboard may have rows without their table. */
        self->is_bare |= self->depth == 0;
        self->depth = self->is_bare ? !is_end : self->depth;
        self->is_bare &= !is_end;
    } else if (is_cell_tag && self->depth > 0) {
        end_cell(self);
        self->cells.line = self->cells.width ? self->cells.line : to->line;
        self->in_cell = !is_end;
        self->columns = 1;
        self->length = 0;
    }
}

void nonet_table_attribute(html_table *self, span name, span value) {
    if (self->in_input && equals(name, "value")) {
        nonet_table_text(self, value);
    } else if (equals(name, "colspan") && small_number(value) > 0 &&
               small_number(value) <= WIDEST_ROW) {
        self->columns = small_number(value);
    }
}

bool nonet_table_text(html_table *self, span text) {
    text = trimmed(text);
    if (!self->in_cell) {
        return false;
    }
    /* Rows that a cell holds as lines of text. */
    bool is_lines =
        length_of(text) >= 9 && count_where(text, is_letter) == 0 && has_any(text, ".0");
    if (is_lines || length_of(text) > LONGEST_CELL_TEXT) {
        self->in_cell = false;
        return false;
    }
    for (; text.at < text.end && self->length < LONGEST_CELL_TEXT; text.at++) {
        self->text[self->length++] = *text.at;
    }
    return true;
}

void nonet_end_table(html_table *self, loose *to) {
    end_row(self, to);
    *self = (html_table){0};
}
