#include "text/drafts/fields.h"

#include "text/chars/fold.h"

static void add_terminated(nonet_buffer *out, span text) {
    buffer_add(out, text.at, length_of(text));
    add_char(out, '\0');
}

static bool has_room(fields *to, int count, size_t size) {
    to->overflowed |=
        to->count + count > NONET_MAX_FIELDS || to->text.size + size > NONET_MAX_FIELD_BYTES;
    return !to->overflowed;
}

static void add_checked(fields *to, span text) {
    bool is_utf8 = nonet_is_utf8(text);
    to->has_other_bytes |= !is_utf8;
    add_terminated(&to->text, is_utf8 ? text : span_of(""));
}

void nonet_add_field(fields *to, span name, span value) {
    if (has_room(to, 1, length_of(name) + length_of(value) + 2)) {
        add_checked(to, name);
        add_checked(to, value);
        to->count++;
    }
}

void nonet_prepend_fields(fields *to, const fields *from) {
    size_t own = to->text.size;
    to->overflowed |= from->overflowed;
    to->has_other_bytes |= from->has_other_bytes;
    to->text.dropped += from->text.dropped;
    if (from->count && has_room(to, from->count, from->text.size) &&
        buffer_extend(&to->text, from->text.size)) {
        memmove(to->text.bytes + from->text.size, to->text.bytes, own);
        memcpy(to->text.bytes, from->text.bytes, from->text.size);
        to->count += from->count;
    }
}

void nonet_offer_reply(fields *to, reply_rank rank, span name, span text) {
    if (rank > to->reply_rank) {
        to->reply_rank = rank;
        to->reply.size = to->rival.size = 0;
        add_terminated(&to->reply, name);
        if (text.at) {
            add_terminated(&to->reply, text);
        }
    } else if (rank && rank == to->reply_rank && !to->rival.size) {
        add_terminated(&to->rival, name);
    }
}

void nonet_offer_text(fields *to, reply_rank rank, span text) {
    nonet_offer_reply(to, rank, span_of(rank == REPLY_SOLUTION ? "solution" : "prediction"), text);
}

void nonet_free_fields(fields *self) {
    if (self->text.bytes || self->reply.bytes || self->rival.bytes || self->sudoku.bytes) {
        nonet_buffer_free(&self->text);
        nonet_buffer_free(&self->reply);
        nonet_buffer_free(&self->rival);
        nonet_buffer_free(&self->sudoku);
    }
    *self = (fields){0};
}
