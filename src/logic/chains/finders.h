/* The way into the chains of the rating scale; see README.md. */
#ifndef NONET_LOGIC_CHAINS_FINDERS_H
#define NONET_LOGIC_CHAINS_FINDERS_H

#include "logic/steps/finder.h"

/* These give a chain in place of a pattern, and its chain_kind as the variant. For a dynamic chain,
 * `size` is the nesting, as in README.md. */
technique_finder nonet_find_simple_chain, nonet_find_nishio, nonet_find_static_chain;
technique_finder nonet_find_dynamic_chain;

step_describer nonet_describe_scale_chain;

#endif
