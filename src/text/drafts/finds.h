/* The drafts that have been found in an input, each marked with what the text above it says. */
#ifndef NONET_TEXT_DRAFTS_FINDS_H
#define NONET_TEXT_DRAFTS_FINDS_H

#include "text/drafts/whole.h"

typedef struct finds {
    nonet_buffer drafts;
    role title;                   /* of the next one */
    bool is_by_boxes;             /* the next one is, as its label says */
    variant variant;              /* it lasts until another label */
    uint64_t unused_variant_line; /* of that label, until a grid has come under it */
} finds;

/* Takes over the draft's fields. */
static inline void add_find(finds *self, draft *item, grid_context context) {
    item->title = self->title;
    item->context = context;
    if (self->is_by_boxes && item->is_listed) {
        nonet_read_by_boxes(item);
    }
    self->is_by_boxes = false;
    if (self->variant.name && !item->has_rules) {
        nonet_note_variant(&item->variant, &self->variant);
    }
    self->variant.name = self->variant.is_passing ? NULL : self->variant.name;
    self->title = ROLE_NONE;
    self->unused_variant_line = 0;
    nonet_push_draft(&self->drafts, item);
}

#endif
