#include "logic/chains/graph.h"

static void add_nodes(link_graph *graph, int cell) {
    const cell_geometry *facts = &nonet_cell_facts[cell];
    for (unsigned digits = graph->board.candidates[cell]; digits;) {
        int digit = take_first(&digits);
        graph_node *node = &graph->nodes[graph->size++];
        node->candidate = candidate_of(cell, digit);
        node->constraints[CELL_SLOT] = cell_constraint(cell);
        node->bits[CELL_SLOT] = 1u << digit;
        for (int kind = BOX; kind < UNIT_KINDS; kind++) {
            node->constraints[1 + kind] = unit_constraint(facts->unit[kind], digit);
            node->bits[1 + kind] = facts->spot[kind];
        }
    }
}

static void enrol(link_graph *graph, int number) {
    const graph_node *node = &graph->nodes[number];
    bit_vector own = node_bit(number);
    for (int slot = 0; slot < SLOTS; slot++) {
        int constraint = node->constraints[slot];
        unsigned bit = node->bits[slot];
        graph->members[constraint][first_of(bit)] = number;
        graph->member_lists[constraint][member_count(graph->board.constraints[constraint] &
                                                     (bit - 1))] = number;
        graph->member_sets[constraint * graph->width + (number >> 7)] |= own;
    }
}

/* The rivals in a constraint are the members before and after the node, or in a line before and
 * after its box. Copying whole vectors spares a loop whose length cannot be predicted. */
static void link_node(const link_graph *graph, graph_node *node) {
    int count = 0;
    unsigned paired = 0;
    for (int slot = 0; slot < SLOTS; slot++) {
        int constraint = node->constraints[slot];
        unsigned all = graph->board.constraints[constraint];
        unsigned own = node->bits[slot];
        paired |= (unsigned)(member_count(all) == 2) << slot;
        node->partners[slot] = graph->members[constraint][first_of((all ^ own) | 1u << 8)];
        unsigned skipped = slot > 1 + BOX ? run_with(first_of(own)) : own;
        int before = member_count(all & (skipped - 1) & ~skipped);
        int resume = before + member_count(all & skipped);
        store_sets(node->rivals + count, load_sets(graph->member_lists[constraint]));
        store_sets(node->rivals + count + before,
                   load_sets(graph->member_lists[constraint] + resume));
        count += member_count(all & ~skipped);
        if (slot == CELL_SLOT) {
            node->cell_rivals = count;
        }
    }
    for (int slot = 1 + ROW; slot < SLOTS; slot++) {
        bool twice = (paired >> (1 + BOX) & 1) & (node->partners[slot] == node->partners[1 + BOX]);
        paired &= ~((unsigned)twice << slot);
    }
    node->rival_count = count;
    node->paired = paired;
}

void nonet_graph_build(link_graph *graph, const logic_board *board) {
    graph->board = *board;
    graph->size = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        add_nodes(graph, cell);
    }
    graph->width = (graph->size + 127) / 128;
    memset(graph->member_sets, 0, CONSTRAINTS * graph->width * sizeof(bit_vector));
    for (int node = 0; node < graph->size; node++) {
        enrol(graph, node);
    }
    for (int node = 0; node < graph->size; node++) {
        link_node(graph, &graph->nodes[node]);
    }
}
