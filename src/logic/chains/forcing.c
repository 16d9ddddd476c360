/* Forcing chains: an assumption that contradicts itself, or several that cover every case and agree
 * on something. */
#include "logic/chains/layer.h"

enum { NO_LIMIT = 0xFFFF, MAX_BRANCHES = 9 };

static int base_rating(const chain_layer *layer) {
    static const int bases[] = {[NISHIO] = 75, [STATIC] = 80, [DYNAMIC] = 85};
    return bases[layer->forcing] + 5 * layer->nesting;
}

/* After an argument is kept, nothing more complex is of use against the same nodes. */
static void lower_limits(chain_layer *layer, int literal, int complexity) {
    uint16_t *limits = layer->limits;
    const argument_ranking *ranking = &layer->ranking;
    if (!ranking->for_each_node) {
        for (int i = 0; i < layer->literal_count; i++) {
            limits[i] = complexity < NO_LIMIT ? complexity : NO_LIMIT;
        }
        return;
    }
    /* The nodes of a cell are numbered in a row. */
    const graph_node *node = &layer->graph.nodes[literal_node(literal)];
    int first = node->rivals[0] < literal_node(literal) ? node->rivals[0] : literal_node(literal);
    int end = first + node->cell_rivals + 1;
    for (int i = first; i < end; i++) {
        int own = ranking->against[i] == NONE
                      ? NO_LIMIT
                      : ranking_argument(ranking, ranking->against[i])->complexity;
        limits[off_literal(i)] = own < NO_LIMIT ? own : NO_LIMIT;
    }
    for (int i = first; i < end; i++) {
        int highest = 0;
        for (int other = first; other < end; other++) {
            int own = other == i ? 0 : limits[off_literal(other)];
            highest = own > highest ? own : highest;
        }
        limits[on_literal(i)] = highest;
    }
}

/* Where a literal comes among the conclusions of a trace: the true ones first. */
static unsigned place_in_trace(const chain_trace *trace, int literal) {
    const uint16_t *nodes = is_on(literal) ? trace->ons : trace->offs;
    unsigned place = 0;
    while (nodes[place] != literal_node(literal)) {
        place++;
    }
    return is_on(literal) ? place : CANDIDATES + place;
}

/* `argument` has its kind, its source, and in `sequence` where the source comes in the scan. */
static void offer(chain_layer *layer, chain_argument argument, const chain_branch *branches,
                  int count, int literal) {
    int limit = layer->limits[literal] == NO_LIMIT ? INT32_MAX : layer->limits[literal];
    argument.complexity = nonet_measure_branches(layer, branches, count, limit);
    if (argument.complexity > limit) {
        return;
    }
    argument.difficulty = nonet_chain_difficulty(base_rating(layer), argument.complexity);
    argument.sequence <<= 16;
    argument.sequence |= argument.kind == CONTRADICTION
                             ? is_on(literal)
                             : place_in_trace(branches[0].trace, literal);
    if (nonet_ranking_offer_literal(&layer->ranking, &layer->graph, argument, literal)) {
        lower_limits(layer, literal, argument.complexity);
    }
}

/* Finds the branches of an argument, which end at `literal` unless they end in a contradiction. */
static int list_branches(chain_layer *layer, const chain_argument *argument, int literal,
                         chain_branch branches[MAX_BRANCHES]) {
    const link_graph *graph = &layer->graph;
    if (argument->kind == CONTRADICTION) {
        const chain_trace *trace = nonet_trace(layer, literal ^ 1);
        branches[0] = (chain_branch){trace, trace->clash | 1};
        branches[1] = (chain_branch){trace, trace->clash & ~1};
        return 2;
    }
    if (argument->kind == DOUBLE_CHAIN) {
        int node = node_of(graph, argument->source);
        branches[0] = (chain_branch){nonet_trace(layer, on_literal(node)), literal};
        branches[1] = (chain_branch){nonet_trace(layer, off_literal(node)), literal};
        return 2;
    }
    int count = 0;
    for (unsigned left = graph->board.constraints[argument->source]; left;) {
        int node = graph->members[argument->source][take_first(&left)];
        branches[count++] = (chain_branch){nonet_trace(layer, on_literal(node)), literal};
    }
    return count;
}

/* Without patterns, what follows from a harmless assumption is harmless too. */
static void note_harmless(const chain_layer *layer, const chain_trace *trace,
                          bool harmless[LITERALS]) {
    for (int i = 0; layer->nesting == 0 && i < trace->on_count; i++) {
        harmless[on_literal(trace->ons[i])] = true;
    }
    for (int i = 0; layer->nesting == 0 && i < trace->off_count; i++) {
        harmless[off_literal(trace->offs[i])] = true;
    }
}

static bool seek_contradiction(chain_layer *layer, int assumption, bool harmless[LITERALS]) {
    if (harmless[assumption]) {
        return false;
    }
    const chain_trace *trace = nonet_trace(layer, assumption);
    if (trace->clash == NONE) {
        note_harmless(layer, trace, harmless);
        return false;
    }
    int node = literal_node(assumption);
    chain_argument argument = {
        .kind = CONTRADICTION, .source = layer->graph.nodes[node].candidate, .sequence = node};
    chain_branch branches[MAX_BRANCHES];
    int count = list_branches(layer, &argument, assumption ^ 1, branches);
    offer(layer, argument, branches, count, assumption ^ 1);
    return true;
}

