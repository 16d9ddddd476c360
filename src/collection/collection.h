/* What the answers need of sets and shuffles, beyond nonet.h. */
#ifndef NONET_COLLECTION_COLLECTION_H
#define NONET_COLLECTION_COLLECTION_H

#include <nonet.h>

size_t nonet_set_size(const nonet_set *set);

/* Moves and renames each cell's candidates as nonet_shuffle does a grid's digits. */
nonet_status nonet_shuffle_candidates(const nonet_candidates *candidates,
                                      const nonet_shuffle_options *options,
                                      nonet_candidates *result);

#endif
