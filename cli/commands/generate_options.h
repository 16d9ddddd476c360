/* The arguments of `nonet generate`. */
#ifndef NONET_CLI_GENERATE_OPTIONS_H
#define NONET_CLI_GENERATE_OPTIONS_H

#include "options/options.h"

typedef struct {
    arguments arguments;
    nonet_generate_options options; /* with its recipe set, but without a level's ratings */
    nonet_grid pattern;             /* what the options point to */
    nonet_level levels[NONET_LEVELS];
    int level_count;
    uint64_t start, count; /* for each level */
    bool seeded;
} generate_request;

/* Exits on --help and on wrong usage. */
void parse_generate_request(generate_request *request, int argc, char **argv);

/* The options for the level at `index` of the list, or for the whole run if it names none. */
nonet_generate_options options_of_level(const generate_request *request, size_t index);

#endif
