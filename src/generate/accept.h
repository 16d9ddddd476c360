#ifndef NONET_GENERATE_ACCEPT_H
#define NONET_GENERATE_ACCEPT_H

#include "generate/options.h"

/* Whether a proper puzzle has the givens, the rating and the technique that were asked for. It may
 * add givens to the puzzle, within the request. */
nonet_status nonet_accept_puzzle(nonet_logic *logic, const settled_options *asked,
                                 nonet_grid *puzzle, bool *accepted);

#endif
