/* Paints the shapes that the library draws rules with. */
#ifndef NONET_PRINT_PAINT_H
#define NONET_PRINT_PAINT_H

#include "pen.h"

/* Where the shapes' grid has its top left corner, and the side of its cells. */
typedef struct cell_frame {
    double x, y, cell;
} cell_frame;

/* Those that go over the grid's lines and digits, or those that go under them. Where text could not
 * be as large as the book asks, all that go over are left out but the borders of regions. */
void paint_shapes(const page_pen *pen, cell_frame frame, const nonet_value *shapes, bool over);

/* The least side of a cell at which nothing is left out. */
double cell_for_clues(const book_plan *book);

#endif
