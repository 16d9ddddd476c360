/* What the options of nonet_generate come to. */
#ifndef NONET_GENERATE_OPTIONS_H
#define NONET_GENERATE_OPTIONS_H

#include <nonet.h>

/* Why nonet_generate would refuse these options, in words that last; NULL if it would not. */
const char *nonet_generate_error(const nonet_generate_options *options);

/* The recipe and the effort that these options stand for; 0 if they are refused. */
int nonet_generate_recipe(const nonet_generate_options *options);
uint64_t nonet_generate_effort(const nonet_generate_options *options);

/* The name of the level that every puzzle of these options has, or NULL if they may differ. */
const char *nonet_generate_level(const nonet_generate_options *options);

#endif
