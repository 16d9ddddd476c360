/* The solver's part: the likeliest reading that is a proper puzzle. */
#ifndef NONET_SCAN_CHOOSE_H
#define NONET_SCAN_CHOOSE_H

#include "scan/markings.h"

/* Sets the position, the verdict, the marking and the doubtful cells. The verdict may be
 * NONET_STOPPED. */
void nonet_choose_position(const cell_reading readings[CELLS], const markings *marked,
                           const nonet_stop *stop, nonet_scan *scan);

#endif
