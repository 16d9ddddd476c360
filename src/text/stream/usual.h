/* The lines that long files are made of, which are read without a draft or a tree:
 *   17 PUZZLE SOLUTION ED=2.3     a short id, 81 digits and dots, a solution, a short remark
 *   17,"PUZZLE",SOLUTION,easy     a row whose other columns cannot bear on the puzzle
 *   {"id":17,"puzzle":"PUZZLE"}   the same as JSON
 *   Puzzle 17: PUZZLE             if the next line starts alike, and so is no state of play
 * reader.c tries the caller's own bytes. input.c tries each line that it has had to gather, so how
 * a line is read never depends on where a buffer ends. */
#ifndef NONET_TEXT_STREAM_USUAL_H
#define NONET_TEXT_STREAM_USUAL_H

#include "text/stream/input.h"

/* Whether a usual line would be a record, and change nothing else. */
bool nonet_takes_usual_lines(const input *self);

/* Returns NULL, or where it stopped. The givens count only if that is the end of the line. */
const char *nonet_read_usual_line(input *self, span text, nonet_grid *givens);

/* Whether the text starts with a line of the last kind. */
bool nonet_is_labelled_puzzle(span text);

/* Leaves the input as if the record of this line had been through the queue. */
static inline void note_usual_line(input *self, span line, const nonet_grid *givens) {
    queue *given = &self->queue;
    given->knows_previous =
        *line.at == '{' || (lower(*line.at) == 'p' && nonet_is_labelled_puzzle(line));
    if (given->knows_previous) {
        given->previous = *givens;
    }
    given->any_kept = given->awaits_solution = given->follows_puzzle = true;
    self->loose.rows.follows_row = false;
    self->controls = 0;
}

#endif
