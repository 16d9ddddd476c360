#include "logic/chains/reach.h"

static bool any_bit(bit_vector bits) {
    return (bits[0] | bits[1]) != 0;
}

static void list_rivals(reach_table *reach, const link_graph *graph, int number, bool cell_rivals) {
    const graph_node *node = &graph->nodes[number];
    int width = reach->width;
    for (int i = 0; i < width; i++) {
        const bit_vector *sets = graph->member_sets + i;
        bit_vector rivals =
            cell_rivals ? sets[node->constraints[CELL_SLOT] * width] : (bit_vector){0};
        for (int slot = 1 + BOX; slot < SLOTS; slot++) {
            rivals |= sets[node->constraints[slot] * width];
        }
        /* Only the node itself is in both its cell and its box. */
        rivals &= ~(sets[node->constraints[CELL_SLOT] * width] &
                    sets[node->constraints[1 + BOX] * width]);
        reach->rivals[number * width + i] = reach->if_on[number * width + i] = rivals;
        reach->if_off[number * width + i] = (bit_vector){0};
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
    reach->width = graph->width;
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

static bool rows_meet(const bit_vector *first, const bit_vector *second, int width) {
    bit_vector common = {0};
    for (int i = 0; i < width; i++) {
        common |= first[i] & second[i];
    }
    return any_bit(common);
}

/* Whether one of two relays must be true. */
static bool is_either(const reach_table *reach, const graph_node *first, int second,
                      unsigned slots) {
    for (slots &= first->paired; slots;) {
        if (reach_leads_to(reach, first->partners[take_first(&slots)], second)) {
            return true;
        }
    }
    return false;
}

void nonet_reach_anchors(const reach_table *reach, const link_graph *graph, link_kinds links,
                         node_set *anchors) {
    int width = reach->width;
    uint16_t ends[9][CELLS + 1] = {0}; /* by digit: relays that make a rival false by being false */
    int counts[9] = {0};
    for (int i = 0; i < reach->relay_count; i++) {
        int relay = reach->relays[i];
        int digit = first_of(graph->nodes[relay].bits[CELL_SLOT]);
        ends[digit][counts[digit]] = relay;
        counts[digit] +=
            rows_meet(reach->rivals + relay * width, reach->if_off + relay * width, width);
    }
    *anchors = (node_set){0};
    for (int digit = 0; digit < 9; digit++) {
        for (const uint16_t *first = ends[digit]; first < ends[digit] + counts[digit]; first++) {
            for (const uint16_t *second = ends[digit]; second < first; second++) {
                if (reach_makes_false(reach, *first, *second) &&
                    is_either(reach, &graph->nodes[*first], *second, links.slots) &&
                    rows_meet(reach->rivals + *first * width, reach->rivals + *second * width,
                              width)) {
                    anchors->bits[*first >> 7] |= node_bit(*first);
                    anchors->bits[*second >> 7] |= node_bit(*second);
                }
            }
        }
    }
}

bool nonet_reach_is_anchored(const reach_table *reach, int relay, const node_set *anchors) {
    for (int word = 0; word < 2 * reach->width; word++) {
        bit_vector leading = reach->if_off[relay * reach->width + word / 2];
        for (uint64_t left = (leading & anchors->bits[word / 2])[word % 2]; left;
             left &= left - 1) {
            if (reach_leads_to(reach, relay, 64 * word + __builtin_ctzll(left))) {
                return true;
            }
        }
    }
    return has_node(anchors, relay);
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
