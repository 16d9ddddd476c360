#include "logic/chains/graph.h"

static void add_nodes(link_graph *graph, int cell) {
    const cell_geometry *facts = &nonet_cell_facts[cell];
    for (unsigned digits = graph->board.candidates[cell]; digits;) {
        int digit = take_first(&digits);
        graph_node *node = &graph->nodes[graph->size];
        node->candidate = candidate_of(cell, digit);
        node->constraints[CELL_SLOT] = cell_constraint(cell);
        node->bits[CELL_SLOT] = 1u << digit;
        for (int kind = BOX; kind < UNIT_KINDS; kind++) {
            node->constraints[1 + kind] = unit_constraint(facts->unit[kind], digit);
            node->bits[1 + kind] = facts->spot[kind];
        }
        for (int slot = 0; slot < SLOTS; slot++) {
            graph->members[node->constraints[slot]][first_of(node->bits[slot])] = graph->size;
        }
        graph->size++;
    }
}

static void link_node(const link_graph *graph, graph_node *node) {
    int count = 0;
    unsigned paired = 0;
    for (int slot = 0; slot < SLOTS; slot++) {
        const uint16_t *members = graph->members[node->constraints[slot]];
        unsigned others = graph->board.constraints[node->constraints[slot]] ^ node->bits[slot];
        paired |= (unsigned)(member_count(others) == 1) << slot;
        node->partners[slot] = members[first_of(others | 1u << 8)];
        if (slot > 1 + BOX) {
            others &= ~run_with(first_of(node->bits[slot]));
        }
        while (others) {
            node->rivals[count++] = members[take_first(&others)];
        }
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
    for (int node = 0; node < graph->size; node++) {
        link_node(graph, &graph->nodes[node]);
    }
}
