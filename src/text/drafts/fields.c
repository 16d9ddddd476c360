#include "text/drafts/fields.h"

#include "text/chars/plain.h"

static void add_terminated(nonet_buffer *out, span text) {
    buffer_add(out, text.at, length_of(text));
    add_char(out, '\0');
}

static bool has_room(fields *to, int count, size_t size) {
    to->overflowed |=
        to->count + count > NONET_MAX_FIELDS || to->text.size + size > NONET_MAX_FIELD_BYTES;
    return !to->overflowed;
}

void nonet_add_field(fields *to, span name, span value) {
    if (has_room(to, 1, length_of(name) + length_of(value) + 2)) {
        add_terminated(&to->text, name);
        add_terminated(&to->text, value);
        to->count++;
    }
}

void nonet_prepend_fields(fields *to, const fields *from) {
    size_t own = to->text.size;
    to->overflowed |= from->overflowed;
    to->text.dropped += from->text.dropped;
    if (from->count && has_room(to, from->count, from->text.size) &&
        buffer_extend(&to->text, from->text.size)) {
        memmove(to->text.bytes + from->text.size, to->text.bytes, own);
        memcpy(to->text.bytes, from->text.bytes, from->text.size);
        to->count += from->count;
    }
}

void nonet_offer_solution(fields *to, role part, span text) {
    if (part > to->solution_role) {
        to->solution_role = part;
        to->solution.size = 0;
        add_terminated(&to->solution, text);
    }
}

void nonet_offer_grid(fields *to, role part, const nonet_grid *grid) {
    char line[CELLS];
    write_plain(grid, line);
    nonet_offer_solution(to, part, (span){line, line + CELLS});
}

void nonet_free_fields(fields *self) {
    if (self->text.bytes || self->solution.bytes) {
        nonet_buffer_free(&self->text);
        nonet_buffer_free(&self->solution);
    }
    *self = (fields){0};
}
