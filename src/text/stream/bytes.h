/* The caller's bytes as UTF-8, gathered until they hold a whole line or record. */
#ifndef NONET_TEXT_STREAM_BYTES_H
#define NONET_TEXT_STREAM_BYTES_H

#include "text/chars/binary.h"

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG } encoding;

typedef struct gathered {
    span lent;
    bool finished;

    char head[HEAD_SIZE];
    int head_size;
    bool has_started; /* the head is complete */

    encoding encoding;
    int odd_byte;  /* one more than the first byte of an unfinished UTF-16 unit, or 0 */
    uint32_t high; /* a surrogate that waits for its pair, or 0 */

    nonet_buffer text;
    size_t taken; /* of that */
} gathered;

/* Gathers the first bytes, but waits for none once a line has ended. False if more are needed. */
bool nonet_read_head(gathered *self);

/* Moves lent bytes to `text`, up to the end of a line. False if there were none. */
bool nonet_gather(gathered *self);

static inline span unread_of(const gathered *self) {
    span all = span_in(&self->text);
    return (span){all.at + self->taken, all.end};
}

static inline bool has_all_input(const gathered *self) {
    return self->finished && self->lent.at == self->lent.end;
}

#endif
