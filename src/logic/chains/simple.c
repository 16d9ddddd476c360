/* Cycles and simple chains: one line of links that leads from a candidate back to itself. */
#include "logic/chains/layer.h"

enum { SHORTEST = 4, LONGEST = 2 * CANDIDATES, UNIT_SLOTS = 0xE, CELL_SLOTS = 1 << CELL_SLOT };

typedef struct Pass {
    Links links;
    ChainKind cycle, chain;
    int cycle_base, chain_base; /* 0 when there are no such chains */
} Pass;

static const Pass X_PASS = {{UNIT_SLOTS, false, ALL_DIGITS}, X_CYCLE, X_CHAIN, 65, 66};
static const Pass Y_PASS = {{CELL_SLOTS, true, ALL_DIGITS}, Y_CYCLE, Y_CYCLE, 65, 0};
static const Pass MIXED_PASS = {
    {UNIT_SLOTS | CELL_SLOTS, true, ALL_DIGITS}, MIXED_CYCLE, MIXED_CHAIN, 70, 70};

/* Two links: the node of hop `from` is true, so `via` is false, so `node` is true. */
typedef struct Hop {
    int16_t from, via, node;
    int16_t slot;   /* of `via`, in which the two are partners */
    int16_t length; /* in facts, from the assumption */
} Hop;

typedef struct Walk {
    Layer *layer;
    const Pass *pass;
    int start, longest;
    int cycles_seen;
    int hop_count;
    Hop hops[CANDIDATES + 1];
} Walk;

int nonet_cycle_victims(const Graph *graph, const Fact *facts, int count,
                        uint16_t victims[CANDIDATES]) {
    CellSet inside = {0};
    CellSet seen[9][2] = {0};
    unsigned digits = 0;
    for (const Fact *fact = facts; fact < facts + count; fact++) {
        inside |= just(cell_of(fact->candidate));
        seen[digit_of(fact->candidate)][fact->on] |= peers_of(cell_of(fact->candidate));
        digits |= 1u << digit_of(fact->candidate);
    }
    int victim_count = 0;
    while (digits) {
        int digit = take_first(&digits);
        CellSet cells = seen[digit][0] & seen[digit][1] & ~inside;
        for (cells &= board_holders(&graph->board, digit); any_cell(cells);) {
            victims[victim_count++] = node_of(graph, candidate_of(take_cell(&cells), digit));
        }
    }
    return victim_count;
}

/* Writes the `hop.length` facts that end with the hop's node being true. */
static void write_path(const Walk *walk, Hop hop, Fact *facts) {
    const Node *nodes = walk->layer->graph.nodes;
    for (; hop.via != NONE; hop = walk->hops[hop.from]) {
        facts[hop.length - 1] = (Fact){nodes[hop.node].candidate, true, 0, LAST_OF_GROUP,
                                       nodes[hop.via].groups[hop.slot]};
        if (hop.from == NONE) {
            facts[0] = (Fact){nodes[hop.via].candidate, false, 0, ASSUMED, NONE};
            return;
        }
        facts[hop.length - 2] = (Fact){nodes[hop.via].candidate, false, 0, RIVAL_IS_ON,
                                       nodes[walk->hops[hop.from].node].candidate};
    }
    facts[0] = (Fact){nodes[hop.node].candidate, true, 0, ASSUMED, NONE};
}

/* From one start the scale takes cycles, then the chain that removes, then the one that places. */
static Argument argument_of(const Walk *walk, ChainKind kind, int complexity, int order) {
    int base = is_cycle(kind) ? walk->pass->cycle_base : walk->pass->chain_base;
    return (Argument){.kind = kind,
                      .source = walk->layer->graph.nodes[walk->start].candidate,
                      .difficulty = nonet_chain_difficulty(base, complexity),
                      .complexity = complexity,
                      .sequence = (uint32_t)walk->start << 16 | order,
                      .fact_count = complexity + is_cycle(kind)};
}

