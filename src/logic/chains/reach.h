/* Follows static links from every candidate at once, a bit for each candidate that is made false.
 * This shows where a chain can start and how long it must be, so few need to be searched for. */
#ifndef NONET_LOGIC_CHAINS_REACH_H
#define NONET_LOGIC_CHAINS_REACH_H

#include "logic/chains/graph.h"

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

/* Finds the pairs of relays of one digit that have a common rival, and of which just one is true.
 * A cycle that removes anything has such a pair, one true and one false. */
void nonet_reach_anchors(const reach_table *reach, const link_graph *graph, link_kinds links,
                         node_set *anchors);

/* Whether a relay is one of the anchors, or it and one of them make each other true. */
bool nonet_reach_is_anchored(const reach_table *reach, int relay, const node_set *anchors);

/* Follows every link to the end, from all nodes and not only from relays. */
void nonet_reach_complete(reach_table *reach, const link_graph *graph);

/* After that, whether some node is made false by each member of a constraint. */
bool nonet_reach_agrees(const reach_table *reach, const link_graph *graph, int constraint);

static inline bool reach_makes_false(const reach_table *reach, int relay, int node) {
    return reach->if_on[relay * reach->width + (node >> 7)][node >> 6 & 1] >> (node & 63) & 1;
}

/* Whether a node makes a relay true, which is so if the relay's being false makes the node false.
 */
static inline bool reach_leads_to(const reach_table *reach, int node, int relay) {
    return reach->if_off[relay * reach->width + (node >> 7)][node >> 6 & 1] >> (node & 63) & 1;
}

static inline void reach_add_leading(const reach_table *reach, int relay, node_set *nodes) {
    for (int i = 0; i < reach->width; i++) {
        nodes->bits[i] |= reach->if_off[relay * reach->width + i];
    }
}

static inline bool has_node(const node_set *set, int node) {
    return set->bits[node >> 7][node >> 6 & 1] >> (node & 63) & 1;
}

#endif
