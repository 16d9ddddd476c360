/* Turns bytes into lines of ASCII, whatever their encoding and line ending. */
#ifndef NONET_TEXT_DECODING_DECODE_H
#define NONET_TEXT_DECODING_DECODE_H

#include "text/chars/span.h"

#include <stdint.h>

enum {
    HEAD_SIZE = 64,       /* the bytes that tell what kind of file this is */
    LONGEST_LINE = 65536, /* a longer one comes in pieces */
};

typedef enum { ESCAPE_NONE, ESCAPE_BEGUN, ESCAPE_SEQUENCE } escape_state;

typedef struct decoder {
    int unit_size; /* 1 for UTF-8 and Latin-1, 2 for UTF-16, 4 for UTF-32 */
    bool big_endian;
    uint8_t partial[4]; /* the bytes of an unfinished character */
    int partial_size;
    escape_state escape;
    bool after_return;
    unsigned controls; /* characters that text does not have; the caller may reset it */

    bool line_ended;
    int length;
    char line[LONGEST_LINE + 32]; /* the last byte decoded, or the last vector, may overshoot */
} decoder;

/* Chooses the encoding from the first bytes. */
void nonet_start_decoding(decoder *self, span head);

/* Takes bytes until the line has ended, or is too long, or they are used up. */
void nonet_decode(decoder *self, span *bytes);

/* Ends the last line. */
void nonet_finish_decoding(decoder *self);

/* The character that `size` bytes stand for. */
static inline uint32_t code_of(const decoder *self, const uint8_t *bytes, int size) {
    uint32_t code = 0;
    for (int i = 0; i < size; i++) {
        if (self->unit_size > 1) {
            code = code << 8 | bytes[self->big_endian ? i : size - 1 - i];
        } else {
            code = i ? code << 6 | (bytes[i] & 0x3F) : bytes[0] & (size > 1 ? 0x7F >> size : 0xFF);
        }
    }
    return code;
}

/* Whether the next byte starts a line, and stands for itself if it is ASCII. */
static inline bool decoder_is_idle(const decoder *self) {
    return self->unit_size == 1 && self->length == 0 && self->partial_size == 0 &&
           self->escape == ESCAPE_NONE && !self->after_return;
}

/* If the first bytes are those of a known kind of file that is not text, says which and what to do.
 * Otherwise NULL. */
const char *nonet_name_binary(span head);

#endif
