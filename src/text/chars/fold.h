/* Cells come as full-width digits, between box lines, in a terminal's colours. Folding makes ASCII
 * of them. It is done to the text that cells are looked for in, never to what a record keeps. */
#ifndef NONET_TEXT_CHARS_FOLD_H
#define NONET_TEXT_CHARS_FOLD_H

#include "text/chars/span.h"

/* Returns the text itself if it is printable ASCII, and otherwise its copy in `scratch`. Line
 * breaks become spaces, and bytes that are not UTF-8 become FOREIGN. */
span nonet_fold(span text, nonet_buffer *scratch);

/* Appends what one character folds to. */
void nonet_fold_code(uint32_t code, nonet_buffer *out);

/* The place in `text` that folds to the character at `index`. */
const char *nonet_unfold(span text, int index);

/* The characters that no text has, such as NUL. */
int nonet_count_controls(span text);

/* False too if it has a NUL, which a C string cannot hold. */
bool nonet_is_utf8(span text);

#endif
