/* Keeps the best of the arguments that a search comes upon. */
#ifndef NONET_LOGIC_CHAINS_TALLY_H
#define NONET_LOGIC_CHAINS_TALLY_H

#include "base/buffer.h"
#include "logic/chains/chain.h"
#include "logic/chains/graph.h"

/* A step is the best argument of all. A search inside another chain wants the best argument against
 * each node. */
typedef struct trace_tally {
    bool for_each_node;
    nonet_buffer arguments, facts;
    int best;                /* an argument's number, or NONE */
    int against[CANDIDATES]; /* likewise, for each node */
} trace_tally;

void nonet_tally_start(trace_tally *tally, const link_graph *graph, bool for_each_node);

/* Keeps an argument if it is the best so far, against any of its victims. Its facts are those that
 * are added next. */
bool nonet_tally_offer(trace_tally *tally, chain_argument argument, const uint16_t *victims,
                       int victim_count);

/* The same for an argument that settles one literal. */
bool nonet_tally_offer_literal(trace_tally *tally, const link_graph *graph, chain_argument argument,
                               int literal);

/* The rating of a chain: the base of its technique, in tenths, and a tenth for each leap in size.
 */
double nonet_chain_difficulty(int base, int complexity);

/* Whether the scale prefers the first. */
bool nonet_argument_precedes(const chain_argument *first, const chain_argument *second);

static inline chain_argument *tally_argument(const trace_tally *tally, int number) {
    return (chain_argument *)buffer_items(&tally->arguments) + number;
}

static inline int tally_fact_count(const trace_tally *tally) {
    return (int)(tally->facts.size / sizeof(chain_fact));
}

#endif
