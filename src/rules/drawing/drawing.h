/* A puzzle's rules as shapes, which print and the page both paint. */
#ifndef NONET_RULES_DRAWING_DRAWING_H
#define NONET_RULES_DRAWING_DRAWING_H

#include "base/json.h"
#include "rules/sudoku.h"

/* `shapes`, in the order of painting, and the `margin` that they need round the grid. */
void nonet_put_drawing(json_writer *json, const nonet_sudoku *sudoku);

/* `key`: for each type that the puzzle has, or for all, its name, its sentence and a sample. */
void nonet_put_key(json_writer *json, const nonet_sudoku *sudoku, bool has_all);

#endif
