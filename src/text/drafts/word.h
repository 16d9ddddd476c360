/* A puzzle written as one word: 81 cells, or 729 candidates. */
#ifndef NONET_TEXT_DRAFTS_WORD_H
#define NONET_TEXT_DRAFTS_WORD_H

#include "text/drafts/draft.h"

/* Reads a word of cells, or says why it is not a puzzle. */
void nonet_read_word(span word, draft *out);

/* Whether this is what a spreadsheet makes of 81 digits. */
bool nonet_is_rounded(span word);

/* Whether the last of 82 cells is the end of a sentence, and not a sign of a cell too many. */
bool nonet_ends_with_stop(span word);

#endif
