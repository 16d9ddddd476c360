/* What size of grid a lattice shows, once the strips that it grew into text are left out. */
#ifndef NONET_SCAN_SIZE_H
#define NONET_SCAN_SIZE_H

#include "scan/lattice.h"

typedef struct size_verdict {
    nonet_refusal fault; /* NONET_REFUSAL_NONE when there is room for a puzzle and not much more */
    bool is_larger;      /* than nine, both ways */
    quad outline;
    float support;
} size_verdict;

/* The lattice must have been refined. */
size_verdict nonet_judge_size(const nonet_picture *picture, const lattice *block);

/* The clearest three by three cells of a lattice, and their support. */
float nonet_find_boxes(const lattice *block, quad *outline);

/* The grid that lies round a middle box, and the support of the four lines that would cross it. */
float nonet_surround_box(const pyramid *images, const quad *box, quad *outline);

#endif
