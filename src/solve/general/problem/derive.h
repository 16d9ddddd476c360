/* More propagators, for a puzzle that resists. Chiefly they are sums that follow from a puzzle's
 * own. A row adds up to 45, so if its cages 20 and 18 lie within it, the cells that they leave add
 * up to 7; and a cage that sticks out of it ties the cells outside to those inside. */
#ifndef NONET_SOLVE_GENERAL_PROBLEM_DERIVE_H
#define NONET_SOLVE_GENERAL_PROBLEM_DERIVE_H

#include "solve/general/problem/problem.h"

/* Adds the shortest of them. `scratch` keeps its memory for the next time. */
nonet_status nonet_derive_sums(problem *rules, nonet_buffer *scratch, const nonet_stop *stop);

/* Adds the claims of the units, such as pointing in a box. */
nonet_status nonet_derive_claims(problem *rules);

#endif
