#ifndef NONET_CLI_STEP_GRID_H
#define NONET_CLI_STEP_GRID_H

#include <nonet.h>

/* The position before a step as a grid of candidates, with a key. It marks the cells that the step
 * relies on, and what it places or removes. */
void add_step_grid(nonet_buffer *out, const nonet_sudoku *sudoku, const nonet_step *step);

#endif
