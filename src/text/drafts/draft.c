#include "text/drafts/draft.h"

#include "grid/symmetry.h"

void nonet_push_draft(nonet_buffer *drafts, draft *item) {
    buffer_add(drafts, item, sizeof *item);
    if (buffer_failed(drafts)) {
        nonet_free_fields(&item->carried);
    }
    item->carried = (fields){0};
}

void nonet_truncate_drafts(nonet_buffer *drafts, size_t count) {
    for (; draft_count(drafts) > count; drafts->size -= sizeof(draft)) {
        nonet_free_fields(&drafts_in(drafts)[draft_count(drafts) - 1].carried);
    }
}

void nonet_move_draft(nonet_buffer *drafts, size_t from, size_t to) {
    draft *all = drafts_in(drafts);
    if (from != to) {
        nonet_free_fields(&all[to].carried);
        all[to] = all[from];
        all[from].carried = (fields){0};
    }
}

void nonet_free_drafts(nonet_buffer *drafts) {
    nonet_truncate_drafts(drafts, 0);
    nonet_buffer_free(drafts);
}

bool nonet_extends(const nonet_grid *grid, const nonet_grid *puzzle) {
    for (int cell = 0; cell < CELLS; cell++) {
        if (puzzle->cells[cell] && puzzle->cells[cell] != grid->cells[cell]) {
            return false;
        }
    }
    return count_filled(puzzle) >= FEWEST_GIVENS;
}

bool nonet_is_related(const draft *item, const draft *puzzle) {
    int same = 0;
    int changed = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        int given = puzzle->givens.cells[cell];
        same += given && item->givens.cells[cell] == given;
        changed += given && item->givens.cells[cell] && item->givens.cells[cell] != given;
    }
    return same + changed == 0 || same * 2 > count_filled(&puzzle->givens);
}

bool nonet_is_plausible(const draft *self) {
    if (self->other_size) {
        return is_readable(self) && !self->is_filled;
    }
    return is_readable(self) && !is_full(self) && count_filled(&self->givens) >= FEWEST_GIVENS &&
           !nonet_has_clash(&self->givens);
}

void nonet_add_entries(draft *self, const nonet_grid *state) {
    for (int cell = 0; cell < CELLS; cell++) {
        if (state->cells[cell] && state->cells[cell] != self->givens.cells[cell]) {
            self->entries.cells[cell] = state->cells[cell];
        }
    }
}

void nonet_add_sets(nonet_candidates *to, const nonet_candidates *sets) {
    for (int cell = 0; cell < CELLS; cell++) {
        to->cells[cell] |= sets->cells[cell];
    }
}

void nonet_add_state(draft *puzzle, const draft *state) {
    nonet_add_entries(puzzle, &state->givens);
    nonet_add_entries(puzzle, &state->entries);
    nonet_add_sets(&puzzle->notes, &state->notes);
    nonet_add_sets(&puzzle->eliminated, &state->eliminated);
    puzzle->lists_eliminations |= state->lists_eliminations;
    for (int cell = 0; state->has_marks && cell < CELLS; cell++) {
        puzzle->eliminated.cells[cell] |= ALL_DIGITS & ~state->marks.cells[cell];
    }
}

bool nonet_fault(draft *out, const char *format, ...) {
    nonet_buffer message = string_buffer(out->fault, NONET_FAULT_SIZE);
    va_list values;
    va_start(values, format);
    nonet_format_list(&message, format, values);
    va_end(values);
    return true;
}

bool nonet_fault_in_count(draft *out, int cells) {
    if (cells > CELLS && cells % CELLS == 0) {
        return nonet_fault(out, "%d cells, not 81; put each puzzle on a line of its own", cells);
    }
    return nonet_fault(out, "%d cells, not 81", cells);
}

bool nonet_fault_in_cell(draft *out, int cell, span text) {
    const char *name = nonet_cell_name(cell);
    if (equals(text, "o")) {
        return nonet_fault(out, "%s holds the letter %q; write 0 or . for an empty cell", name,
                           text);
    }
    if (occurrences(text, FOREIGN) > 0) {
        return nonet_fault(out, "%s holds a character that is neither a digit nor a blank", name);
    }
    return nonet_fault(out, "%s holds %q, which is neither a digit nor a blank", name, text);
}

bool nonet_fault_in_code(draft *out, const char *format, span code) {
    return nonet_fault(out, "%q has no meaning in a %s", code, format);
}

bool nonet_fault_unread(draft *out, const char *format) {
    return nonet_fault(
        out, "this is %s, which Nonet does not read; open it there and export the puzzle as text",
        format);
}

bool nonet_fault_passed_on(draft *out) {
    return nonet_fault(out, "an earlier run marked this record invalid");
}

void nonet_givens_from_marks(draft *out) {
    out->has_marks = true;
    for (int cell = 0; cell < CELLS; cell++) {
        out->givens.cells[cell] = only_digit(out->marks.cells[cell]);
    }
}

void nonet_transpose_draft(draft *self) {
    if (self->other_size) {
        nonet_fault(self, "only a 9x9 is read by columns; write this grid by its rows");
    }
    const nonet_grid givens = self->givens;
    const nonet_candidates marks = self->marks;
    for (int cell = 0; cell < CELLS; cell++) {
        self->givens.cells[cell] = givens.cells[map_cell(MAP_DIAGONAL, cell)];
        self->marks.cells[cell] = marks.cells[map_cell(MAP_DIAGONAL, cell)];
    }
}
