/* Draws any page of a book. */
#ifndef NONET_PRINT_DRAW_H
#define NONET_PRINT_DRAW_H

#include "pen.h"

void draw_page(const page_pen *pen);

#endif
