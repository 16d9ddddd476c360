/* Finds a whole puzzle in one line, among ids, ratings, solutions and remarks. */
#ifndef NONET_TEXT_LOOSE_LINE_H
#define NONET_TEXT_LOOSE_LINE_H

#include "text/drafts/word.h"
#include "text/rows/row.h"

typedef enum { FOUND_NOTHING, FOUND_ONE, FOUND_SEVERAL } line_result;

/* Finds a puzzle written as one word or link, or a fault in something that nearly is one. */
line_result nonet_read_words(span line, draft *out);

/* The same, for a puzzle in any form that fits a line. With FOUND_NOTHING, `cells` and `kind` say
 * what else the line is. */
line_result nonet_read_line(span line, draft *out, row *cells, line_kind *kind);

/* A short id, name or number, which is no puzzle and no damaged one. */
bool nonet_is_short_word(span text);

/* These find only what is sound, and otherwise leave `out` as good as it was. */
bool nonet_read_among_words(span line, draft *out);
bool nonet_find_row_among_words(span line, row *out, span *label);

#endif
