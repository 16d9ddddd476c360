/* Grids that show no thin lines, only those between their boxes. */
#ifndef NONET_SCAN_BOXES_H
#define NONET_SCAN_BOXES_H

#include "scan/lattice.h"

/* The clearest three by three cells of a lattice, and their support. */
float nonet_find_boxes(const lattice *block, quad *outline);

/* The grid that lies round a middle box, and the support of the four lines that would cross it. */
float nonet_surround_box(const pyramid *images, const quad *box, quad *outline);

#endif
