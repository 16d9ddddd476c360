#include "logic/chains/reach.h"

static bool any_bit(bit_vector bits) {
    return (bits[0] | bits[1]) != 0;
}

static void list_rivals(reach_table *reach, const link_graph *graph, int number, bool cell_rivals) {
    const graph_node *node = &graph->nodes[number];
    uint64_t words[2 * MAX_WIDTH] = {0};
    for (int i = first_rival(node, cell_rivals); i < node->rival_count; i++) {
        words[node->rivals[i] >> 6] |= (uint64_t)1 << (node->rivals[i] & 63);
    }
    for (int i = 0; i < reach->width; i++) {
        int at = number * reach->width + i;
        reach->rivals[at] = reach->if_on[at] = (bit_vector){words[2 * i], words[2 * i + 1]};
        reach->if_off[at] = (bit_vector){0};
    }
}

static void list_edges(reach_table *reach, const link_graph *graph, int number, link_kinds links) {
    const graph_node *node = &graph->nodes[number];
    int count = reach->weak_count;
    for (int i = first_rival(node, links.cell_rivals); i < node->rival_count; i++) {
        reach->weak[count] = (graph_edge){number, node->rivals[i]};
        count += (graph->nodes[node->rivals[i]].paired & links.slots) != 0;
    }
    reach->weak_count = count;
    for (unsigned slots = node->paired & links.slots; slots;) {
        reach->strong[reach->strong_count++] =
            (graph_edge){number, node->partners[take_first(&slots)]};
    }
}

static inline bool pull_rows(bit_vector *into, const bit_vector *from, const graph_edge *edges,
                             int count, int width) {
    bit_vector gained = {0};
    for (const graph_edge *edge = edges; edge < edges + count; edge++) {
        for (int i = 0; i < width; i++) {
            bit_vector before = into[edge->from * width + i];
            gained |= from[edge->to * width + i] & ~before;
            into[edge->from * width + i] = before | from[edge->to * width + i];
        }
    }
    return any_bit(gained);
}

/* Each node gains the rows of those that it leads to. The usual widths get loops of their own. */
static bool pull(bit_vector *into, const bit_vector *from, const graph_edge *edges, int count,
                 int width) {
    switch (width) {
    case 1:
        return pull_rows(into, from, edges, count, 1);
    case 2:
        return pull_rows(into, from, edges, count, 2);
    default:
        return pull_rows(into, from, edges, count, width);
    }
}

void nonet_reach_start(reach_table *reach, const link_graph *graph, link_kinds links) {
    reach->width = (graph->size + 127) / 128;
    reach->rounds = 1;
    reach->relay_count = reach->weak_count = reach->strong_count = 0;
    for (int number = 0; number < graph->size; number++) {
        const graph_node *node = &graph->nodes[number];
        reach->relays[reach->relay_count] = number;
        reach->relay_count +=
            ((node->paired & links.slots) != 0) & ((node->bits[CELL_SLOT] & links.digits) != 0);
    }
    for (int i = 0; i < reach->relay_count; i++) {
        list_rivals(reach, graph, reach->relays[i], links.cell_rivals);
        list_edges(reach, graph, reach->relays[i], links);
    }
    pull(reach->if_off, reach->if_on, reach->strong, reach->strong_count, reach->width);
}

bool nonet_reach_advance(reach_table *reach) {
    reach->rounds++;
    pull(reach->if_on, reach->if_off, reach->weak, reach->weak_count, reach->width);
    return pull(reach->if_off, reach->if_on, reach->strong, reach->strong_count, reach->width);
}

bool nonet_reach_refuted(const reach_table *reach, node_set *refuted) {
    bit_vector all = {0};
    for (int i = 0; i < reach->width; i++) {
        bit_vector found = {0};
        for (int relay = 0; relay < reach->relay_count; relay++) {
            int at = reach->relays[relay] * reach->width + i;
            found |= reach->rivals[at] & reach->if_off[at];
        }
        refuted->bits[i] = found;
        all |= found;
    }
    return any_bit(all);
}

bool nonet_reach_both_ways(const reach_table *reach, int relay, const node_set *targets) {
    bit_vector common = {0};
    for (int i = 0; i < reach->width; i++) {
        int at = relay * reach->width + i;
        common |= reach->if_on[at] & reach->if_off[at] & targets->bits[i];
    }
    return any_bit(common);
}

void nonet_reach_complete(reach_table *reach, const link_graph *graph) {
    const link_kinds links = {(1u << SLOTS) - 1, true, ALL_DIGITS};
    nonet_reach_start(reach, graph, links);
    while (nonet_reach_advance(reach)) {
    }
    reach->weak_count = 0;
    for (int number = 0; number < graph->size; number++) {
        if (!graph->nodes[number].paired) {
            list_rivals(reach, graph, number, true);
            list_edges(reach, graph, number, links);
        }
    }
    pull(reach->if_on, reach->if_off, reach->weak, reach->weak_count, reach->width);
}

bool nonet_reach_agrees(const reach_table *reach, const link_graph *graph, int constraint) {
    bit_vector any = {0};
    for (int i = 0; i < reach->width; i++) {
        bit_vector common = ~(bit_vector){0};
        for (unsigned left = graph->board.constraints[constraint]; left;) {
            common &=
                reach->if_on[graph->members[constraint][take_first(&left)] * reach->width + i];
        }
        any |= common;
    }
    return any_bit(any);
}
