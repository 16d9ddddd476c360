/* A puzzle's rules as shapes, which print and the page both paint. */
#ifndef NONET_RULES_DRAWING_DRAWING_H
#define NONET_RULES_DRAWING_DRAWING_H

#include "base/json.h"
#include "rules/sudoku.h"

/* `shapes`, in the order of painting; the `margin` that they need round the grid; and a `key`, with
 * the name, the sentence and a sample of each type that the puzzle has, or of all. */
void nonet_put_drawing(json_writer *json, const nonet_sudoku *sudoku, bool has_whole_key);

#endif
