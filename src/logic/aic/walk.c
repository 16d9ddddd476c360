#include "logic/aic/walk.h"

enum { FIRST_NEED = 1, SECOND_NEED = 2, ONE_LINK = 4 };

static int last_stage(const walk_rules *rules) {
    return (rules->needs[0] ? FIRST_NEED : 0) + (rules->needs[1] ? SECOND_NEED : 0) +
           ONE_LINK * rules->fewest_links;
}

static int next_stage(const walk_rules *rules, int stage, unsigned uses) {
    stage |= (uses & rules->needs[0] ? FIRST_NEED : 0) | (uses & rules->needs[1] ? SECOND_NEED : 0);
    return stage / ONE_LINK < rules->fewest_links ? stage + ONE_LINK : stage;
}

/* A chain passes no node twice, though it may end where it began. */
static bool repeats_node(const aic_walk *walk, int hop, const aic_edge *edge) {
    for (; hop; hop = walk->hops[hop].parent) {
        const aic_edge *earlier = &walk->graph->edges[walk->hops[hop].edge];
        if (edge->from == earlier->from || edge->from == earlier->to || edge->to == earlier->to ||
            (edge->to == earlier->from && walk->hops[hop].parent)) {
            return true;
        }
    }
    return false;
}

static bool includes_candidate(const aic_walk *walk, int node) {
    return node / NODES_OF_DIGIT == digit_of(walk->candidate) &&
           has_cell(walk->graph->cells[node], cell_of(walk->candidate));
}

/* Follows the strong links from a node that a hop has just made false. */
static void follow_links(aic_walk *walk, int hop, int node, unsigned weak_uses) {
    const logic_board *board = walk->graph->board;
    const aic_graph *graph = walk->graph;
    const walk_hop from = walk->hops[hop];
    if (node % NODES_OF_DIGIT < board_cell_count(board)) {
        walk->causes[node / NODES_OF_DIGIT][node % NODES_OF_DIGIT] = hop;
    }
    if (from.links == walk->rules.most_links || includes_candidate(walk, node)) {
        return;
    }
    for (int number = graph->first_edge[node]; number; number = graph->edges[number].next) {
        const aic_edge *edge = &graph->edges[number];
        int cost = from.cost + edge->cost;
        int stage = next_stage(&walk->rules, from.stage, edge->link.uses | weak_uses);
        walk->work++;
        if (cost >= walk->costs[stage][edge->to] || walk->hop_count == MAX_HOPS ||
            includes_candidate(walk, edge->to) ||
            (!walk->rules.may_repeat && repeats_node(walk, hop, edge))) {
            continue;
        }
        walk->costs[stage][edge->to] = cost;
        walk->hops[walk->hop_count] =
            (walk_hop){edge->to, number, hop, walk->queues[cost], cost, stage, from.links + 1};
        walk->queues[cost] = walk->hop_count++;
    }
}

/* Makes false some digits of one cell. */
static inline void follow_turns(aic_walk *walk, int hop, int cell, unsigned digits) {
    slot_set *known = walk->false_nodes[walk->hops[hop].stage];
    for (digits &= walk->graph->board->candidates[cell]; digits;) {
        int digit = take_first(&digits);
        if (!has_slot(&known[digit], cell)) {
            add_slot(&known[digit], cell);
            follow_links(walk, hop, node_of(cell, digit), USES_TURN);
        }
    }
}

/* Makes false whatever a hop's node rules out. */
static void follow_rivals(aic_walk *walk, int hop) {
    const logic_board *board = walk->graph->board;
    int node = walk->hops[hop].node;
    int digit = node / NODES_OF_DIGIT;
    int slot = node % NODES_OF_DIGIT;
    slot_set *known = walk->false_nodes[walk->hops[hop].stage];
    for (int i = 0; i < slot_words(walk->graph, digit); i++) {
        uint64_t fresh = walk->graph->rivals[node].words[i] & ~known[digit].words[i];
        known[digit].words[i] |= fresh;
        for (; fresh; fresh &= fresh - 1) {
            follow_links(walk, hop, node_of(64 * i + __builtin_ctzll(fresh), digit), 0);
        }
    }
    if (slot >= board_cell_count(board) || !(walk->rules.uses & USES_TURN)) {
        return;
    }
    follow_turns(walk, hop, slot, ~(1u << digit));
    int count = 0;
    const rule_link *links = board_rule_links(board, slot, &count);
    for (int i = 0; i < count; i++) {
        follow_turns(walk, hop, links[i].cell, links[i].excluded[digit]);
    }
}

