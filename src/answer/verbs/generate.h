/* The options of "generate", once they are read. A run makes `number` puzzles of its first level,
 * then as many of the next. */
#ifndef NONET_ANSWER_VERBS_GENERATE_H
#define NONET_ANSWER_VERBS_GENERATE_H

#include "answer/verbs/verbs.h"
#include "generate/kinds/kinds.h"
#include "generate/options.h"

typedef struct generate_state {
    nonet_generate_options options; /* with the ratings of the level in hand */
    nonet_grid pattern;
    nonet_level levels[NONET_LEVELS];
    int level_count;
    uint64_t number, start; /* of each level */
    uint64_t total;
    uint64_t first, end; /* the part of the run to make */

    settled_options settled; /* `options` with every default filled in */
    nonet_buffer puzzles;

    /* In place of `options`, for puzzles that are not classic. */
    bool is_classic;
    kind_request kind;
    kind_maker *maker;
    int made_level;
} generate_state;

extern const option nonet_generate_verb_options[];

nonet_status nonet_read_generate_options(nonet_request *self);

#endif
