#ifndef NONET_GENERATE_FILL_H
#define NONET_GENERATE_FILL_H

#include "generate/random.h"
#include "grid/geometry.h"

/* One digit of a set that is not empty, as a bit. */
static inline unsigned random_digit(random_stream *stream, unsigned digits) {
    for (int skip = random_below(stream, member_count(digits)); skip > 0; skip--) {
        digits = rest_of(digits);
    }
    return digits & -digits;
}

/* Makes a full grid from nothing but the stream. */
void nonet_fill_grid(random_stream *stream, nonet_grid *grid);

#endif
