/* Cycles and simple chains: one line of links that leads from a candidate back to itself. */
#include "logic/chains/layer.h"

enum { SHORTEST = 4, LONGEST = 2 * CANDIDATES, UNIT_SLOTS = 0xE, CELL_SLOTS = 1 << CELL_SLOT };

typedef struct chain_pass {
    link_kinds links;
    chain_kind cycle, chain;
    int cycle_base, chain_base; /* 0 when there are no such chains */
} chain_pass;

static const chain_pass X_PASS = {{UNIT_SLOTS, false, ALL_DIGITS}, X_CYCLE, X_CHAIN, 65, 66};
static const chain_pass Y_PASS = {{CELL_SLOTS, false, ALL_DIGITS}, Y_CYCLE, Y_CYCLE, 65, 0};
static const chain_pass MIXED_PASS = {
    {UNIT_SLOTS | CELL_SLOTS, true, ALL_DIGITS}, MIXED_CYCLE, MIXED_CHAIN, 70, 70};

typedef struct walk_state {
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
} walk_state;

int nonet_cycle_victims(const link_graph *graph, const chain_fact *facts, int count,
                        uint16_t victims[CANDIDATES]) {
    cell_set inside = {0};
    cell_set seen[9][2] = {0};
    unsigned digits = 0;
    for (const chain_fact *fact = facts; fact < facts + count; fact++) {
        inside |= just(cell_of(fact->candidate));
        seen[digit_of(fact->candidate)][fact->on] |= peers_of(cell_of(fact->candidate));
        digits |= 1u << digit_of(fact->candidate);
    }
    int victim_count = 0;
    while (digits) {
        int digit = take_first(&digits);
        cell_set cells = seen[digit][0] & seen[digit][1] & ~inside;
        for (cells &= board_holders(&graph->board, digit); any_cell(cells);) {
            victims[victim_count++] = node_of(graph, candidate_of(take_cell(&cells), digit));
        }
    }
    return victim_count;
}

/* Writes the `length` facts that end with the hop's node being true. */
static void write_path(const walk_state *walk, trace_hop hop, int length, chain_fact *facts) {
    const graph_node *nodes = walk->layer->graph.nodes;
    for (; hop.via != NONE; hop = walk->hops[hop.from], length -= 2) {
        facts[length - 1] = (chain_fact){nodes[hop.node].candidate, true, 0, LAST_OF_GROUP,
                                         nodes[hop.via].groups[hop.slot]};
        if (hop.from == NONE) {
            facts[0] = (chain_fact){nodes[hop.via].candidate, false, 0, ASSUMED, NONE};
            return;
        }
        facts[length - 2] = (chain_fact){nodes[hop.via].candidate, false, 0, RIVAL_IS_ON,
                                         nodes[walk->hops[hop.from].node].candidate};
    }
    facts[0] = (chain_fact){nodes[hop.node].candidate, true, 0, ASSUMED, NONE};
}

/* From one start the scale takes cycles, then the chain that removes, then the one that places. */
static chain_argument argument_of(const walk_state *walk, chain_kind kind, int complexity,
                                  int order) {
    int base = is_cycle(kind) ? walk->pass->cycle_base : walk->pass->chain_base;
    return (chain_argument){.kind = kind,
                            .source = walk->layer->graph.nodes[walk->start].candidate,
                            .difficulty = nonet_chain_difficulty(base, complexity),
                            .complexity = complexity,
                            .sequence = (uint32_t)walk->start << 16 | order,
                            .fact_count = complexity + is_cycle(kind)};
}

enum { REMOVING_ORDER = 0xFFFE, PLACING_ORDER = 0xFFFF };

/* The last hop reaches the start itself if the chain places it, and otherwise a rival of it. */
static void offer_chain(walk_state *walk, trace_hop last, int length, bool places) {
    chain_layer *layer = walk->layer;
    chain_argument argument = argument_of(walk, walk->pass->chain, length + !places,
                                          places ? PLACING_ORDER : REMOVING_ORDER);
    int literal = places ? on_literal(walk->start) : off_literal(walk->start);
    if (!nonet_tally_offer_literal(&layer->tally, &layer->graph, argument, literal)) {
        return;
    }
    chain_fact *facts =
        nonet_buffer_extend(&layer->tally.facts, argument.fact_count * sizeof *facts);
    if (facts) {
        write_path(walk, last, length, facts);
    }
    if (facts && !places) {
        facts[length] = (chain_fact){argument.source, false, 0, RIVAL_IS_ON,
                                     layer->graph.nodes[last.node].candidate};
    }
}

