/* Most of a long reply is sentences, which are passed over 16 bytes at a time. */
#ifndef NONET_CHECK_PROPOSAL_PROSE_H
#define NONET_CHECK_PROPOSAL_PROSE_H

#include "text/chars/span.h"

static inline bool is_in_word(char c) {
    return is_digit(c) || is_letter(c) || c == '.' || c == '_' || c == '?';
}

/* `rest` follows a word. Returns the end of its line if no row of a grid of this size can start
 * before that, and otherwise the start of a word before the first place where one can. */
const char *nonet_skip_prose(span rest, int size);

#endif
