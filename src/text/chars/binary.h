/* Files that people take for text. */
#ifndef NONET_TEXT_CHARS_BINARY_H
#define NONET_TEXT_CHARS_BINARY_H

#include "text/chars/span.h"

enum { HEAD_SIZE = 64 }; /* the bytes that tell what kind of file this is */

/* Says which known kind of file starts with these bytes, and what to do with it; or NULL. */
const char *nonet_name_binary(span head);

#endif
