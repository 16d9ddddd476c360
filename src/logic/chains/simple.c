/* Cycles and simple chains: one line of links that leads from a candidate back to itself. */
#include "logic/chains/layer.h"
#include "logic/chains/passes.h"

typedef struct chain_walk {
    chain_layer *layer;
    const chain_pass *pass;
    int start, longest;
    int cycles_seen;
    trace_hop hops[CANDIDATES + 1];
    /* The layer's `exits` list the hops from each node on first need, as many walks pass there. */
    struct {
        uint16_t first, end; /* `end` is 0 until they are listed */
    } exits_of[CANDIDATES];
    int exit_count;
} chain_walk;

/* Writes the `length` facts that end with the hop's node being true. */
static void write_facts(const chain_walk *walk, trace_hop hop, int length, chain_fact *facts) {
    const graph_node *nodes = walk->layer->graph.nodes;
    for (; hop.via != NONE; hop = walk->hops[hop.from], length -= 2) {
        facts[length - 1] = (chain_fact){nodes[hop.node].candidate, true, 0, LAST_OF_CONSTRAINT,
                                         nodes[hop.via].constraints[hop.slot]};
        if (hop.from == NONE) {
            facts[0] = (chain_fact){nodes[hop.via].candidate, false, 0, ASSUMED, NONE};
            return;
        }
        facts[length - 2] = (chain_fact){nodes[hop.via].candidate, false, 0, RIVAL_IS_ON,
                                         nodes[walk->hops[hop.from].node].candidate};
    }
    facts[0] = (chain_fact){nodes[hop.node].candidate, true, 0, ASSUMED, NONE};
}

static chain_argument argument_of(const chain_walk *walk, chain_kind kind, int complexity,
                                  int order) {
    chain_argument argument = pass_argument(walk->pass, kind, complexity, walk->start, order);
    argument.source = walk->layer->graph.nodes[walk->start].candidate;
    return argument;
}

/* The last hop reaches the start itself if the chain places it, and otherwise a rival of it. */
static void offer_chain(chain_walk *walk, trace_hop last, int length, bool places) {
    chain_layer *layer = walk->layer;
    chain_argument argument = argument_of(walk, walk->pass->chain, length + !places,
                                          places ? PLACING_ORDER : REMOVING_ORDER);
    int literal = places ? on_literal(walk->start) : off_literal(walk->start);
    if (!nonet_ranking_offer_literal(&layer->ranking, &layer->graph, argument, literal)) {
        return;
    }
    chain_fact *facts =
        nonet_buffer_extend(&layer->ranking.facts, argument.fact_count * sizeof *facts);
    if (facts) {
        write_facts(walk, last, length, facts);
    }
    if (facts && !places) {
        facts[length] = (chain_fact){argument.source, false, 0, RIVAL_IS_ON,
                                     layer->graph.nodes[last.node].candidate};
    }
}

static void offer_cycle(chain_walk *walk, trace_hop last, int length) {
    for (int hop = last.from; hop != NONE; hop = walk->hops[hop].from) {
        if (walk->hops[hop].via == last.via) {
            return;
        }
    }
    argument_ranking *ranking = &walk->layer->ranking;
    size_t size = length * sizeof(chain_fact);
    chain_fact *facts = nonet_buffer_extend(&ranking->facts, size);
    if (!facts) {
        return;
    }
    write_facts(walk, last, length, facts);
    uint16_t removals[CANDIDATES];
    int count = nonet_cycle_removals(&walk->layer->graph.board, facts, length, removals);
    for (int i = 0; i < count; i++) {
        removals[i] = node_of(&walk->layer->graph, removals[i]);
    }
    ranking->facts.size -= size;
    if (count && nonet_ranking_offer(
                     ranking, argument_of(walk, walk->pass->cycle, length - 1, walk->cycles_seen++),
                     removals, count)) {
        ranking->facts.size += size;
    }
}

/* Lists the hops from a false node to each of its partners but one. */
static int list_hops_via(const chain_walk *walk, int via, int except, trace_hop *hops) {
    const graph_node *node = &walk->layer->graph.nodes[via];
    int count = 0;
    unsigned slots = node->paired & walk->pass->links.slots;
    for (int slot = 0; slot < SLOTS; slot++) {
        hops[count] = (trace_hop){NONE, via, node->partners[slot], slot};
        count += (slots >> slot & 1) & (node->partners[slot] != except);
    }
    return count;
}

