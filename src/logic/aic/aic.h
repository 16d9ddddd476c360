/* The chain engine for teaching. Ratings have their own, in logic/chains. */
#ifndef NONET_LOGIC_AIC_AIC_H
#define NONET_LOGIC_AIC_AIC_H

#include "logic/steps/search.h"

/* For each candidate that a chain of the technique removes, the shortest. A group counts as a
 * little more than a cell, and an almost locked set by its size. */
step_lister nonet_list_chains;

typedef struct chain_request {
    const board_grid *solution; /* its digits are not worth trying to refute */
    int largest_set;            /* in cells */
    int most_cost;              /* of a chain or a branch; see graph.h. 0 for no limit */
    bool branches;              /* where no one chain refutes a candidate, try forcing chains */
} chain_request;

/* The same for chains of all kinds at once, each under its own technique. */
void nonet_list_any_chains(step_search *search, const chain_request *request, step_visitor *visit,
                           void *context);

/* For each candidate that leads by singles to a contradiction, a short way to it. */
void nonet_list_nets(step_search *search, const board_grid *solution, step_visitor *visit,
                     void *context);

/* Draws the conclusions of a chain again, on a board that has more candidates but the same links.
 * Other steps stay as they are. */
void nonet_conclude_again(found_step *step, const logic_board *board);

#endif