static bool rules_out_candidate(const aic_walk *walk, int node) {
    const logic_board *board = walk->graph->board;
    int cell = cell_of(walk->candidate);
    int slot = node % NODES_OF_DIGIT;
    if (slot < board_cell_count(board) && walk->rules.uses & USES_TURN &&
        rule_between(board, candidate_of(slot, node / NODES_OF_DIGIT), walk->candidate)) {
        return true;
    }
    if (node / NODES_OF_DIGIT == digit_of(walk->candidate)) {
        return has_slot(&walk->graph->rivals[node], cell);
    }
    return slot == cell && walk->rules.uses & USES_TURN;
}

/* Adds the links of a path from its end to its start, each turned round. That reads as a proof that
 * the candidate is false, rather than as a contradiction. */
static void add_path(const aic_walk *walk, int hop, aic_argument *argument) {
    for (; hop; hop = walk->hops[hop].parent) {
        strong_link link = walk->graph->edges[walk->hops[hop].edge].link;
        assert(argument->link_count < MAX_LINKS);
        argument->links[argument->link_count++] =
            (strong_link){link.to, link.from, link.set, link.unit, link.uses};
    }
    argument->branch_ends[argument->branch_count++] = argument->link_count;
}

static void start(aic_walk *walk, int candidate) {
    walk_rules *rules = &walk->rules;
    rules->most_cost = rules->most_cost ? rules->most_cost : MAX_COST;
    rules->most_links = rules->most_links ? rules->most_links : MAX_COST / LINK_COST;
    size_t stages = last_stage(rules) + 1;
    size_t nodes = node_of(0, board_size(walk->graph->board));
    memset(walk->costs, rules->most_cost + 1, (stages - 1) * sizeof *walk->costs + nodes);
    memset(walk->false_nodes, 0, stages * sizeof *walk->false_nodes);
    memset(walk->queues, 0, sizeof walk->queues);
    walk->candidate = candidate;
    walk->hops[0] = (walk_hop){.node = node_of(cell_of(candidate), digit_of(candidate))};
    walk->hop_count = 1;
}

bool nonet_aic_walk(aic_walk *walk, int candidate, aic_argument *argument) {
    start(walk, candidate);
    follow_rivals(walk, 0);
    for (int cost = LINK_COST; cost <= walk->rules.most_cost; cost++) {
        for (int number = walk->queues[cost]; number; number = walk->hops[number].next) {
            const walk_hop *hop = &walk->hops[number];
            if (walk->costs[hop->stage][hop->node] < cost) {
                continue;
            }
            if (hop->stage == last_stage(&walk->rules) && rules_out_candidate(walk, hop->node)) {
                *argument = (aic_argument){.stem = NONE};
                add_path(walk, number, argument);
                return true;
            }
            follow_rivals(walk, number);
        }
    }
    return false;
}

/* The hop that rules out a candidate, or NONE. */
static int cause_of(const aic_walk *walk, int candidate) {
    int cell = cell_of(candidate);
    int digit = digit_of(candidate);
    return has_slot(&walk->false_nodes[0][digit], cell) ? walk->causes[digit][cell] : NONE;
}

enum { NO_BRANCHES = MAX_LINKS * LINK_COST };

/* NO_BRANCHES or more if a candidate is left. */
static int cost_of_branches(const aic_walk *walk, int stem) {
    const logic_board *board = walk->graph->board;
    unsigned offsets = board->constraints[stem];
    int cost = member_count(offsets) < (walk->rules.takes_two_branches ? 2 : 3) ? NO_BRANCHES : 0;
    while (offsets && cost < NO_BRANCHES) {
        int hop = cause_of(walk, constraint_candidate(board, stem, take_first(&offsets)));
        cost += hop == NONE ? NO_BRANCHES : walk->hops[hop].cost + 1;
    }
    return cost;
}

bool nonet_aic_branch(const aic_walk *walk, int first_stem, int end_stem, aic_argument *argument) {
    const logic_board *board = walk->graph->board;
    int best = NONE;
    int least = NO_BRANCHES;
    /* Backwards, so that a cell wins a tie with a unit. */
    for (int stem = end_stem; stem-- > first_stem;) {
        int cost = cost_of_branches(walk, stem);
        if (cost < least) {
            least = cost;
            best = stem;
        }
    }
    if (best == NONE) {
        return false;
    }
    *argument = (aic_argument){.stem = best};
    for (unsigned offsets = board->constraints[best]; offsets;) {
        int candidate = constraint_candidate(board, best, take_first(&offsets));
        argument->branch_candidates[argument->branch_count] = candidate;
        add_path(walk, cause_of(walk, candidate), argument);
    }
    return true;
}