static void forget_exits(chain_walk *walk) {
    memset(walk->exits_of, 0, walk->layer->graph.size * sizeof *walk->exits_of);
    walk->exit_count = 1;
}

static void list_exits(chain_walk *walk, int number) {
    if (walk->exit_count + MOST_EXITS > ROOM_FOR_EXITS) {
        forget_exits(walk);
    }
    const graph_node *node = &walk->layer->graph.nodes[number];
    int end = walk->exit_count;
    for (int i = first_rival(node, walk->pass->links.cell_rivals); i < node->rival_count; i++) {
        end += list_hops_via(walk, node->rivals[i], number, walk->layer->exits + end);
    }
    walk->exits_of[number].first = walk->exit_count;
    walk->exits_of[number].end = walk->exit_count = end;
}

typedef enum chain_goal { CYCLES = 1, REMOVAL = 2, PLACEMENT = 4 } chain_goal;
enum { REACHED = 1, RIVAL_OF_START = 2 };

/* Lays down the first hops of a walk, and returns how many. */
static int start_walk(chain_walk *walk, int start, unsigned goals, uint8_t flags[CANDIDATES]) {
    const graph_node *node = &walk->layer->graph.nodes[start];
    memset(flags, 0, walk->layer->graph.size);
    walk->start = start;
    walk->cycles_seen = 0;
    walk->hops[0] = (trace_hop){NONE, NONE, start, 0};
    int count = goals & PLACEMENT ? list_hops_via(walk, start, NONE, walk->hops) : 1;
    for (int i = first_rival(node, walk->pass->links.cell_rivals);
         goals & REMOVAL && i < node->rival_count; i++) {
        flags[node->rivals[i]] = RIVAL_OF_START;
    }
    for (int i = 0; i < count; i++) {
        flags[walk->hops[i].node] |= REACHED;
    }
    return count;
}

/* The nodes that make the start true, or a rival of it. A walk need enter no others. */
static node_set leading_to_goals(const chain_walk *walk, int start, unsigned goals) {
    const link_graph *graph = &walk->layer->graph;
    const graph_node *node = &graph->nodes[start];
    node_set nodes = {0};
    if (goals & (CYCLES | PLACEMENT)) {
        reach_add_leading(&walk->layer->reach, start, &nodes);
    }
    for (int i = first_rival(node, walk->pass->links.cell_rivals);
         goals & REMOVAL && i < node->rival_count; i++) {
        if (graph->nodes[node->rivals[i]].paired & walk->pass->links.slots) {
            reach_add_leading(&walk->layer->reach, node->rivals[i], &nodes);
        }
    }
    return nodes;
}

/* Breadth first, so that each true node keeps the first of its shortest paths. */
static void walk_from(chain_walk *walk, int start, unsigned goals) {
    if (!may_continue(walk->layer->control, 2)) {
        return;
    }
    uint8_t flags[CANDIDATES];
    int count = start_walk(walk, start, goals, flags);
    int length = goals & PLACEMENT ? 2 : 1;
    node_set useful = leading_to_goals(walk, start, goals);
    for (int from = 0, round_end = count; goals && from < count; from++) {
        if (from == round_end) {
            round_end = count;
            length += 2;
        }
        if (length >= walk->longest) {
            return;
        }
        int node = walk->hops[from].node;
        if (flags[node] & RIVAL_OF_START && goals & REMOVAL) {
            offer_chain(walk, walk->hops[from], length, false);
            goals &= ~REMOVAL;
        }
        if (!walk->exits_of[node].end) {
            list_exits(walk, node);
        }
        for (int i = walk->exits_of[node].first, end = walk->exits_of[node].end; i < end; i++) {
            trace_hop hop = walk->layer->exits[i];
            hop.from = from;
            if (hop.node == start && goals & PLACEMENT) {
                offer_chain(walk, hop, length + 2, true);
                return;
            }
            if (hop.node == start && goals & CYCLES) {
                offer_cycle(walk, hop, length + 2);
            }
            walk->hops[count] = hop;
            count += !(flags[hop.node] & REACHED) & has_node(&useful, hop.node);
            flags[hop.node] |= REACHED;
        }
    }
}

/* Shortens the walks to what could beat the best so far, or with `ties` equal it. */
static void tighten(chain_walk *walk, bool ties) {
    const argument_ranking *ranking = &walk->layer->ranking;
    if (!ranking->for_each_node && ranking->best != NONE) {
        const chain_argument *best = ranking_argument(ranking, ranking->best);
        int longest = nonet_longest_useful(walk->pass, best->difficulty, best->complexity - !ties);
        walk->longest = longest < walk->longest ? longest : walk->longest;
    }
}

