/* Cells to learn from, each drawn afresh. */
#ifndef NONET_TOOLS_EXAMPLES_H
#define NONET_TOOLS_EXAMPLES_H

#include "canvas.h"

typedef struct label {
    int digit; /* 0 when the cell is empty or has only pencil marks */
    bool is_upright, is_handwritten;
    float height; /* in cells */
} label;

/* Draws a cell of a page or a screen, and prepares it as the library would. */
label draw_example(float ink[PATCH_AREA]);

#endif
