/* A block of cells of any size, with its lines moved onto the picture's. */
#ifndef NONET_SCAN_LATTICE_H
#define NONET_SCAN_LATTICE_H

#include "scan/lines.h"
#include "scan/quad.h"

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

static inline point *node_at(lattice *block, int axis, int line, int place) {
    return axis == 0 ? &block->nodes[line][place] : &block->nodes[place][line];
}

/* Divides a quad into `cells` by `cells`, in perspective. */
void nonet_start_lattice(lattice *block, const quad *outline, int cells);

/* Moves `count` + 1 nodes onto the line near them, and returns its mean support. `beside` is the
 * line one cell away. */
float nonet_snap_line(const pyramid *images, point *nodes, const point *beside, int count,
                      int reach, segment *sides);

/* Moves every line onto the picture's. Returns their mean support. */
float nonet_refine_lattice(const pyramid *images, lattice *block, int reach);

/* Fits a cubic to the nodes, and moves onto it those `tolerance` of a cell away or more. */
void nonet_smooth_lattice(lattice *block, float tolerance);

quad nonet_lattice_outline(const lattice *block);

#endif
