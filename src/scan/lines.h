/* Finding one of the grid's lines near where it is expected. A line may be dark, light, a gap
 * between tiles, or only a change of shade. */
#ifndef NONET_SCAN_LINES_H
#define NONET_SCAN_LINES_H

#include "scan/image.h"

/* A search goes up to `reach` steps to each side. */
enum { STEPS_PER_CELL = 32, MAX_REACH = 10, MAX_SIDES = 19 };

/* One side of one cell. */
typedef struct segment {
    point from, to;
    point across; /* to the next line */

    /* What was found. */
    point shift;    /* from where it was expected */
    float support;  /* how much of its length shows, whatever its contrast: 0 to 1 */
    float boldness; /* grows with width and contrast */
} segment;

/* Follows a line through `count` sides that lie end to end. */
void nonet_follow_line(const pyramid *images, segment *sides, int count, int reach);

#endif
