/* A machine unrolled along its line: a layer of nodes for each cell, and an edge for each label
 * that may be read there. Every path from the first node to the last is a way to fill the line.
 * Dead ends are gone, and nodes with the same future are one. For three cells that add up to 4:
 *
 *     (0) --1--> (1) --1--> (2) --2--> (end)
 *       \           `--2--.           /
 *        `--2--> (2) --1--> (3) --1--'
 */
#ifndef NONET_SOLVE_GENERAL_PROBLEM_DIAGRAM_H
#define NONET_SOLVE_GENERAL_PROBLEM_DIAGRAM_H

#include "solve/general/problem/bits.h"

typedef struct diagram_node {
    uint64_t labels; /* of its edges */
    uint32_t row;    /* its edges lead to the nodes at `row` plus the label, in `targets` */
    uint32_t layer;  /* the index of the cell that it reads */
} diagram_node;

/* The nodes are numbered from the last layer back, so the end is node 0 and the start is the last.
 * A diagram with no path has no nodes. */
typedef struct diagram {
    uint32_t first_node, node_count;
} diagram;

/* Holds any number of diagrams. Starts zeroed. */
typedef struct diagram_store {
    nonet_buffer nodes;               /* diagram_node */
    nonet_buffer targets;             /* uint32_t, counted from the diagram's first node */
    nonet_buffer states, rows, table; /* scratch */
} diagram_store;

typedef struct diagram_source {
    int length;
    const uint64_t *labels; /* that each layer may read */
    int (*step)(const void *context, int index, int state, int label); /* negative to reject */
    const void *context;
} diagram_source;

/* NONET_LIMIT if the store would grow past some 60 MB. */
nonet_status nonet_build_diagram(diagram_store *store, const diagram_source *source,
                                 const nonet_stop *stop, diagram *built);

void nonet_clear_diagrams(diagram_store *store);
void nonet_release_diagrams(diagram_store *store);

#endif
