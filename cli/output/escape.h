/* Writing a user's text so that whatever reads the output takes it as text. */
#ifndef NONET_CLI_ESCAPE_H
#define NONET_CLI_ESCAPE_H

#include "system/text.h"

/* One CSV field, quoted if it must be. An apostrophe goes before what a spreadsheet would run as a
 * formula, and control characters but tabs and line breaks get C's escapes. */
void add_csv_text(nonet_buffer *out, const char *text);

/* The same, always quoted. */
void add_quoted_csv(nonet_buffer *out, const char *text);

/* On one line, with C's escapes for control characters and for those in `also`. */
void add_escaped_text(nonet_buffer *out, const char *text, const char *also);

#endif
