/* Rows as other languages and forums write them. */
#ifndef NONET_TEXT_LOOSE_NOTATIONS_H
#define NONET_TEXT_LOOSE_NOTATIONS_H

#include "text/drafts/draft.h"

/* Each writes the line's rows plainly, with a line break between two, or returns false. A row of
 * nothing is a rule, and one of words ends the grid. */
typedef bool row_notation(span line, nonet_buffer *out);
row_notation nonet_rewrite_forum_marks, nonet_rewrite_latex, nonet_rewrite_r;

/* Steps and chains, which name cells as r3c2 or [G7], and are no grid. */
bool nonet_is_notation(span line);

#endif
