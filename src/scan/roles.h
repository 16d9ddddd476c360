/* Which digits are givens and which are the player's. */
#ifndef NONET_SCAN_ROLES_H
#define NONET_SCAN_ROLES_H

#include "scan/cells.h"

/* Gives each cell the log odds that a digit there is the player's. */
void nonet_weigh_roles(const cell_reading readings[CELLS], const nonet_stop *stop,
                       float entry_odds[CELLS]);

#endif