/* The nodes that make themselves false: all within reach, and those that do it soonest. */
typedef struct refuted_nodes {
    node_set all, soonest;
    node_set anchors;
    int shortest; /* the complexity of their chains */
} refuted_nodes;

/* Reaches as far as a walk could need to go. */
static bool find_refuted(chain_walk *walk, unsigned digits, refuted_nodes *refuted) {
    const chain_pass *pass = walk->pass;
    chain_layer *layer = walk->layer;
    reach_table *reach = &layer->reach;
    nonet_reach_start(reach, &layer->graph,
                      (link_kinds){pass->links.slots, pass->links.cell_rivals, digits});
    bool seeking = pass->chain_base && !layer->ranking.for_each_node;
    do {
        if (seeking && nonet_reach_refuted(reach, &refuted->soonest)) {
            seeking = false;
            refuted->shortest = 2 * reach->rounds + 2;
            double difficulty = nonet_chain_difficulty(pass->chain_base, refuted->shortest);
            int longest = nonet_longest_useful(pass, difficulty, refuted->shortest);
            walk->longest = longest < walk->longest ? longest : walk->longest;
        }
    } while (2 * reach->rounds < walk->longest && nonet_reach_advance(reach));
    bool any = nonet_reach_refuted(reach, &refuted->all);
    if (pass->chain_base && layer->ranking.for_each_node) {
        refuted->soonest = refuted->all;
    }
    return any;
}

/* Every chain or cycle refutes some node, and passes only through relays that refute it both ways.
 * A chain that places a node refutes a partner of it, and is just as long. */
static void search_from(chain_walk *walk, int start, const refuted_nodes *refuted,
                        unsigned digits) {
    const graph_node *node = &walk->layer->graph.nodes[start];
    const reach_table *reach = &walk->layer->reach;
    bool chains_fit = walk->longest >= refuted->shortest;
    unsigned slots = node->bits[CELL_SLOT] & digits ? node->paired & walk->pass->links.slots : 0;
    bool on_chain = slots && nonet_reach_both_ways(reach, start,
                                                   chains_fit ? &refuted->all : &refuted->soonest);
    bool on_cycle = on_chain && reach_makes_false(reach, start, node->partners[first_of(slots)]) &&
                    nonet_reach_is_anchored(reach, start, &refuted->anchors);
    unsigned goals =
        (on_cycle ? CYCLES : 0) | (chains_fit && has_node(&refuted->soonest, start) ? REMOVAL : 0);
    if (goals) {
        walk_from(walk, start, goals);
    }
    while (on_chain && chains_fit && slots) {
        if (has_node(&refuted->soonest, node->partners[take_first(&slots)])) {
            walk_from(walk, start, PLACEMENT);
            return;
        }
    }
}

/* Returns false if it is certain that the pass has nothing to offer. */
static bool search_pass(chain_layer *layer, const chain_pass *pass, unsigned digits) {
    chain_walk walk;
    walk.layer = layer;
    walk.pass = pass;
    walk.longest = LONGEST;
    tighten(&walk, true);
    if (walk.longest < SHORTEST) {
        return true;
    }
    refuted_nodes refuted = {0};
    if (!find_refuted(&walk, digits, &refuted)) {
        return 2 * layer->reach.rounds >= walk.longest;
    }
    nonet_reach_anchors(&layer->reach, &layer->graph, pass->links, &refuted.anchors);
    forget_exits(&walk);
    for (int start = 0; start < layer->graph.size && walk.longest >= SHORTEST; start++) {
        int best = layer->ranking.best;
        search_from(&walk, start, &refuted, digits);
        if (layer->ranking.best != best) {
            tighten(&walk, false);
        }
    }
    return true;
}

void nonet_search_simple(chain_layer *layer, bool for_each_node, unsigned *x_digits) {
    nonet_ranking_start(&layer->ranking, &layer->graph, for_each_node);
    /* The mixed pass has all the links, so when it finds nothing the others cannot. */
    if (for_each_node && !search_pass(layer, &nonet_mixed_pass, ALL_DIGITS)) {
        return;
    }
    if (!search_pass(layer, &nonet_x_pass, *x_digits)) {
        *x_digits = 0;
    }
    search_pass(layer, &nonet_y_pass, ALL_DIGITS);
    if (!for_each_node) {
        search_pass(layer, &nonet_mixed_pass, ALL_DIGITS);
    }
}
