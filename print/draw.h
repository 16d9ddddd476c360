/* Draws the pages of a book, in black and one grey, with no transparency. */
#ifndef NONET_PRINT_DRAW_H
#define NONET_PRINT_DRAW_H

#include "type.h"

/* The canvas measures in points. */
void draw_page(cairo_t *canvas, typesetter *type, const book_plan *book, const page_plan *page);

#endif
