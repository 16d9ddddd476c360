/* The links of a position. A node is a digit in one cell, in a group, or in the cells of an almost
 * locked set that have it. */
#ifndef NONET_LOGIC_AIC_GRAPH_H
#define NONET_LOGIC_AIC_GRAPH_H

#include "logic/aic/argument.h"
#include "logic/techniques/als.h"

/* A node's number is digit * NODES_OF_DIGIT + slot, and a cell's slot is the cell. A very open
 * position has more nodes or links than fit, and then loses its largest sets. */
enum {
    NODES_OF_DIGIT = BOARD_CELLS < 128 ? 256 : 1024,
    NODES = BOARD_DIGITS * NODES_OF_DIGIT,
    SLOT_WORDS = NODES_OF_DIGIT / 64
};
enum { MAX_EDGES = 1 << 14 };

typedef struct slot_set {
    uint64_t words[SLOT_WORDS];
} slot_set;

typedef struct aic_edge {
    strong_link link;
    uint16_t from, to;
    uint16_t next; /* the next edge from the same node; 0 ends the list */
    uint8_t cost;
} aic_edge;

typedef struct aic_graph {
    const logic_board *board;
    int slot_count[BOARD_DIGITS];
    cell_set cells[NODES];
    slot_set rivals[NODES]; /* the nodes of the same digit that it rules out */
    uint16_t first_edge[NODES];
    int edge_count;
    aic_edge edges[MAX_EDGES];
} aic_graph;

/* The cost of a plain link. Groups and sets are harder to see, and cost more. */
enum { LINK_COST = 4 };

static inline int node_of(int cell, int digit) {
    return digit * NODES_OF_DIGIT + cell;
}

static inline bool has_slot(const slot_set *set, int slot) {
    return set->words[slot / 64] >> slot % 64 & 1;
}

static inline void add_slot(slot_set *set, int slot) {
    set->words[slot / 64] |= UINT64_C(1) << slot % 64;
}

/* How many words of a digit's slot_set are worth looking at. */
static inline int slot_words(const aic_graph *graph, int digit) {
    return IS_CLASSIC_BOARD ? SLOT_WORDS : (graph->slot_count[digit] + 63) / 64;
}

/* Takes in the kinds of link in `uses`. The sets come smallest first. */
void nonet_aic_build(aic_graph *graph, const logic_board *board, unsigned uses,
                     const almost_locked_set *sets, int set_count);

#endif
