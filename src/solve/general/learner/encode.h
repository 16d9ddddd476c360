/* A problem in the learner's terms. */
#ifndef NONET_SOLVE_GENERAL_LEARNER_ENCODE_H
#define NONET_SOLVE_GENERAL_LEARNER_ENCODE_H

#include "solve/general/learner/learner.h"
#include "solve/general/problem/problem.h"

/* Starts zeroed, and keeps its memory. */
typedef struct encoding {
    learner *to;
    const problem *rules;
    const digit_set *cells;             /* while it is being made */
    literal holds[MAX_CELLS][MAX_SIZE]; /* that a cell has the digit at an index from 0 */
    nonet_buffer parts, members, edges, nodes, labels;
    diagram_store diagrams;
} encoding;

/* States the problem for the digits that `cells` have left. NONET_LIMIT if it is too large. */
nonet_status nonet_encode(encoding *self, const problem *rules, const digit_set *cells,
                          const nonet_stop *stop);
void nonet_release_encoding(encoding *self);

#endif
