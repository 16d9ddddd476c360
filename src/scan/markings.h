/* Signs that a grid is a variant: what is drawn in it besides its own lines and digits. */
#ifndef NONET_SCAN_MARKINGS_H
#define NONET_SCAN_MARKINGS_H

#include "scan/cells.h"

typedef struct markings {
    nonet_marking kind; /* the surest */

    /* Otherwise it could be a fold, a player's notes, or an app's highlights and hints. */
    bool is_sure;

    /* Of lines: the cells on and beside them, and the strength of their ink. */
    bool is_crossed[CELLS];
    float line_strength;
} markings;

/* The mesh must have been read. */
markings nonet_find_markings(const cell_reader *reader, const mesh *grid,
                             const cell_reading readings[CELLS]);

#endif