enum { REMOVING_ORDER = 0xFFFE, PLACING_ORDER = 0xFFFF };

/* The last hop reaches the start itself if the chain places it, and otherwise a rival of it. */
static void offer_chain(Walk *walk, Hop last, bool places) {
    Layer *layer = walk->layer;
    Argument argument = argument_of(walk, walk->pass->chain, last.length + !places,
                                    places ? PLACING_ORDER : REMOVING_ORDER);
    int literal = places ? on_literal(walk->start) : off_literal(walk->start);
    if (!nonet_tally_offer_literal(&layer->tally, &layer->graph, argument, literal)) {
        return;
    }
    Fact *facts = nonet_pool_extend(&layer->tally.facts, argument.fact_count * sizeof *facts);
    if (facts) {
        write_path(walk, last, facts);
    }
    if (facts && !places) {
        facts[last.length] =
            (Fact){argument.source, false, 0, RIVAL_IS_ON, layer->graph.nodes[last.node].candidate};
    }
}

static void offer_cycle(Walk *walk, Hop last) {
    for (int hop = last.from; hop != NONE; hop = walk->hops[hop].from) {
        if (walk->hops[hop].via == last.via) {
            return;
        }
    }
    Tally *tally = &walk->layer->tally;
    size_t size = last.length * sizeof(Fact);
    Fact *facts = nonet_pool_extend(&tally->facts, size);
    if (!facts) {
        return;
    }
    write_path(walk, last, facts);
    uint16_t victims[CANDIDATES];
    int count = nonet_cycle_victims(&walk->layer->graph, facts, last.length, victims);
    tally->facts.used -= size;
    if (count &&
        nonet_tally_offer(
            tally, argument_of(walk, walk->pass->cycle, last.length - 1, walk->cycles_seen++),
            victims, count)) {
        tally->facts.used += size;
    }
}

typedef enum Goal { CYCLES = 1, REMOVAL = 2, PLACEMENT = 4 } Goal;

/* Follows a false node to its partners, and returns the goals that are left. */
static unsigned hop_via(Walk *walk, Hop hop, unsigned goals, bool reached[CANDIDATES]) {
    const Node *via = &walk->layer->graph.nodes[hop.via];
    bool returned = false;
    for (unsigned slots = via->paired & walk->pass->links.slots; slots;) {
        hop.slot = take_first(&slots);
        hop.node = via->partners[hop.slot];
        if (hop.node == walk->start && !returned) {
            returned = true;
            if (goals & PLACEMENT) {
                offer_chain(walk, hop, true);
                return 0;
            }
            if (goals & CYCLES && hop.length > SHORTEST) {
                offer_cycle(walk, hop);
            }
        }
        walk->hops[walk->hop_count] = hop;
        walk->hop_count += !reached[hop.node];
        reached[hop.node] = true;
    }
    return goals;
}

/* Breadth first, so that each true node keeps the first of its shortest paths. */
static void walk_from(Walk *walk, int start, unsigned goals) {
    const Graph *graph = &walk->layer->graph;
    bool reached[CANDIDATES];
    memset(reached, 0, graph->size);
    walk->start = start;
    walk->hop_count = walk->cycles_seen = 0;
    if (goals & PLACEMENT) {
        hop_via(walk, (Hop){.from = NONE, .via = start, .length = 2}, goals, reached);
    } else {
        walk->hops[walk->hop_count++] = (Hop){NONE, NONE, start, 0, 1};
        reached[start] = true;
    }
    for (int from = 0; goals && from < walk->hop_count; from++) {
        Hop hop = walk->hops[from];
        const Node *node = &graph->nodes[hop.node];
        if (hop.length >= walk->longest) {
            return;
        }
        for (int i = first_rival(node, walk->pass->links.cell_rivals);
             goals && i < node->rival_count; i++) {
            if (node->rivals[i] == start && goals & REMOVAL) {
                offer_chain(walk, hop, false);
                goals &= ~REMOVAL;
            }
            Hop next = {.from = from, .via = node->rivals[i], .length = hop.length + 2};
            goals = hop_via(walk, next, goals, reached);
        }
    }
}

