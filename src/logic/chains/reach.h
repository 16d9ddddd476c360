/* Follows static links from every candidate at once, a bit for each candidate that is made false.
 * This shows where a chain can start and how long it must be, so few need to be searched for. */
#ifndef NONET_LOGIC_CHAINS_REACH_H
#define NONET_LOGIC_CHAINS_REACH_H

#include "logic/chains/graph.h"

/* A set of nodes is `width` of these. */
typedef uint64_t bit_vector __attribute__((vector_size(16)));
enum { MAX_WIDTH = (CANDIDATES + 127) / 128 };

typedef struct node_set {
    bit_vector bits[MAX_WIDTH];
} node_set;

typedef struct graph_edge {
    uint16_t from, to;
} graph_edge;

/* Only relays, the nodes that have a partner, carry a chain on. After r rounds, a relay's rows hold
 * the nodes made false within 2r - 1 links of its being true, and 2r links of its being false. */
typedef struct reach_table {
    int width, rounds;
    int relay_count, weak_count, strong_count;
    uint16_t relays[CANDIDATES];
    graph_edge weak[CANDIDATES * MAX_RIVALS], strong[CANDIDATES * SLOTS];
    bit_vector rivals[CANDIDATES * MAX_WIDTH];
    bit_vector if_on[CANDIDATES * MAX_WIDTH], if_off[CANDIDATES * MAX_WIDTH];
} reach_table;

/* Does the first round. */
void nonet_reach_start(reach_table *reach, const link_graph *graph, link_kinds links);

/* Does another, and returns whether it reached anything new. */
bool nonet_reach_advance(reach_table *reach);

/* Finds the nodes that make themselves false within 2r + 1 links, and returns whether any does. */
bool nonet_reach_refuted(const reach_table *reach, node_set *refuted);

/* Whether a relay makes one of `targets` false both by being true and by being false. */
bool nonet_reach_both_ways(const reach_table *reach, int relay, const node_set *targets);

/* Follows every link to the end, from all nodes and not only from relays. */
void nonet_reach_complete(reach_table *reach, const link_graph *graph);

/* After that, whether some node is made false by each member of a constraint. */
bool nonet_reach_agrees(const reach_table *reach, const link_graph *graph, int constraint);

static inline bool reach_makes_false(const reach_table *reach, int relay, int node) {
    return reach->if_on[relay * reach->width + (node >> 7)][node >> 6 & 1] >> (node & 63) & 1;
}

static inline bool has_node(const node_set *set, int node) {
    return set->bits[node >> 7][node >> 6 & 1] >> (node & 63) & 1;
}

#endif
