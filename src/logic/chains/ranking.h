/* Keeps the best of the arguments that a search comes upon. */
#ifndef NONET_LOGIC_CHAINS_RANKING_H
#define NONET_LOGIC_CHAINS_RANKING_H

#include "base/buffer.h"
#include "logic/chains/graph.h"
#include "logic/steps/chain.h"

/* A step is the best argument of all. A search inside another chain wants the best argument against
 * each node. */
typedef struct argument_ranking {
    bool for_each_node;
    nonet_buffer arguments, facts;
    int best;                /* an argument's number, or NONE */
    int against[CANDIDATES]; /* likewise, for each node */
} argument_ranking;

void nonet_ranking_start(argument_ranking *ranking, const link_graph *graph, bool for_each_node);

/* Keeps an argument if it is the best so far, against any node it removes. Its facts are those that
 * are added next. */
bool nonet_ranking_offer(argument_ranking *ranking, chain_argument argument,
                         const uint16_t *removals, int removal_count);

/* The same for an argument that settles one literal. */
bool nonet_ranking_offer_literal(argument_ranking *ranking, const link_graph *graph,
                                 chain_argument argument, int literal);

/* A chain's rating: its technique's `base`, in tenths, and a tenth for each leap in size. */
double nonet_chain_difficulty(int base, int complexity);

/* Whether the scale prefers the first. */
bool nonet_argument_precedes(const chain_argument *first, const chain_argument *second);

static inline int argument_rating(const chain_argument *argument) {
    return (int)(argument->difficulty * 10 + 0.5);
}

static inline chain_argument *ranking_argument(const argument_ranking *ranking, int number) {
    return (chain_argument *)buffer_items(&ranking->arguments) + number;
}

static inline int ranking_fact_count(const argument_ranking *ranking) {
    return (int)(ranking->facts.size / sizeof(chain_fact));
}

#endif
