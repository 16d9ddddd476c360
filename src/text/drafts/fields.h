/* What a record carries beside its puzzle, when the caller has asked for it. */
#ifndef NONET_TEXT_DRAFTS_FIELDS_H
#define NONET_TEXT_DRAFTS_FIELDS_H

#include "text/names/names.h"

typedef struct fields {
    nonet_buffer text; /* a name and a value for each, all terminated */
    int count;
    bool overflowed;
    role solution_role;    /* ROLE_NONE while there is none */
    nonet_buffer solution; /* terminated */
} fields;

void nonet_add_field(fields *to, span name, span value);

/* Adds the fields of `from` before those that `to` has. */
void nonet_prepend_fields(fields *to, const fields *from);

/* Of two solutions the first stays, unless the second has a higher role. */
void nonet_offer_solution(fields *to, role part, span text);
void nonet_offer_grid(fields *to, role part, const nonet_grid *grid);

static inline bool fields_lack_memory(const fields *self) {
    return buffer_failed(&self->text) || buffer_failed(&self->solution);
}

void nonet_free_fields(fields *self);

#endif
