/* The chains that a nested forcing chain may use under its assumption. */
#include "logic/chains/layer.h"

static uint64_t scrambled(uint64_t value) {
    value = (value ^ value >> 31) * 0x9E3779B97F4A7C15u;
    value = (value ^ value >> 29) * 0xBF58476D1CE4E5B9u;
    return value ^ value >> 32;
}

/* Two inner chains are the same when their branches hold the same facts. */
static uint64_t signature_of(const chain_fact *facts, int count) {
    uint64_t signature = 0;
    for (const chain_fact *fact = facts; fact < facts + count; fact++) {
        signature += scrambled(1 + 2 * (fact->branch * CANDIDATES + fact->candidate) + fact->on);
    }
    return signature;
}

static int linking_group(int candidate, int rival) {
    int cell = cell_of(candidate);
    return cell == cell_of(rival) ? cell_group(cell)
                                  : unit_group(shared_unit(cell, cell_of(rival)), digit_of(rival));
}

/* An inner chain leans on the groups that force its true facts, and on the one it branches on. A
 * cycle also runs backwards, so there every link counts. */
static int list_premises(const chain_layer *layer, const chain_argument *argument,
                         const chain_fact *facts, group_premise premises[GROUPS]) {
    bool listed[GROUPS] = {false};
    int count = 0;
    if (argument->kind == CELL_CHAIN || argument->kind == UNIT_CHAIN) {
        listed[argument->source] = true;
        premises[count++] = premise_of(layer, argument->source);
    }
    for (const chain_fact *fact = facts; fact < facts + argument->fact_count; fact++) {
        int group = fact->reason == LAST_OF_GROUP ? fact->cause : NONE;
        if (is_cycle(argument->kind) && fact->reason == RIVAL_IS_ON) {
            group = linking_group(fact->candidate, fact->cause);
        }
        if (group != NONE && !listed[group]) {
            listed[group] = true;
            premises[count++] = premise_of(layer, group);
        }
    }
    return count;
}

static void use_argument(chain_layer *layer, chain_trace *trace, const chain_argument *argument,
                         const uint16_t *victims, int victim_count) {
    const chain_fact *facts =
        (const chain_fact *)buffer_items(&layer->inner->tally.facts) + argument->first_fact;
    group_premise premises[GROUPS];
    inner_inference inference = {.kind = INNER_CHAIN,
                                 .premise_count = list_premises(layer, argument, facts, premises),
                                 .signature = signature_of(facts, argument->fact_count),
                                 .inner = *argument};
    if (layer->effort->wants_facts && layer == layer->effort->layer) {
        inference.inner.first_fact = (int)(layer->inner_facts.size / sizeof *facts);
        buffer_add(&layer->inner_facts, facts, argument->fact_count * sizeof *facts);
    }
    nonet_trace_infer(layer, trace, inference, premises, victims, victim_count);
}

/* The best arguments go first, and each node falls to the best one against it. */
static bool use_tally(chain_layer *layer, chain_trace *trace) {
    chain_layer *inner = layer->inner;
    const trace_tally *tally = &inner->tally;
    if (!nonet_layer_may_continue(inner, 20) || tally->best == NONE) {
        return false;
    }
    uint16_t order[CANDIDATES];
    int count = 0;
    for (int node = 0; node < inner->graph.size; node++) {
        if (tally->against[node] == NONE) {
            continue;
        }
        const chain_argument *own = tally_argument(tally, tally->against[node]);
        int at = count++;
        for (; at > 0 &&
               nonet_argument_precedes(own, tally_argument(tally, tally->against[order[at - 1]]));
             at--) {
            order[at] = order[at - 1];
        }
        order[at] = node;
    }
    int known = trace->off_count;
    for (int next = 0; next < count;) {
        int number = tally->against[order[next]];
        uint16_t victims[CANDIDATES];
        int victim_count = 0;
        for (; next < count && tally->against[order[next]] == number; next++) {
            victims[victim_count++] =
                node_of(&layer->graph, inner->graph.nodes[order[next]].candidate);
        }
        use_argument(layer, trace, tally_argument(tally, number), victims, victim_count);
    }
    return trace->off_count > known;
}

static bool infer_simple(chain_layer *layer, chain_trace *trace) {
    unsigned digits = ALL_DIGITS;
    nonet_search_simple(layer->inner, true, &digits);
    return use_tally(layer, trace);
}

static bool infer_forcing(chain_layer *layer, chain_trace *trace, forcing_mode forcing, int level) {
    unsigned digits = ALL_DIGITS;
    nonet_search_forcing(layer->inner, true, forcing, level, &digits);
    return use_tally(layer, trace);
}

bool nonet_infer_chains(chain_layer *layer, chain_trace *trace) {
    if (layer->effort->status != NONET_OK ||
        !nonet_layer_open(&layer->inner, layer->effort, &layer->work)) {
        return false;
    }
    if (layer->level <= 3) {
        return infer_simple(layer, trace) ||
               (layer->level == 3 && infer_forcing(layer, trace, STATIC, 0));
    }
    return infer_forcing(layer, trace, DYNAMIC, 0) ||
           (layer->level == 5 && infer_forcing(layer, trace, DYNAMIC, 2));
}
