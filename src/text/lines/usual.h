/* A short path for the lines that long files are made of. It works on bytes that have not been
 * decoded, and leaves anything at all doubtful to the parser. */
#ifndef NONET_TEXT_LINES_USUAL_H
#define NONET_TEXT_LINES_USUAL_H

#include "text/parser.h"

/* Reads a line that is givens and nothing that bears on them, for a parser that is idle:
 *   17,PUZZLE,SOLUTION,2.3        a short id, 81 digits and dots, a solution, a short remark
 *   {"id":17,"puzzle":"PUZZLE"}   the same as JSON
 * Returns NULL, or where it stopped. The givens count only if that is the end of the line. */
const char *nonet_read_usual_line(parser *self, span text, nonet_grid *givens);

/* Queues a decoded line that is just a label and givens, as in "Puzzle 12: PUZZLE". Such a puzzle
 * waits for a state of play, so it cannot be handed out at once. False for any other line. */
bool nonet_take_labelled_line(parser *self, span line);

#endif
