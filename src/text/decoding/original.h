/* The decoder folds a line into ASCII. This keeps the line as it was written too, in UTF-8, for the
 * fields that a record carries. */
#ifndef NONET_TEXT_DECODING_ORIGINAL_H
#define NONET_TEXT_DECODING_ORIGINAL_H

#include "text/decoding/decode.h"

typedef struct original {
    const char *line; /* the decoder's */
    nonet_buffer text;
    uint32_t previous;
    uint32_t starts[LONGEST_LINE + 32]; /* in `text`, of each decoded character and of the end */
} original;

/* nonet_decode, which also fills in `self`. */
void nonet_decode_keeping(original *self, decoder *text, span *bytes);

/* nonet_finish_decoding, likewise. */
void nonet_finish_keeping(original *self, decoder *text);

/* What a part of the decoded line was. */
span nonet_original_of(const original *self, span decoded);

/* Call these when `kept`, the end of the decoded line, is about to be moved to its start, and when
 * a line break is about to be added to it at `index`. */
void nonet_keep_original_end(original *self, span kept);
void nonet_keep_line_break(original *self, int index);

/* `previous` is the code that was added last, in case the two are a pair of surrogates. */
void nonet_add_utf8(nonet_buffer *out, uint32_t code, uint32_t *previous);

#endif
