/* Where a board's cells lie on the screen, and the lines between them. */
#ifndef NONET_CLI_LAYOUT_H
#define NONET_CLI_LAYOUT_H

#include "terminal/scene.h"

typedef struct {
    const nonet_value *geometry;
    int size;
    int cell_width;

    /* A line runs before every so many rows and columns: round the boxes, or with 1 round each
     * cell, which regions and cages need. */
    int rows_apart, columns_apart;
    int top, left;
} layout;

/* `is_detailed` asks for regions and cages, if there are any. */
layout layout_for(const nonet_value *geometry, int cell_width, bool is_detailed);

/* Of a cell's first character; row and column `size` lie just past the border. */
static inline int line_of_row(const layout *board, int row) {
    return board->top + 1 + row + row / board->rows_apart;
}

static inline int start_of_column(const layout *board, int column) {
    return board->left + 1 + column * board->cell_width + column / board->columns_apart;
}

/* Boxes and regions get solid lines, and cages dotted ones with their sums. */
void draw_borders(const layout *board);

#endif
