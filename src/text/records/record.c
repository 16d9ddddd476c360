#include "text/records/record.h"

#include "grid/position.h"

/* Notes are often half done. Only when every open cell has some do they say what is gone. */
static bool has_all_notes(const draft *item) {
    for (int cell = 0; cell < CELLS; cell++) {
        if (!item->givens.cells[cell] && !item->entries.cells[cell] && !item->notes.cells[cell]) {
            return false;
        }
    }
    return true;
}

static void add_position(record_view *self, draft *item) {
    if (count_filled(&item->entries) == 0 && !has_any_candidate(&item->eliminated) &&
        !has_any_candidate(&item->notes)) {
        return;
    }
    nonet_position *position = &self->position;
    *position = (nonet_position){.givens = item->givens, .entries = item->entries};
    bool notes_eliminate = !item->lists_eliminations && has_all_notes(item);
    nonet_grid filled;
    nonet_candidates legal;
    nonet_position_grid(position, &filled);
    nonet_legal_candidates(&item->givens, &legal);
    bool has_work = false;
    for (int cell = 0; cell < CELLS; cell++) {
        uint16_t *notes = &item->notes.cells[cell];
        *notes = item->givens.cells[cell] ? 0 : *notes;
        unsigned gone = notes_eliminate ? ~*notes : item->eliminated.cells[cell] & ~*notes;
        gone |= item->lists_eliminations ? 0 : item->eliminated.cells[cell];
        position->eliminated.cells[cell] = filled.cells[cell] ? 0 : gone & legal.cells[cell];
        has_work |= position->entries.cells[cell] || position->eliminated.cells[cell] || *notes;
        self->record.notes = *notes ? &item->notes : self->record.notes;
    }
    self->record.position = has_work ? position : NULL;
}

static void add_sudoku(record_view *self) {
    nonet_record *record = &self->record;
    nonet_sudoku *sudoku = &self->sudoku;
    set_classic(sudoku, &record->givens);
    if (record->candidates) {
        widen_sets(nonet_use_marks(sudoku), record->candidates);
    }
    if (record->position) {
        memcpy(nonet_use_entries(sudoku), record->position->entries.cells, CELLS);
        widen_sets(sudoku->eliminated, &record->position->eliminated);
    }
    if (record->notes) {
        widen_sets(nonet_use_notes(sudoku), record->notes);
    }
    record->sudoku = sudoku;
}

static void add_fields(record_view *self, const fields *carried) {
    const char *name = carried->text.bytes;
    self->fields.size = 0;
    for (int i = 0; i < carried->count; i++) {
        nonet_field field = {name, name + strlen(name) + 1};
        buffer_add(&self->fields, &field, sizeof field);
        name = field.value + strlen(field.value) + 1;
    }
    self->record.fields = buffer_items(&self->fields);
    self->record.field_count = carried->count;
}

const nonet_record *nonet_view_draft(record_view *self, draft *item, unsigned keeps) {
    nonet_record *record = &self->record;
    *record = (nonet_record){.line = item->line};
    if (fields_lack_memory(&item->carried)) {
        return NULL;
    }
    if (keeps & NONET_KEEP_FIELDS) {
        add_fields(self, &item->carried);
        if (item->carried.overflowed) {
            nonet_fault(item, "the record has more than %d fields, or more than %d KiB in them",
                        NONET_MAX_FIELDS, NONET_MAX_FIELD_BYTES >> 10);
        }
    }
    if ((keeps & NONET_KEEP_SOLUTION) && item->carried.solution.size > 0) {
        record->solution = item->carried.solution.bytes;
    }
    if (is_readable(item)) {
        record->givens = item->givens;
        record->candidates = item->has_marks ? &item->marks : NULL;
        add_position(self, item);
        add_sudoku(self);
    } else {
        record->fault = item->fault;
    }
    return buffer_failed(&self->fields) ? NULL : record;
}
