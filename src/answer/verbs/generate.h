/* The options of "generate", once they are read. A run makes `number` puzzles of its first level,
 * then as many of the next. */
#ifndef NONET_ANSWER_VERBS_GENERATE_H
#define NONET_ANSWER_VERBS_GENERATE_H

#include "answer/verbs/verbs.h"

typedef struct generate_state {
    nonet_generate_options options; /* with the ratings of the level in hand */
    nonet_grid pattern;
    nonet_level levels[NONET_LEVELS];
    int level_count;
    uint64_t number, start; /* of each level */
    uint64_t total;
    uint64_t first, end; /* the part of the run to make */

    int recipe;
    const char *level; /* of the puzzles in hand, or NULL if they may differ */
    nonet_buffer puzzles;
} generate_state;

extern const option nonet_generate_verb_options[];

nonet_status nonet_read_generate_options(nonet_request *self);

/* Reads a pattern: one puzzle in any form that the reader takes, or a drawing of 81 cells with one
 * of x X # * @ for a given and one of . 0 _ - for an empty cell. Otherwise NONET_INVALID. */
nonet_status nonet_read_pattern(const char *text, size_t size, nonet_grid *pattern);

#endif
