#include "text/formats/cell_objects.h"

void nonet_note_cell_key(cell_object *self, const key *under, bool is_listed) {
    span name = span_of(under->text);
    if (length_of(name) == 1 && is_digit(*name.at)) {
        self->part = PART_NUMBERED;
    } else {
        self->part = is_listed && !self->is_ruled_out ? under->cell_part : PART_OTHER;
        /* A step or a repair names its cell. */
        self->is_ruled_out |= equals(name, "cell");
    }
}

/* 0 for a blank, and -1 for what is no cell. */
static int digit_of(span value) {
    if (!nonet_is_set(value)) {
        return 0;
    }
    bool is_whole = length_of(value) == 1 || equals((span){value.at + 1, value.end}, ".0");
    return is_whole && is_cell(*value.at) ? digit_in(*value.at) : -1;
}

void nonet_note_cell_value(cell_object *self, span value) {
    cell_part part = self->part;
    int digit = digit_of(value);
    if (part == PART_PLACE) {
        part = self->parts & 1u << PART_ROW ? PART_COLUMN : PART_ROW;
    }
    self->parts |= 1u << part;
    if (part == PART_NUMBERED && digit >= 0 && self->numbered < 9) {
        self->numbered_digits[self->numbered++] = digit;
    } else if (part == PART_NOTES) {
        self->numbers[part] |= digit > 0 ? (int)digit_bit(digit) : 0;
    } else if (part == PART_GIVEN || part == PART_EDITABLE) {
        self->numbers[part] = nonet_is_set(value);
    } else {
        self->is_ruled_out |= digit < 0 || part == PART_NUMBERED;
        self->numbers[part] = digit;
    }
}

static void add_listed(cell_list *self, listed_cell cell) {
    if (self->count < CELLS) {
        self->cells[self->count] = cell;
    }
    self->count += self->count < INT16_MAX;
}

static void add_cell(cell_list *self, const cell_object *cell) {
    const int *numbers = cell->numbers;
    bool is_editable = cell->parts & 1u << PART_EDITABLE;
    self->is_ruled_out |= cell->is_ruled_out;
    self->has_flags |= is_editable || (cell->parts & 1u << PART_GIVEN);
    self->valued += numbers[PART_VALUE] > 0;
    self->placed += (cell->parts >> PART_ROW & cell->parts >> PART_COLUMN) & 1;
    self->has_regions |= (cell->parts & 1u << PART_REGION) && self->count < CELLS &&
                         numbers[PART_REGION] != box_of(self->count);
    add_listed(
        self, (listed_cell){.digit = numbers[PART_VALUE],
                            .row = numbers[PART_ROW],
                            .column = numbers[PART_COLUMN],
                            .is_given = is_editable ? !numbers[PART_EDITABLE] : numbers[PART_GIVEN],
                            .notes = numbers[PART_NOTES]});
}

void nonet_add_cell_object(cell_list *self, const cell_object *cell, bool is_listed, size_t owner,
                           uint64_t line) {
    bool is_line = cell->numbered == 9 && !cell->is_ruled_out;
    if ((!is_listed && !is_line) || (self->count > 0 && owner > self->owner)) {
        return;
    }
    if (self->count == 0 || owner != self->owner) {
        bool goes_on = !is_listed && owner == self->owner;
        *self = (cell_list){
            .owner = owner, .line = line, .frame_columns = goes_on ? self->frame_columns : 0};
    }
    if (!is_listed) {
        self->frame_columns++;
    } else if (is_line) {
        for (int i = 0; i < 9; i++) {
            self->valued += cell->numbered_digits[i] > 0;
            add_listed(self, (listed_cell){.digit = cell->numbered_digits[i]});
        }
    } else {
        add_cell(self, cell);
    }
}

/* Rows and columns count from 0 or from 1. Returns which, or -1 if the cells do not tell. */
static int first_number(const cell_list *self) {
    bool has_zero = false;
    bool has_nine = false;
    for (int i = 0; i < self->count; i++) {
        has_zero |= self->cells[i].row == 0 || self->cells[i].column == 0;
        has_nine |= self->cells[i].row == 9 || self->cells[i].column == 9;
    }
    return has_zero == has_nine ? -1 : has_nine;
}

static void read_cells(const cell_list *self, draft *out) {
    bool is_placed = self->placed == self->count;
    int first = is_placed ? first_number(self) : 0;
    if (first < 0) {
        nonet_fault(out, "cannot tell whether these cells count their rows from 0 or from 1");
        return;
    }
    bool has_givens = false;
    for (int i = 0; i < self->count; i++) {
        has_givens |= self->cells[i].is_given && self->cells[i].digit;
    }
    for (int i = 0; i < self->count; i++) {
        const listed_cell *listed = &self->cells[i];
        int cell = is_placed ? (listed->row - first) * 9 + listed->column - first : i;
        nonet_grid *to = listed->is_given || !has_givens ? &out->givens : &out->entries;
        to->cells[cell] = listed->digit;
        out->notes.cells[cell] = listed->notes;
    }
    out->variant = nonet_variant(self->has_regions ? "jigsaw" : NULL, span_of("region"));
}

void nonet_end_cell_list(cell_list *self, size_t owner, role part, queue *found) {
    enum { FEWEST_CELLS = 16 };
    if (owner != self->owner || (self->count == 0 && self->frame_columns < 9)) {
        return;
    }
    draft out = {.line = self->line};
    bool is_expected = self->has_flags || part == ROLE_BOARD || part == ROLE_PUZZLE;
    bool is_sparse = self->placed == self->count && self->count >= FEWEST_GIVENS &&
                     self->count < CELLS && is_expected;
    bool is_grid = !self->is_ruled_out && self->valued > 0;
    if (self->frame_columns == 9) {
        is_grid =
            nonet_fault(&out, "this is a pandas data frame, whose JSON does not say which way "
                              "the rows run; export it as text, with to_csv");
    } else if (is_grid && (self->count == CELLS || is_sparse)) {
        read_cells(self, &out);
    } else {
        is_grid = is_grid && is_expected && self->count >= FEWEST_CELLS &&
                  nonet_fault_in_count(&out, self->count);
    }
    self->count = self->frame_columns = 0;
    if (is_grid) {
        nonet_enqueue(found, &out, MAY_BE_SOLUTION);
    }
}
