/* A draft as the caller sees it. */
#ifndef NONET_TEXT_STREAM_RECORD_H
#define NONET_TEXT_STREAM_RECORD_H

#include "rules/classic.h"
#include "text/drafts/draft.h"

/* A record, and what it points to that its draft does not hold. */
typedef struct record_view {
    nonet_record record;
    nonet_sudoku sudoku;
    nonet_position position;
    nonet_candidates marks, notes;
    nonet_buffer fields;
    bool has_only_givens;
} record_view;

/* The record lasts as long as the draft. NULL if memory has run out. `answer` is the field that the
 * caller has chosen to mark, or NULL. */
const nonet_record *nonet_view_draft(record_view *self, draft *item, unsigned keeps,
                                     const char *answer);

/* Makes it a record of nothing but the givens that are in it. */
static inline const nonet_record *view_givens(record_view *self, uint64_t line) {
    nonet_record *record = &self->record;
    if (!self->has_only_givens) {
        *record = (nonet_record){.givens = record->givens, .sudoku = &self->sudoku};
        nonet_clear_sudoku(&self->sudoku, 9, 3, 3);
        self->has_only_givens = true;
    }
    record->line = line;
    /* In the pieces that they were just written in, since any others would stall. */
    memcpy(self->sudoku.givens, record->givens.cells, CELLS - 1);
    self->sudoku.givens[CELLS - 1] = record->givens.cells[CELLS - 1];
    return record;
}

#endif
