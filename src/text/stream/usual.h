/* A short path for the lines that long files are made of. It works on the caller's own bytes, and
 * leaves anything at all doubtful to the rest of the reader. */
#ifndef NONET_TEXT_STREAM_USUAL_H
#define NONET_TEXT_STREAM_USUAL_H

#include "text/stream/input.h"

/* Takes a line that is givens and nothing that bears on them, for an input with nothing pending:
 *   17,PUZZLE,SOLUTION,2.3        a short id, 81 digits and dots, a solution, a short remark
 *   {"id":17,"puzzle":"PUZZLE"}   the same as JSON
 *   Puzzle 17: PUZZLE             if the next line starts alike, and so is no state of play
 * Returns NULL, or where it stopped. The givens count only if that is the end of the line. */
const char *nonet_read_usual_line(input *self, span text, nonet_grid *givens);

/* Whether the text starts with a line of the last kind. */
bool nonet_is_labelled_puzzle(span text);

#endif
