#ifndef NONET_LOGIC_CATALOGUE_PRACTICE_H
#define NONET_LOGIC_CATALOGUE_PRACTICE_H

#include "logic/steps/technique.h"

/* nonet_find_practice for a puzzle that is known to be proper, and a technique with a lister. */
nonet_status nonet_practice_of(const nonet_grid *puzzle, technique_id id, const nonet_stop *stop,
                               nonet_practice *practice);

#endif
