/* A draft as the caller sees it. */
#ifndef NONET_TEXT_RECORDS_RECORD_H
#define NONET_TEXT_RECORDS_RECORD_H

#include "rules/classic.h"
#include "text/drafts/draft.h"

/* A record, and what it points to that its draft does not hold. */
typedef struct record_view {
    nonet_record record;
    nonet_sudoku sudoku;
    nonet_position position;
    nonet_buffer fields;
} record_view;

/* The record lasts as long as the draft. NULL if memory has run out. */
const nonet_record *nonet_view_draft(record_view *self, draft *item, unsigned keeps);

#endif
