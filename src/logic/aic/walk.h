/* Supposes that a candidate is true and follows links from it, cheapest first. A chain that comes
 * back to rule it out refutes it. So do chains that rule out all the candidates of a constraint. */
#ifndef NONET_LOGIC_AIC_WALK_H
#define NONET_LOGIC_AIC_WALK_H

#include "logic/aic/graph.h"

typedef struct walk_rules {
    unsigned uses;           /* what a chain may be made of */
    unsigned needs[2];       /* it must use something from each that is not empty */
    int fewest_links;        /* at most MAX_FEWEST_LINKS */
    int most_links;          /* 0 for any number */
    int most_cost;           /* 0 for MAX_COST */
    bool takes_two_branches; /* which are otherwise left to one chain */
    bool may_repeat;         /* a chain may pass a node twice */
} walk_rules;

/* A node is reached once for each stage: which needs are met, and how many of the fewest links. */
enum { MAX_FEWEST_LINKS = 4, STAGES = 4 * (MAX_FEWEST_LINKS + 1) };
enum { MAX_COST = 160, MAX_HOPS = 1 << 15 };

/* The end of a path: a node that is true if the candidate is. Hop 0 is the candidate itself. */
typedef struct walk_hop {
    uint16_t node, edge, parent;
    uint16_t next; /* in the queue of its cost */
    uint8_t cost, stage, links;
} walk_hop;

typedef struct aic_walk {
    const aic_graph *graph;
    walk_rules rules;
    int candidate;
    int work; /* edges tried, until the caller clears it */
    int hop_count;
    walk_hop hops[MAX_HOPS];
    uint16_t queues[MAX_COST + 1];
    uint8_t costs[STAGES][NODES]; /* the least at which the node is known to be true */
    slot_set false_nodes[STAGES][BOARD_DIGITS];
    uint16_t causes[BOARD_DIGITS][BOARD_CELLS]; /* the hop that rules out a candidate, if it is in
                                                   `false_nodes` */
} aic_walk;

/* Finds the cheapest chain that refutes the candidate. */
bool nonet_aic_walk(aic_walk *walk, int candidate, aic_argument *argument);

/* After a walk with no needs that found no chain: the cheapest branches that refute its candidate,
 * from a constraint numbered `first_stem` or more and below `end_stem`. */
bool nonet_aic_branch(const aic_walk *walk, int first_stem, int end_stem, aic_argument *argument);

#endif
