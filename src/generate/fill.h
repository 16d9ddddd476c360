#ifndef NONET_GENERATE_FILL_H
#define NONET_GENERATE_FILL_H

#include "generate/random.h"
#include "grid/grid.h"

/* Makes a full grid from nothing but the stream. */
void nonet_fill_grid(random_stream *stream, nonet_grid *grid);

#endif
