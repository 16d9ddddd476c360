/* The chains that a nested forcing chain may use under its assumption. */
#include "logic/chains/layer.h"

static uint64_t hash_of(uint64_t value) {
    value = (value ^ value >> 31) * 0x9E3779B97F4A7C15u;
    value = (value ^ value >> 29) * 0xBF58476D1CE4E5B9u;
    return value ^ value >> 32;
}

/* Two inner chains are the same when their branches hold the same facts. */
static uint64_t signature_of(const chain_fact *facts, int count) {
    uint64_t signature = 0;
    for (const chain_fact *fact = facts; fact < facts + count; fact++) {
        signature += hash_of(1 + 2 * (fact->branch * CANDIDATES + fact->candidate) + fact->on);
    }
    return signature;
}

static int linking_constraint(int candidate, int rival) {
    int cell = cell_of(candidate);
    return cell == cell_of(rival)
               ? cell_constraint(cell)
               : unit_constraint(shared_unit(cell, cell_of(rival)), digit_of(rival));
}

/* An inner chain leans on the constraints that force its true facts, and on the one it branches on.
 * A cycle also runs backwards, so there every link counts. */
static int list_premises(const chain_layer *layer, const chain_argument *argument,
                         const chain_fact *facts, constraint_premise premises[CONSTRAINTS]) {
    bool listed[CONSTRAINTS] = {false};
    int count = 0;
    if (argument->kind == CELL_CHAIN || argument->kind == UNIT_CHAIN) {
        listed[argument->source] = true;
        premises[count++] = premise_of(layer, argument->source);
    }
    for (const chain_fact *fact = facts; fact < facts + argument->fact_count; fact++) {
        int constraint = fact->reason == LAST_OF_CONSTRAINT ? fact->cause : NONE;
        if (is_cycle(argument->kind) && fact->reason == RIVAL_IS_ON) {
            constraint = linking_constraint(fact->candidate, fact->cause);
        }
        if (constraint != NONE && !listed[constraint]) {
            listed[constraint] = true;
            premises[count++] = premise_of(layer, constraint);
        }
    }
    return count;
}

static void use_argument(chain_layer *layer, chain_trace *trace, const chain_argument *argument,
                         const uint16_t *removals, int removal_count) {
    const chain_fact *facts =
        (const chain_fact *)buffer_items(&layer->inner->ranking.facts) + argument->first_fact;
    constraint_premise premises[CONSTRAINTS];
    inner_inference inference = {.kind = INNER_CHAIN,
                                 .premise_count = list_premises(layer, argument, facts, premises),
                                 .signature = signature_of(facts, argument->fact_count),
                                 .inner = *argument};
    if (layer->control->wants_words && layer == layer->control->layer) {
        inference.inner.first_fact = (int)(layer->inner_facts.size / sizeof *facts);
        buffer_add(&layer->inner_facts, facts, argument->fact_count * sizeof *facts);
    }
    nonet_trace_infer(layer, trace, inference, premises, removals, removal_count);
}

/* The best arguments go first, and each node falls to the best one against it. */
static bool use_ranking(chain_layer *layer, chain_trace *trace) {
    chain_layer *inner = layer->inner;
    const argument_ranking *ranking = &inner->ranking;
    if (!nonet_layer_may_continue(inner, 20) || ranking->best == NONE) {
        return false;
    }
    uint16_t order[CANDIDATES];
    int count = 0;
    for (int node = 0; node < inner->graph.size; node++) {
        if (ranking->against[node] == NONE) {
            continue;
        }
        const chain_argument *own = ranking_argument(ranking, ranking->against[node]);
        int at = count++;
        for (; at > 0 && nonet_argument_precedes(
                             own, ranking_argument(ranking, ranking->against[order[at - 1]]));
             at--) {
            order[at] = order[at - 1];
        }
        order[at] = node;
    }
    int known = trace->off_count;
    for (int next = 0; next < count;) {
        int number = ranking->against[order[next]];
        uint16_t removals[CANDIDATES];
        int removal_count = 0;
        for (; next < count && ranking->against[order[next]] == number; next++) {
            removals[removal_count++] =
                node_of(&layer->graph, inner->graph.nodes[order[next]].candidate);
        }
        use_argument(layer, trace, ranking_argument(ranking, number), removals, removal_count);
    }
    return trace->off_count > known;
}

static bool infer_simple(chain_layer *layer, chain_trace *trace) {
    unsigned digits = ALL_DIGITS;
    nonet_search_simple(layer->inner, true, &digits);
    return use_ranking(layer, trace);
}

static bool infer_forcing(chain_layer *layer, chain_trace *trace, forcing_mode forcing,
                          int nesting) {
    unsigned digits = ALL_DIGITS;
    nonet_search_forcing(layer->inner, true, forcing, nesting, &digits);
    return use_ranking(layer, trace);
}

bool nonet_infer_chains(chain_layer *layer, chain_trace *trace) {
    if (layer->control->status != NONET_OK ||
        !nonet_layer_open(&layer->inner, layer->control, &layer->work)) {
        return false;
    }
    if (layer->nesting <= 3) {
        return infer_simple(layer, trace) ||
               (layer->nesting == 3 && infer_forcing(layer, trace, STATIC, 0));
    }
    return infer_forcing(layer, trace, DYNAMIC, 0) ||
           (layer->nesting == 5 && infer_forcing(layer, trace, DYNAMIC, 2));
}
