/* What titles, labels and remarks say of the grids near them: their role, and their rules. */
#ifndef NONET_TEXT_LINES_TITLE_H
#define NONET_TEXT_LINES_TITLE_H

#include "text/parser.h"

/* What a title, or a label up to its colon, calls the grid after it. A numbered title with no colon
 * is one of a series of puzzles, which need not wait for anything. */
role nonet_role_of_title(parser *self, span title);

/* Gives the next grid the title of its own label, if that says anything. */
void nonet_note_label(parser *self, span line);

/* Takes a line such as "Type: killer" for the rules of the grids below it. */
void nonet_note_rules(parser *self, span line);

/* With no header to say what they are, the fields beside a puzzle may be titles or labels. */
void nonet_note_remarks(parser *self, span text, draft *whole);

#endif
