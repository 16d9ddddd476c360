#include "text/stream/record.h"

#include "grid/position.h"
#include "text/chars/fold.h"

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

static void add_sudoku(record_view *self, const draft *item) {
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
    sudoku->is_settled = item->is_settled;
    record->sudoku = sudoku;
}

/* The classic members of a puzzle that came whole. */
static bool unpack(record_view *self, const draft *item) {
    nonet_record *record = &self->record;
    nonet_sudoku *sudoku = &self->sudoku;
    if (!nonet_unpack_sudoku(sudoku, item->carried.sudoku.bytes)) {
        return false;
    }
    record->sudoku = sudoku;
    if (!is_classic(sudoku)) {
        return true;
    }
    record->givens = *classic_grid(sudoku->givens);
    record->candidates = classic_marks(sudoku, &self->marks);
    if (sudoku->has_position) {
        self->position = (nonet_position){.givens = record->givens,
                                          .entries = *classic_grid(sudoku->entries),
                                          .eliminated = classic_sets(sudoku->eliminated)};
        record->position = &self->position;
    }
    if (sudoku->has_notes) {
        self->notes = classic_sets(sudoku->notes);
        record->notes = &self->notes;
    }
    return true;
}

static void add_fields(record_view *self, draft *item, bool is_title_only) {
    const fields *carried = &item->carried;
    const char *name = carried->text.bytes;
    self->fields.size = 0;
    for (int i = 0; i < carried->count; i++) {
        nonet_field field = {name, name + strlen(name) + 1};
        name = field.value + strlen(field.value) + 1;
        if (!is_title_only || equals(span_of(field.name), "title") ||
            equals(span_of(field.name), "date")) {
            buffer_add(&self->fields, &field, sizeof field);
        }
    }
    self->record.fields = buffer_items(&self->fields);
    self->record.field_count = self->fields.size / sizeof(nonet_field);
    if (is_title_only) {
        return;
    }
    if (carried->overflowed) {
        nonet_fault(item, "the record has more than %d fields, or more than %d KiB in them",
                    NONET_MAX_FIELDS, NONET_MAX_FIELD_BYTES >> 10);
    } else if (carried->has_other_bytes) {
        nonet_fault(item, "a field to keep is not UTF-8; save the file as UTF-8");
    }
}

static void add_reply(nonet_record *record, draft *item, const char *answer) {
    const fields *carried = &item->carried;
    const char *name = carried->reply.size > 0 ? carried->reply.bytes : NULL;
    if (answer && carried->reply_rank != REPLY_CHOSEN) {
        record->solution_field = answer;
    } else if (name && carried->rival.size > 0 && is_readable(item)) {
        nonet_fault(item, "both %q and %q could be the answer to mark; name one with --answer",
                    span_of(name), span_of(carried->rival.bytes));
    } else if (name) {
        record->solution_field = nonet_is_utf8(span_of(name)) ? name : NULL;
        record->solution = strlen(name) + 1 < carried->reply.size ? name + strlen(name) + 1 : NULL;
    }
}

const nonet_record *nonet_view_draft(record_view *self, draft *item, unsigned keeps,
                                     const char *answer) {
    nonet_record *record = &self->record;
    *record = (nonet_record){.line = item->line};
    self->has_only_givens = false;
    if (fields_lack_memory(&item->carried)) {
        return NULL;
    }
    if (keeps & (NONET_KEEP_FIELDS | NONET_KEEP_TITLE)) {
        add_fields(self, item, !(keeps & NONET_KEEP_FIELDS));
    }
    if (keeps & NONET_KEEP_SOLUTION) {
        add_reply(record, item, answer);
    }
    if (is_readable(item) && item->carried.sudoku.size > 0) {
        if (!unpack(self, item)) {
            return NULL;
        }
    } else if (is_readable(item)) {
        record->givens = item->givens;
        record->candidates = item->has_marks ? &item->marks : NULL;
        add_position(self, item);
        add_sudoku(self, item);
    } else {
        record->fault = item->fault;
    }
    return buffer_failed(&self->fields) ? NULL : record;
}
