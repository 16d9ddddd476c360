/* What a caller asks for: its options checked, with every default filled in. */
#ifndef NONET_GENERATE_OPTIONS_H
#define NONET_GENERATE_OPTIONS_H

#include "grid/grid.h"
#include "logic/steps/technique.h"

enum { LOWEST_RATING = 10 };

typedef struct {
    /* Requests that mean the same are equal here: every bound is set, and a pattern has set the
     * givens and the symmetry. */
    nonet_generate_options options;
    technique_id technique; /* if the options name one */
    bool givens_are_bounded;
    int group_size; /* of most groups of cells under the symmetry */
    uint64_t key;   /* of its random streams */
} settled_options;

/* Returns NULL, or why the options are refused. */
const char *nonet_settle_options(const nonet_generate_options *options, settled_options *asked);

/* Draws the number of givens at which an attempt stops digging. */
struct random_stream;
int nonet_givens_to_keep(const settled_options *asked, struct random_stream *stream);

#endif
