/* What the options of nonet_generate come to. */
#ifndef NONET_GENERATE_OPTIONS_H
#define NONET_GENERATE_OPTIONS_H

#include <nonet.h>

/* Fills in every default and bound. Returns NULL, or why nonet_generate would refuse the options.
 */
const char *nonet_settle_options(const nonet_generate_options *options,
                                 nonet_generate_options *settled);

#endif
