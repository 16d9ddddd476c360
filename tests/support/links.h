/* Checks a chain of the teacher's engine against its position, from the public step alone. */
#ifndef NONET_TESTS_LINKS_H
#define NONET_TESTS_LINKS_H

#include "support/support.h"

/* Whether the step is an alternating chain, or a forcing chain with such branches. */
bool is_alternating(const nonet_step *step);

/* Every link holds, they join up, the results follow from them, the id is the closest that fits,
 * and the Eureka notation tells the same chain. */
void assert_chain_holds(const nonet_step *step);

/* Supposing the removed candidate and placing the true ones in turn empties a cell or a unit. */
void assert_net_holds(const nonet_step *step);

#endif