static void offer_cycle(walk_state *walk, trace_hop last, int length) {
    for (int hop = last.from; hop != NONE; hop = walk->hops[hop].from) {
        if (walk->hops[hop].via == last.via) {
            return;
        }
    }
    trace_tally *tally = &walk->layer->tally;
    size_t size = length * sizeof(chain_fact);
    chain_fact *facts = nonet_buffer_extend(&tally->facts, size);
    if (!facts) {
        return;
    }
    write_path(walk, last, length, facts);
    uint16_t victims[CANDIDATES];
    int count = nonet_cycle_victims(&walk->layer->graph, facts, length, victims);
    tally->facts.size -= size;
    if (count && nonet_tally_offer(
                     tally, argument_of(walk, walk->pass->cycle, length - 1, walk->cycles_seen++),
                     victims, count)) {
        tally->facts.size += size;
    }
}

/* Lists the hops from a false node to each of its partners but one. */
static int list_hops_via(const walk_state *walk, int via, int except, trace_hop *hops) {
    const graph_node *node = &walk->layer->graph.nodes[via];
    int count = 0;
    for (unsigned slots = node->paired & walk->pass->links.slots; slots;) {
        int slot = take_first(&slots);
        hops[count] = (trace_hop){NONE, via, node->partners[slot], slot};
        count += node->partners[slot] != except;
    }
    return count;
}

static void forget_exits(walk_state *walk) {
    memset(walk->exits_of, 0, walk->layer->graph.size * sizeof *walk->exits_of);
    walk->exit_count = 1;
}

