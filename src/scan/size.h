/* What size of grid a lattice shows, once the strips that it grew into text are left out. */
#ifndef NONET_SCAN_SIZE_H
#define NONET_SCAN_SIZE_H

#include "scan/lattice.h"

typedef struct lattice_size {
    nonet_refusal refusal; /* none when there is room for a puzzle and not much more */
    bool is_larger;        /* than nine, both ways */
    quad outline;
    float support;
} lattice_size;

/* The lattice must have been refined. */
lattice_size nonet_measure_size(const nonet_picture *picture, const lattice *block);

#endif
