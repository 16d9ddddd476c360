/* What a record carries beside its puzzle, when the caller has asked for it. */
#ifndef NONET_TEXT_DRAFTS_FIELDS_H
#define NONET_TEXT_DRAFTS_FIELDS_H

#include "text/names/names.h"

typedef struct fields {
    nonet_buffer text; /* a name and a value for each, all terminated */
    int count;
    bool overflowed;
    bool has_other_bytes; /* than UTF-8, in a name or a value, which was left empty */

    /* The field to mark: the best that has been offered. */
    reply_rank reply_rank;
    nonet_buffer reply; /* its name, and its text unless it is null, each terminated */
    nonet_buffer rival; /* the name of another of the same rank */

    /* A whole puzzle, packed, from a format that has more to say than a draft holds. */
    nonet_buffer sudoku;
} fields;

void nonet_add_field(fields *to, span name, span value);

/* Adds the fields of `from` before those that `to` has. */
void nonet_prepend_fields(fields *to, const fields *from);

/* The result is the same in whatever order they are offered. `text.at` is NULL for a null. */
void nonet_offer_reply(fields *to, reply_rank rank, span name, span text);

/* The same for a grid that has no name of its own. */
void nonet_offer_text(fields *to, reply_rank rank, span text);

static inline bool fields_lack_memory(const fields *self) {
    return buffer_failed(&self->text) || buffer_failed(&self->reply) ||
           buffer_failed(&self->rival) || buffer_failed(&self->sudoku);
}

void nonet_free_fields(fields *self);

#endif
