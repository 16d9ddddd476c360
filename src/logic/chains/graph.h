/* The candidates of a position as a graph, numbered without gaps so that sets of them are small. */
#ifndef NONET_LOGIC_CHAINS_GRAPH_H
#define NONET_LOGIC_CHAINS_GRAPH_H

#include "logic/board/board.h"

/* A node has four constraints, in the order in which chains follow them: its cell, then 1 + the
 * kind of each unit. */
enum { CELL_SLOT = 0, SLOTS = 4, MAX_RIVALS = 8 + PEERS };

/* A set of nodes is `width` of these. */
typedef uint64_t bit_vector __attribute__((vector_size(16)));
enum { MAX_WIDTH = (CANDIDATES + 127) / 128 };

typedef struct graph_node {
    uint16_t constraints[SLOTS], bits[SLOTS];
    uint16_t partners[SLOTS]; /* the other member, in the slots that `paired` has */
    uint16_t candidate;
    uint8_t paired; /* the slots whose constraint has two members; once a partner */
    uint8_t cell_rivals, rival_count; /* those of its own cell come first */
    uint16_t rivals[MAX_RIVALS + 8];  /* the nodes that are false if it is true; and spare room */
} graph_node;

typedef struct link_graph {
    logic_board board;
    int size, width;
    uint16_t members[CONSTRAINTS][9]; /* by offset; only those that the board has are set */
    uint16_t member_lists[CONSTRAINTS][9 + 8]; /* without gaps; a vector can be read from any */
    bit_vector member_sets[CONSTRAINTS * MAX_WIDTH];
    graph_node nodes[CANDIDATES]; /* by cell, then by digit */
} link_graph;

void nonet_graph_build(link_graph *graph, const logic_board *board);

static inline int node_of(const link_graph *graph, int candidate) {
    return graph->members[cell_constraint(cell_of(candidate))][digit_of(candidate)];
}

/* A node's bit, in vector `node >> 7` of a set. */
static inline bit_vector node_bit(int node) {
    uint64_t bit = (uint64_t)1 << (node & 63);
    uint64_t high = -(uint64_t)(node >> 6 & 1);
    return (bit_vector){bit & ~high, bit & high};
}

/* A literal says that a node is true, or that it is false. */
static inline int off_literal(int node) {
    return 2 * node;
}

static inline int on_literal(int node) {
    return 2 * node + 1;
}

static inline int literal_node(int literal) {
    return literal >> 1;
}

static inline bool is_on(int literal) {
    return literal & 1;
}

/* Which links a chain may use. */
typedef struct link_kinds {
    unsigned slots;   /* in which a false node makes its partner true */
    bool cell_rivals; /* whether a true node makes the rest of its cell false */
    unsigned digits;
} link_kinds;

static inline int first_rival(const graph_node *node, bool cell_rivals) {
    return cell_rivals ? 0 : node->cell_rivals;
}

#endif
