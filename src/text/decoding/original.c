#include "text/decoding/original.h"

enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATES = 0x400 };
enum { REPLACEMENT = 0xFFFD, REPLACEMENT_SIZE = 3, LAST_CODE = 0x10FFFF };

void nonet_add_utf8(nonet_buffer *out, uint32_t code, uint32_t *previous) {
    bool ends_pair = *previous - HIGH_SURROGATE < SURROGATES && code - LOW_SURROGATE < SURROGATES;
    uint32_t whole = code;
    if (ends_pair && out->size >= REPLACEMENT_SIZE) {
        out->size -= REPLACEMENT_SIZE;
        whole = 0x10000 + (*previous - HIGH_SURROGATE) * SURROGATES + code - LOW_SURROGATE;
    } else if (code == 0 || code > LAST_CODE || code - HIGH_SURROGATE < 2 * SURROGATES) {
        whole = REPLACEMENT;
    }
    *previous = code;
    int more = (whole >= 0x80) + (whole >= 0x800) + (whole >= 0x10000);
    add_char(out, (char)(more ? 0xFF80 >> more | whole >> 6 * more : whole));
    while (more--) {
        add_char(out, (char)(0x80 | (whole >> 6 * more & 0x3F)));
    }
}

/* Notes the character that the decoder has made into those from `from` to `to`. */
static void add_character(original *self, uint32_t code, int from, int to) {
    enum { FIRST_INVISIBLE = 0xA0 };
    if (from == to && code < FIRST_INVISIBLE) {
        return; /* a line break, or a terminal's colour */
    }
    if (from == to && self->text.size > LONGEST_LINE * sizeof code) {
        return; /* a line of invisible characters never fills the decoder's buffer */
    }
    nonet_add_utf8(&self->text, code, &self->previous);
    for (int i = from + (from < to); i <= to; i++) {
        self->starts[i] = (uint32_t)self->text.size;
    }
}

/* The bytes of a sequence that broke off have each become a character. */
static int add_abandoned(original *self, const uint8_t *bytes, int count, int from, int to) {
    for (int i = 0; i < count; i++) {
        int next = i + 1 == count && to - from > count ? to - 1 : from + (from < to);
        add_character(self, bytes[i], from, next);
        from = next;
    }
    return from;
}

static void decode_byte(original *self, decoder *text, span *bytes) {
    uint8_t whole[sizeof text->partial + 1];
    int size = text->partial_size;
    int from = text->length;
    memcpy(whole, text->partial, sizeof text->partial);
    whole[size] = (uint8_t)*bytes->at;
    nonet_decode(text, &(span){bytes->at, bytes->at + 1});
    bytes->at++;
    if (text->unit_size == 1 && (whole[size] & 0xC0) != 0x80) {
        from = add_abandoned(self, whole, size, from, text->length);
        whole[0] = whole[size];
        size = 0;
    }
    if (text->partial_size == 0) {
        add_character(self, code_of(text, whole, size + 1), from, text->length);
    }
}

void nonet_decode_keeping(original *self, decoder *text, span *bytes) {
    while (bytes->at != bytes->end && !text->line_ended && text->length <= LONGEST_LINE) {
        span run = {bytes->at, bytes->at};
        bool is_plain = text->unit_size == 1 && !text->partial_size && !text->escape;
        while (is_plain && run.end < bytes->end && *run.end >= ' ' && *run.end <= '~' &&
               text->length + length_of(run) < LONGEST_LINE) {
            run.end++;
        }
        if (run.at == run.end) {
            decode_byte(self, text, bytes);
            continue;
        }
        for (int i = 1; i <= length_of(run); i++) {
            self->starts[text->length + i] = (uint32_t)self->text.size + i;
        }
        buffer_add(&self->text, run.at, length_of(run));
        bytes->at = run.end;
        nonet_decode(text, &run);
    }
}

void nonet_finish_keeping(original *self, decoder *text) {
    int from = text->length;
    int size = text->unit_size == 1 ? text->partial_size : 0;
    nonet_finish_decoding(text);
    add_abandoned(self, text->partial, size, from, text->length);
    self->starts[text->length] = (uint32_t)self->text.size;
}

void nonet_keep_original_end(original *self, span kept) {
    span text = nonet_original_of(self, kept);
    const uint32_t *starts = &self->starts[kept.at - self->line];
    uint32_t first = *starts;
    for (int i = 0; i <= length_of(kept); i++) {
        self->starts[i] = starts[i] - first;
    }
    self->text.size = length_of(text);
    if (self->text.size > 0) {
        memmove(self->text.bytes, text.at, self->text.size);
    }
}

void nonet_keep_line_break(original *self, int index) {
    add_character(self, '\n', index, index + 1);
}

span nonet_original_of(const original *self, span decoded) {
    uint32_t start = self->starts[decoded.at - self->line];
    uint32_t end = self->starts[decoded.end - self->line];
    if (start >= end || end > self->text.size) {
        return (span){decoded.at, decoded.at};
    }
    return (span){self->text.bytes + start, self->text.bytes + end};
}
