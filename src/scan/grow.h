/* Grows a lattice a strip at a time, for as long as the picture has lines there. Each strip is
 * placed from its neighbours, so the lattice follows a curled page. */
#ifndef NONET_SCAN_GROW_H
#define NONET_SCAN_GROW_H

#include "scan/lattice.h"

void nonet_grow_lattice(const pyramid *images, lattice *block);

/* Adds strips at both ends of an axis with fewer than nine, whether or not they show. */
void nonet_pad_lattice(const pyramid *images, lattice *block);

#endif
