#include "logic/chains/tally.h"

double nonet_chain_difficulty(int base, int complexity) {
    double bonus = 0;
    int threshold = 4;
    for (bool by_half = true; complexity - 2 > threshold; by_half = !by_half) {
        bonus += 0.1;
        threshold += by_half ? threshold / 2 : threshold / 3;
    }
    return base / 10.0 + bonus;
}

bool nonet_argument_precedes(const chain_argument *first, const chain_argument *second) {
    static const uint8_t preference[CHAIN_KINDS] = {
        [DOUBLE_CHAIN] = 1, [X_CYCLE] = 2,     [X_CHAIN] = 2,
        [Y_CYCLE] = 3,      [MIXED_CYCLE] = 4, [MIXED_CHAIN] = 4,
        [CELL_CHAIN] = 5,   [UNIT_CHAIN] = 6,  [CONTRADICTION] = 7,
    };
    if (first->difficulty != second->difficulty) {
        return first->difficulty < second->difficulty;
    }
    if (first->complexity != second->complexity) {
        return first->complexity < second->complexity;
    }
    if (preference[first->kind] != preference[second->kind]) {
        return preference[first->kind] < preference[second->kind];
    }
    return first->sequence < second->sequence;
}

void nonet_tally_start(trace_tally *tally, const link_graph *graph, bool for_each_node) {
    tally->for_each_node = for_each_node;
    tally->best = NONE;
    buffer_clear(&tally->arguments);
    buffer_clear(&tally->facts);
    for (int node = 0; for_each_node && node < graph->size; node++) {
        tally->against[node] = NONE;
    }
}

static bool beats(const trace_tally *tally, const chain_argument *argument, int holder) {
    return holder == NONE || nonet_argument_precedes(argument, tally_argument(tally, holder));
}

bool nonet_tally_offer(trace_tally *tally, chain_argument argument, const uint16_t *victims,
                       int victim_count) {
    int number = (int)(tally->arguments.size / sizeof argument);
    if (!nonet_buffer_extend(&tally->arguments, sizeof argument)) {
        return false;
    }
    argument.first_fact = tally_fact_count(tally);
    *tally_argument(tally, number) = argument;
    bool kept = victim_count > 0 && beats(tally, &argument, tally->best);
    tally->best = kept ? number : tally->best;
    for (int i = 0; tally->for_each_node && i < victim_count; i++) {
        if (beats(tally, &argument, tally->against[victims[i]])) {
            tally->against[victims[i]] = number;
            kept = true;
        }
    }
    tally->arguments.size -= kept ? 0 : sizeof argument;
    return kept;
}

bool nonet_tally_offer_literal(trace_tally *tally, const link_graph *graph, chain_argument argument,
                               int literal) {
    const uint16_t number = literal_node(literal);
    const graph_node *node = &graph->nodes[number];
    argument.target = node->candidate;
    argument.places = is_on(literal);
    return argument.places ? nonet_tally_offer(tally, argument, node->rivals, node->cell_rivals)
                           : nonet_tally_offer(tally, argument, &number, 1);
}