/* The longest cycle of a pass that could be preferred to an argument. Its chains rate no lower. */
static int longest_rival(const Pass *pass, double difficulty, int complexity) {
    int length = SHORTEST;
    for (; length <= LONGEST; length += 2) {
        double own = nonet_chain_difficulty(pass->cycle_base, length);
        if (own > difficulty || (own == difficulty && length > complexity)) {
            break;
        }
    }
    return length - 2;
}

/* Every chain or cycle dooms some node, and passes only through relays that doom it both ways.
 * Returns the digits of the doomed nodes, or all digits if the search was cut short. */
static unsigned search_pass(Layer *layer, const Pass *pass, unsigned digits) {
    const Tally *tally = &layer->tally;
    Reach *reach = &layer->reach;
    Walk walk;
    walk.layer = layer;
    walk.pass = pass;
    walk.longest = LONGEST;
    if (!tally->for_each_node && tally->best != NONE) {
        const Argument *best = tally_argument(tally, tally->best);
        walk.longest = longest_rival(pass, best->difficulty, best->complexity);
    }
    if (walk.longest < SHORTEST) {
        return ALL_DIGITS;
    }
    nonet_reach_start(reach, &layer->graph,
                      (Links){pass->links.slots, pass->links.cell_rivals, digits});
    NodeSet soonest = {0};
    bool seeking = pass->chain_base && !tally->for_each_node;
    do {
        if (seeking && nonet_reach_doomed(reach, &soonest)) {
            seeking = false;
            int length = 2 * reach->rounds + 2;
            int longest =
                longest_rival(pass, nonet_chain_difficulty(pass->chain_base, length), length);
            walk.longest = longest < walk.longest ? longest : walk.longest;
        }
    } while (2 * reach->rounds < walk.longest && nonet_reach_advance(reach));

    NodeSet doomed;
    if (!nonet_reach_doomed(reach, &doomed)) {
        return 2 * reach->rounds < walk.longest ? 0 : ALL_DIGITS;
    }
    const NodeSet *removable = tally->for_each_node && pass->chain_base ? &doomed : &soonest;
    for (int start = 0; start < layer->graph.size; start++) {
        const Node *node = &layer->graph.nodes[start];
        bool on_path = node->paired & pass->links.slots && node->bits[CELL_SLOT] & digits &&
                       nonet_reach_both_ways(reach, start, &doomed);
        unsigned goals = (on_path ? CYCLES : 0) | (has_node(removable, start) ? REMOVAL : 0);
        if (goals) {
            walk_from(&walk, start, goals);
        }
        /* A chain that places a node dooms a partner of it, and is just as long. */
        bool placeable = false;
        for (unsigned slots = on_path ? node->paired & pass->links.slots : 0; slots;) {
            placeable |= has_node(removable, node->partners[take_first(&slots)]);
        }
        if (placeable) {
            walk_from(&walk, start, PLACEMENT);
        }
    }
    return ALL_DIGITS;
}

void nonet_search_simple(Layer *layer, bool for_each_node, unsigned *x_digits) {
    nonet_tally_start(&layer->tally, &layer->graph, for_each_node);
    /* The mixed pass has all the links, so when it finds nothing the others cannot. */
    if (for_each_node && !search_pass(layer, &MIXED_PASS, ALL_DIGITS)) {
        return;
    }
    *x_digits &= search_pass(layer, &X_PASS, *x_digits);
    search_pass(layer, &Y_PASS, ALL_DIGITS);
    if (!for_each_node) {
        search_pass(layer, &MIXED_PASS, ALL_DIGITS);
    }
}
