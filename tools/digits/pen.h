/* Digits as people write them. */
#ifndef NONET_TOOLS_PEN_H
#define NONET_TOOLS_PEN_H

#include "canvas.h"

/* Writes `digit` in one of its forms, never twice alike. `width` is that of the line, in cells. */
void write_digit(canvas *page, int digit, placement at, float width, float grey);

#endif
