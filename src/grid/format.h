/* The one formatter. It knows the vocabulary, and unlike printf it brings no I/O imports into the
 * WebAssembly build. */
#ifndef NONET_GRID_FORMAT_H
#define NONET_GRID_FORMAT_H

#include "base/buffer.h"

#include <stdarg.h>

typedef struct span {
    const char *at, *end;
} span;

/* Appends to `out`, with no terminator.
 *   %d an int      %L a uint64_t               %s a string
 *   %c a cell      %u a unit                   %q a span of input, quoted and cut short
 *   %i an index from 0, as a number from 1     %D a digit as grids write it, 1-9 and A-P
 *   %C two ints: the size of any grid, and a cell of it */
void nonet_format(nonet_buffer *out, const char *format, ...);
void nonet_format_list(nonet_buffer *out, const char *format, va_list values);

/* "1 row" or "8 rows". */
void nonet_format_count(nonet_buffer *out, uint64_t count, const char *noun);

/* What goes before item `index` of `count` in "a, b and c", with `last` for " and ". */
static inline const char *separator(size_t index, size_t count, const char *last) {
    if (index == 0) {
        return "";
    }
    return index + 1 == count ? last : ", ";
}

#endif
