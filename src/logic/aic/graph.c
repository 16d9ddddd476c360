#include "logic/aic/graph.h"

/* NONE when there is no room for it. */
static int find_or_add_node(aic_graph *graph, cell_set cells, int digit) {
    if (!several_cells(cells)) {
        return node_of(first_cell(cells), digit);
    }
    int end = node_of(graph->slot_count[digit], digit);
    for (int node = node_of(board_cell_count(graph->board), digit); node < end; node++) {
        if (same_cells(graph->cells[node], cells)) {
            return node;
        }
    }
    if (graph->slot_count[digit] == NODES_OF_DIGIT) {
        return NONE;
    }
    graph->slot_count[digit]++;
    graph->cells[end] = cells;
    return end;
}

static int cost_of(const strong_link *link) {
    if (link->set) {
        return LINK_COST + 2 * (member_count(link->set) - 1) + (link->uses == USES_SET);
    }
    return LINK_COST + (rest_of(link->from.spots) != 0) + (rest_of(link->to.spots) != 0);
}

static void add_edge(aic_graph *graph, strong_link link, int from, int to) {
    if (from != NONE && to != NONE && graph->edge_count < MAX_EDGES) {
        graph->edges[graph->edge_count] =
            (aic_edge){link, from, to, graph->first_edge[from], cost_of(&link)};
        graph->first_edge[from] = graph->edge_count++;
    }
}

static void add_places(aic_graph *graph, int unit, int digit, unsigned one, unsigned other) {
    const logic_board *board = graph->board;
    int uses = rest_of(one) || rest_of(other) ? USES_GROUP : USES_UNIT;
    int a = find_or_add_node(graph, board_cells(board, unit, one), digit);
    int b = find_or_add_node(graph, board_cells(board, unit, other), digit);
    add_edge(graph, (strong_link){{one, digit}, {other, digit}, 0, unit, uses}, a, b);
    add_edge(graph, (strong_link){{other, digit}, {one, digit}, 0, unit, uses}, b, a);
}

/* Every way to split a digit's places in two, so that each part lies in another unit too. */
static void add_groups(aic_graph *graph, int unit, int digit) {
    const logic_board *board = graph->board;
    unsigned spots = board->spots[digit][unit];
    unsigned rest = rest_of(spots);
    for (unsigned part = rest; part; part = (part - 1) & rest) {
        if (board_other_unit(board, unit, part) != NONE &&
            board_other_unit(board, unit, spots ^ part) != NONE) {
            add_places(graph, unit, digit, part, spots ^ part);
        }
    }
}

static void add_unit_links(aic_graph *graph, unsigned uses) {
    const logic_board *board = graph->board;
    for (int digit = 0; digit < board_size(board); digit++) {
        for (int unit = 0; unit < board_unit_count(board); unit++) {
            unsigned spots = board->spots[digit][unit];
            int count = member_count(spots);
            if (count == 2 && uses & USES_UNIT) {
                add_places(graph, unit, digit, spots ^ rest_of(spots), rest_of(spots));
            } else if (count > 2 && count <= 6 && uses & USES_GROUP) {
                add_groups(graph, unit, digit);
            }
        }
    }
}

static void add_set_links(aic_graph *graph, const almost_locked_set *set) {
    const logic_board *board = graph->board;
    link_end ends[BOARD_DIGITS];
    int nodes[BOARD_DIGITS];
    int count = 0;
    for (unsigned digits = set->digits; digits; count++) {
        int digit = take_first(&digits);
        ends[count] = (link_end){board_spots(board, set->unit, set->places[digit]), digit};
        nodes[count] = find_or_add_node(graph, set->places[digit], digit);
    }
    strong_link link = {.set = board_spots(board, set->unit, set->cells),
                        .unit = set->unit,
                        .uses = set->size == 1 ? USES_CELL : USES_SET};
    for (int from = 0; from < count; from++) {
        for (int to = 0; to < count; to++) {
            link.from = ends[from];
            link.to = ends[to];
            add_edge(graph, link, nodes[from], to == from ? NONE : nodes[to]);
        }
    }
}

static void add_weak_links(aic_graph *graph, int digit) {
    const logic_board *board = graph->board;
    cell_set holders = board_holders(board, digit);
    slot_set seen_from[BOARD_CELLS];
    memset(seen_from, 0, board_cell_count(board) * sizeof *seen_from);
    for (int slot = 0; slot < graph->slot_count[digit]; slot++) {
        cell_set cells = graph->cells[node_of(slot, digit)] & holders;
        for (cell_set common_peers = any_cell(cells) ? board_common_peers(board, cells) & holders
                                                     : cells;
             any_cell(common_peers);) {
            add_slot(&seen_from[take_cell(&common_peers)], slot);
        }
    }
    for (int slot = 0; slot < graph->slot_count[digit]; slot++) {
        cell_set cells = graph->cells[node_of(slot, digit)];
        slot_set rivals = seen_from[take_cell(&cells)];
        while (any_cell(cells)) {
            const slot_set *seen = &seen_from[take_cell(&cells)];
            for (int i = 0; i < SLOT_WORDS; i++) {
                rivals.words[i] &= seen->words[i];
            }
        }
        graph->rivals[node_of(slot, digit)] = rivals;
    }
}

void nonet_aic_build(aic_graph *graph, const logic_board *board, unsigned uses,
                     const almost_locked_set *sets, int set_count) {
    graph->board = board;
    graph->edge_count = 1;
    memset(graph->first_edge, 0, node_of(0, board_size(board)) * sizeof *graph->first_edge);
    for (int digit = 0; digit < board_size(board); digit++) {
        graph->slot_count[digit] = board_cell_count(board);
        for (int cell = 0; cell < board_cell_count(board); cell++) {
            graph->cells[node_of(cell, digit)] = just(cell);
        }
    }
    add_unit_links(graph, uses);
    for (int i = 0; i < set_count; i++) {
        if (uses & (sets[i].size == 1 ? USES_CELL : USES_SET)) {
            add_set_links(graph, &sets[i]);
        }
    }
    for (int digit = 0; digit < board_size(board); digit++) {
        add_weak_links(graph, digit);
    }
}
