/* Files that people take for text. */
#ifndef NONET_TEXT_CHARS_BINARY_H
#define NONET_TEXT_CHARS_BINARY_H

#include "text/chars/span.h"

enum { HEAD_SIZE = 64 }; /* the bytes that tell what kind of file this is */

/* If the first bytes are those of a known kind of file, says which and what to do. Otherwise NULL.
 */
const char *nonet_name_binary(span head);

#endif
