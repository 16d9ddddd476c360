#include "text/stream/bytes.h"

#include "text/syntax/building.h"

enum { MOST_GATHERED = 16384, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATES = 0x400 };

static void add_code(gathered *self, uint32_t code) {
    char utf8[4];
    buffer_add(&self->text, utf8, nonet_put_code_point(utf8, code) - utf8);
}

static void add_unit(gathered *self, uint32_t unit) {
    uint32_t high = self->high;
    self->high = unit - HIGH_SURROGATE < SURROGATES ? unit : 0;
    if (high && unit - LOW_SURROGATE < SURROGATES) {
        add_code(self, 0x10000 + (high - HIGH_SURROGATE) * SURROGATES + unit - LOW_SURROGATE);
        return;
    }
    if (high) {
        add_code(self, high);
    }
    if (!self->high) {
        add_code(self, unit);
    }
}

static void add_bytes(gathered *self, span more) {
    if (self->encoding == UTF8) {
        buffer_add(&self->text, more.at, length_of(more));
        return;
    }
    for (; more.at < more.end; more.at++) {
        uint32_t byte = (uint8_t)*more.at;
        uint32_t first = self->odd_byte - 1;
        if (self->odd_byte) {
            add_unit(self, self->encoding == UTF16_BIG ? first << 8 | byte : byte << 8 | first);
        }
        self->odd_byte = self->odd_byte ? 0 : (int)byte + 1;
    }
}

bool nonet_read_head(gathered *self) {
    while (!self->has_started && self->lent.at != self->lent.end) {
        char byte = *self->lent.at++;
        self->head[self->head_size++] = byte;
        self->has_started = self->head_size == HEAD_SIZE || (byte == '\n' && self->head_size > 8 &&
                                                             memcmp(self->head, "PK", 2) != 0);
    }
    self->has_started |= self->finished;
    if (self->has_started) {
        span head = {self->head, self->head + self->head_size};
        self->encoding = starts_with(head, "\xFF\xFE")   ? UTF16_LITTLE
                         : starts_with(head, "\xFE\xFF") ? UTF16_BIG
                                                         : UTF8;
        add_bytes(self, head);
    }
    return self->has_started;
}

bool nonet_gather(gathered *self) {
    span more = self->lent;
    if (more.at == more.end) {
        return false;
    }
    size_t unread = self->text.size - self->taken;
    if (self->taken > 0 && self->taken >= unread) {
        memmove(self->text.bytes, self->text.bytes + self->taken, unread);
        self->text.size = unread;
        self->taken = 0;
    }
    more.end = more.end - more.at > MOST_GATHERED ? more.at + MOST_GATHERED : more.end;
    const char *feed = memchr(more.at, '\n', length_of(more));
    self->lent.at = more.end = feed && self->encoding == UTF8 ? feed + 1 : more.end;
    add_bytes(self, more);
    return true;
}