/* Depths add up to no more than the complexity, which rules out most literals eight at a time. */
static void seek_agreement(chain_layer *layer, chain_argument argument) {
    chain_branch branches[MAX_BRANCHES];
    int count = list_branches(layer, &argument, NONE, branches);
    for (int first = 0; count > 0 && first < layer->literal_count; first += 8) {
        set_vector sum = {0};
        set_vector missed = {0};
        for (int i = 0; i < count; i++) {
            set_vector depths = load_sets(branches[i].trace->depths + first);
            sum += depths;
            missed |= (set_vector)(depths == UNREACHED);
        }
        set_vector promising = (set_vector)(sum <= load_sets(layer->limits + first)) & ~missed;
        if (!any_cell((cell_set)promising)) {
            continue;
        }
        for (unsigned lanes = passing_lanes(promising, (set_vector){0}); lanes;) {
            int literal = first + take_first(&lanes);
            for (int i = 0; i < count; i++) {
                branches[i].literal = literal;
            }
            offer(layer, argument, branches, count, literal);
        }
    }
}

/* Without patterns to help, nothing follows from the loss of a node that has no partner. */
static bool matters_when_off(const chain_layer *layer, const graph_node *node) {
    return node->paired || layer->nesting > 0;
}

static void seek_contradictions(chain_layer *layer, unsigned *x_digits) {
    unsigned digits = layer->forcing == NISHIO ? *x_digits : ALL_DIGITS;
    unsigned productive = 0;
    bool harmless[LITERALS] = {false};
    for (int number = 0; layer->guide && number < layer->graph.size; number++) {
        harmless[off_literal(number) +
                 guide_has(layer->guide, layer->graph.nodes[number].candidate)] = true;
    }
    for (int number = 0; number < layer->graph.size; number++) {
        const graph_node *node = &layer->graph.nodes[number];
        if (!(node->bits[CELL_SLOT] & digits) || !node->cell_rivals) {
            continue;
        }
        bool found = seek_contradiction(layer, on_literal(number), harmless);
        found |= matters_when_off(layer, node) &&
                 seek_contradiction(layer, off_literal(number), harmless);
        productive |= found ? node->bits[CELL_SLOT] : 0;
        if (!nonet_layer_may_continue(layer, 2 + 4 * layer->nesting)) {
            return;
        }
    }
    *x_digits = productive;
}

/* The scale meets a constraint at its first node, and static chains skip cells of two digits. */
static void seek_agreements(chain_layer *layer) {
    const link_graph *graph = &layer->graph;
    bool dynamic = layer->forcing == DYNAMIC;
    for (int number = 0; number < graph->size && may_continue(layer->control, 2); number++) {
        const graph_node *node = &graph->nodes[number];
        if (node->cell_rivals < (dynamic ? 1 : 2)) {
            continue;
        }
        if (dynamic && node->cell_rivals >= 2 && matters_when_off(layer, node)) {
            seek_agreement(layer, (chain_argument){.kind = DOUBLE_CHAIN,
                                                   .source = node->candidate,
                                                   .sequence = number});
        }
        for (int slot = 0; slot < SLOTS; slot++) {
            int constraint = node->constraints[slot];
            unsigned members = graph->board.constraints[constraint];
            if (!(members & (node->bits[slot] - 1)) && rest_of(members) &&
                (dynamic || nonet_reach_agrees(&layer->reach, graph, constraint))) {
                seek_agreement(layer,
                               (chain_argument){.kind = slot == CELL_SLOT ? CELL_CHAIN : UNIT_CHAIN,
                                                .source = constraint,
                                                .sequence = number * SLOTS + slot});
            }
        }
    }
}

static void record(chain_layer *layer, int number) {
    chain_argument *argument = number == NONE ? NULL : ranking_argument(&layer->ranking, number);
    if (argument && argument->fact_count == 0) {
        int literal = off_literal(node_of(&layer->graph, argument->target)) + argument->places;
        chain_branch branches[MAX_BRANCHES];
        int count = list_branches(layer, argument, literal, branches);
        nonet_record_branches(layer, branches, count, argument);
    }
}

void nonet_search_forcing(chain_layer *layer, bool for_each_node, forcing_mode forcing, int nesting,
                          unsigned *x_digits) {
    nonet_ranking_start(&layer->ranking, &layer->graph, for_each_node);
    if (!nonet_traces_start(layer, forcing, nesting)) {
        return;
    }
    memset(layer->limits, 0xFF, layer->literal_count * sizeof *layer->limits);
    if (forcing == STATIC) {
        nonet_reach_complete(&layer->reach, &layer->graph);
    } else {
        seek_contradictions(layer, x_digits);
    }
    if (forcing != NISHIO && nonet_layer_may_continue(layer, 50)) {
        seek_agreements(layer);
    }
    if (for_each_node) {
        for (int node = 0; node < layer->graph.size; node++) {
            record(layer, layer->ranking.against[node]);
        }
    } else if (layer->control->wants_words) {
        record(layer, layer->ranking.best);
    }
}
