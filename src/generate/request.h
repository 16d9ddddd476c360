/* What a caller asks for: its options checked, with every default filled in. */
#ifndef NONET_GENERATE_REQUEST_H
#define NONET_GENERATE_REQUEST_H

#include "generate/random.h"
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
} request;

/* Returns NULL, or why the options are refused. */
const char *nonet_read_request(const nonet_generate_options *options, request *asked);

static inline random_stream attempt_stream(const request *asked, uint64_t puzzle,
                                           uint64_t attempt) {
    return random_keyed(asked->key, asked->options.seed, puzzle, attempt);
}

/* Draws the number of givens at which an attempt stops digging. */
int nonet_givens_to_keep(const request *asked, random_stream *stream);

#endif
