#include "logic/chains/ranking.h"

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

void nonet_ranking_start(argument_ranking *ranking, const link_graph *graph, bool for_each_node) {
    ranking->for_each_node = for_each_node;
    ranking->best = NONE;
    buffer_clear(&ranking->arguments);
    buffer_clear(&ranking->facts);
    for (int node = 0; for_each_node && node < graph->size; node++) {
        ranking->against[node] = NONE;
    }
}

static bool beats(const argument_ranking *ranking, const chain_argument *argument, int holder) {
    return holder == NONE || nonet_argument_precedes(argument, ranking_argument(ranking, holder));
}

bool nonet_ranking_offer(argument_ranking *ranking, chain_argument argument,
                         const uint16_t *removals, int removal_count) {
    int number = (int)(ranking->arguments.size / sizeof argument);
    if (!nonet_buffer_extend(&ranking->arguments, sizeof argument)) {
        return false;
    }
    argument.first_fact = ranking_fact_count(ranking);
    *ranking_argument(ranking, number) = argument;
    bool kept = removal_count > 0 && beats(ranking, &argument, ranking->best);
    ranking->best = kept ? number : ranking->best;
    for (int i = 0; ranking->for_each_node && i < removal_count; i++) {
        if (beats(ranking, &argument, ranking->against[removals[i]])) {
            ranking->against[removals[i]] = number;
            kept = true;
        }
    }
    ranking->arguments.size -= kept ? 0 : sizeof argument;
    return kept;
}

bool nonet_ranking_offer_literal(argument_ranking *ranking, const link_graph *graph,
                                 chain_argument argument, int literal) {
    const uint16_t number = literal_node(literal);
    const graph_node *node = &graph->nodes[number];
    argument.target = node->candidate;
    argument.places = is_on(literal);
    return argument.places ? nonet_ranking_offer(ranking, argument, node->rivals, node->cell_rivals)
                           : nonet_ranking_offer(ranking, argument, &number, 1);
}
