/* Puzzles with few givens, or with givens in chosen cells, which digging would seldom hit on. */
#ifndef NONET_GENERATE_IMPROVE_H
#define NONET_GENERATE_IMPROVE_H

#include "generate/dig.h"
#include "generate/options.h"

bool nonet_needs_improving(const settled_options *asked);

/* Makes puzzle `number` of such a request. The wave has the groups of its symmetry. */
nonet_status nonet_improve(dig_wave *wave, nonet_logic *logic, const settled_options *asked,
                           uint64_t number, nonet_grid *puzzle);

#endif