static void list_exits(walk_state *walk, int number) {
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
static int set_out(walk_state *walk, int start, unsigned goals, uint8_t marks[CANDIDATES]) {
    const graph_node *node = &walk->layer->graph.nodes[start];
    memset(marks, 0, walk->layer->graph.size);
    walk->start = start;
    walk->cycles_seen = 0;
    walk->hops[0] = (trace_hop){NONE, NONE, start, 0};
    int count = goals & PLACEMENT ? list_hops_via(walk, start, NONE, walk->hops) : 1;
    for (int i = first_rival(node, walk->pass->links.cell_rivals);
         goals & REMOVAL && i < node->rival_count; i++) {
        marks[node->rivals[i]] = RIVAL_OF_START;
    }
    for (int i = 0; i < count; i++) {
        marks[walk->hops[i].node] |= REACHED;
    }
    return count;
}

/* Breadth first, so that each true node keeps the first of its shortest paths. */
static void walk_from(walk_state *walk, int start, unsigned goals) {
    uint8_t marks[CANDIDATES];
    int count = set_out(walk, start, goals, marks);
    int length = goals & PLACEMENT ? 2 : 1;
    for (int from = 0, level_end = count; goals && from < count; from++) {
        if (from == level_end) {
            level_end = count;
            length += 2;
        }
        if (length >= walk->longest) {
            return;
        }
        int node = walk->hops[from].node;
        if (marks[node] & RIVAL_OF_START && goals & REMOVAL) {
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
            count += !(marks[hop.node] & REACHED);
            marks[hop.node] |= REACHED;
        }
    }
}

/* The longest cycle of a pass that could be preferred to an argument. Its chains rate no lower. */
static int longest_rival(const chain_pass *pass, double difficulty, int complexity) {
    int length = SHORTEST;
    for (; length <= LONGEST; length += 2) {
        double own = nonet_chain_difficulty(pass->cycle_base, length);
        if (own > difficulty || (own == difficulty && length > complexity)) {
            break;
        }
    }
    return length - 2;
}

/* Shortens the walks to what could beat the best so far, or with `ties` equal it. */
static void tighten(walk_state *walk, bool ties) {
    const trace_tally *tally = &walk->layer->tally;
    if (!tally->for_each_node && tally->best != NONE) {
        const chain_argument *best = tally_argument(tally, tally->best);
        int longest = longest_rival(walk->pass, best->difficulty, best->complexity - !ties);
        walk->longest = longest < walk->longest ? longest : walk->longest;
    }
}

/* The nodes that make themselves false: all within reach, and those that do it soonest. */
typedef struct doomed_nodes {
    node_set all, soonest;
    int shortest; /* the complexity of their chains */
} doomed_nodes;

/* Reaches as far as a walk could need to go. */
static bool find_doomed(walk_state *walk, unsigned digits, doomed_nodes *doomed) {
    const chain_pass *pass = walk->pass;
    chain_layer *layer = walk->layer;
    reach_table *reach = &layer->reach;
    nonet_reach_start(reach, &layer->graph,
                      (link_kinds){pass->links.slots, pass->links.cell_rivals, digits});
    bool seeking = pass->chain_base && !layer->tally.for_each_node;
    do {
        if (seeking && nonet_reach_doomed(reach, &doomed->soonest)) {
            seeking = false;
            doomed->shortest = 2 * reach->rounds + 2;
            double difficulty = nonet_chain_difficulty(pass->chain_base, doomed->shortest);
            int longest = longest_rival(pass, difficulty, doomed->shortest);
            walk->longest = longest < walk->longest ? longest : walk->longest;
        }
    } while (2 * reach->rounds < walk->longest && nonet_reach_advance(reach));
    bool any = nonet_reach_doomed(reach, &doomed->all);
    if (pass->chain_base && layer->tally.for_each_node) {
        doomed->soonest = doomed->all;
    }
    return any;
}

/* Every chain or cycle dooms some node, and passes only through relays that doom it both ways. A
 * chain that places a node dooms a partner of it, and is just as long. */
static void search_from(walk_state *walk, int start, const doomed_nodes *doomed, unsigned digits) {
    const graph_node *node = &walk->layer->graph.nodes[start];
    const reach_table *reach = &walk->layer->reach;
    bool chains_fit = walk->longest >= doomed->shortest;
    unsigned slots = node->bits[CELL_SLOT] & digits ? node->paired & walk->pass->links.slots : 0;
    bool on_path =
        slots && nonet_reach_both_ways(reach, start, chains_fit ? &doomed->all : &doomed->soonest);
    bool on_cycle = on_path && reach_makes_false(reach, start, node->partners[first_of(slots)]);
    unsigned goals =
        (on_cycle ? CYCLES : 0) | (chains_fit && has_node(&doomed->soonest, start) ? REMOVAL : 0);
    if (goals) {
        walk_from(walk, start, goals);
    }
    while (on_path && chains_fit && slots) {
        if (has_node(&doomed->soonest, node->partners[take_first(&slots)])) {
            walk_from(walk, start, PLACEMENT);
            return;
        }
    }
}

/* Returns false if it is certain that the pass has nothing to offer. */
static bool search_pass(chain_layer *layer, const chain_pass *pass, unsigned digits) {
    walk_state walk;
    walk.layer = layer;
    walk.pass = pass;
    walk.longest = LONGEST;
    tighten(&walk, true);
    if (walk.longest < SHORTEST) {
        return true;
    }
    doomed_nodes doomed = {0};
    if (!find_doomed(&walk, digits, &doomed)) {
        return 2 * layer->reach.rounds >= walk.longest;
    }
    forget_exits(&walk);
    for (int start = 0; start < layer->graph.size && walk.longest >= SHORTEST; start++) {
        int best = layer->tally.best;
        search_from(&walk, start, &doomed, digits);
        if (layer->tally.best != best) {
            tighten(&walk, false);
        }
    }
    return true;
}

void nonet_search_simple(chain_layer *layer, bool for_each_node, unsigned *x_digits) {
    nonet_tally_start(&layer->tally, &layer->graph, for_each_node);
    /* The mixed pass has all the links, so when it finds nothing the others cannot. */
    if (for_each_node && !search_pass(layer, &MIXED_PASS, ALL_DIGITS)) {
        return;
    }
    if (!search_pass(layer, &X_PASS, *x_digits)) {
        *x_digits = 0;
    }
    search_pass(layer, &Y_PASS, ALL_DIGITS);
    if (!for_each_node) {
        search_pass(layer, &MIXED_PASS, ALL_DIGITS);
    }
}
