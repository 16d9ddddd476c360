/* A block of cells that starts as one and grows a strip at a time, for as long as the picture has
 * lines there. Each strip is placed from its neighbours, so the block follows a curled page. */
#ifndef NONET_SCAN_LATTICE_H
#define NONET_SCAN_LATTICE_H

#include "scan/holes.h"
#include "scan/lines.h"

/* The lines of axis 0 run across, and those of axis 1 down. */
typedef struct lattice {
    int cells[2];                              /* rows and columns */
    point nodes[MAX_SIDES + 1][MAX_SIDES + 1]; /* [row][column] */

    /* [axis][line][side], as nonet_refine_lattice last found them. */
    float support[2][MAX_SIDES + 1][MAX_SIDES];
    float boldness[2][MAX_SIDES + 1][MAX_SIDES];

    int room[2][2]; /* [axis][at its end]: the strips that may still be added */
    int measured;   /* sides so far, as a measure of work */

} lattice;

/* Divides a quad into `cells` by `cells`, in perspective. */
void nonet_start_lattice(lattice *block, const quad *outline, int cells);

/* Moves every line onto the picture's. Returns their mean support. */
float nonet_refine_lattice(const pyramid *images, lattice *block, int reach);

/* Fits a cubic to the nodes, and moves onto it those that are `tolerance`
 * of a cell away or more. */
void nonet_smooth_lattice(lattice *block, float tolerance);

void nonet_grow_lattice(const pyramid *images, lattice *block);

/* Adds strips at both ends of an axis with fewer than nine, whether or not they show. */
void nonet_pad_lattice(const pyramid *images, lattice *block);

quad nonet_lattice_outline(const lattice *block);

#endif
