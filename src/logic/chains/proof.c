/* Works back through a trace, from a literal to all the facts that it rests on. */
#include "logic/chains/layer.h"

typedef struct fact_ancestry {
    chain_layer *layer;
    const chain_trace *trace;
    int count;
    uint16_t literals[LITERALS];
} fact_ancestry;

static void start_visit(chain_layer *layer) {
    if (++layer->visit == 0) {
        memset(layer->visits, 0, sizeof layer->visits);
        layer->visit = 1;
    }
}

static inline void meet(fact_ancestry *ancestry, int literal) {
    chain_layer *layer = ancestry->layer;
    ancestry->literals[ancestry->count] = literal;
    ancestry->count += layer->visits[literal] != layer->visit;
    layer->visits[literal] = layer->visit;
}

static inline void meet_lost(fact_ancestry *ancestry, int group, unsigned lost, int except) {
    while (lost) {
        int node = ancestry->layer->graph.members[group][take_first(&lost)];
        meet(ancestry, node == except ? on_literal(node) : off_literal(node));
    }
}

static const inner_inference *inference_of(const fact_ancestry *ancestry, int cause) {
    const inner_inference *inferences = buffer_items(&ancestry->layer->inferences);
    return &inferences[ancestry->trace->first_inference + cause - FIRST_INFERENCE];
}

/* Lists the parents of a literal that are not yet listed, and returns its inference, if any. */
static inline const inner_inference *meet_parents(fact_ancestry *ancestry, int literal) {
    int cause = ancestry->trace->causes[literal];
    if (cause == ASSUMPTION) {
        return NULL;
    }
    if (is_on(literal)) {
        meet_lost(ancestry, cause, ancestry->layer->graph.board.groups[cause],
                  literal_node(literal));
        return NULL;
    }
    if (cause < FIRST_INFERENCE) {
        meet(ancestry, on_literal(cause));
        return NULL;
    }
    const inner_inference *inference = inference_of(ancestry, cause);
    const group_premise *premises =
        (group_premise *)buffer_items(&ancestry->layer->premises) + inference->first_premise;
    for (int i = 0; i < inference->premise_count; i++) {
        meet_lost(ancestry, premises[i].group, premises[i].lost, NONE);
    }
    return inference;
}

static void start_ancestry(fact_ancestry *ancestry, chain_layer *layer, chain_branch branch) {
    ancestry->layer = layer;
    ancestry->trace = branch.trace;
    ancestry->count = 1;
    ancestry->literals[0] = branch.literal;
    start_visit(layer);
    layer->visits[branch.literal] = layer->visit;
}

/* An inner chain counts once, however often it is used. */
static bool is_first_use(uint64_t *signatures, int *count, uint64_t signature) {
    for (int i = 0; i < *count; i++) {
        if (signatures[i] == signature) {
            return false;
        }
    }
    signatures[(*count)++] = signature;
    return true;
}

int nonet_measure_branches(chain_layer *layer, const chain_branch *branches, int count, int limit) {
    enum { MOST_INNER_CHAINS = 1024 };
    uint64_t signatures[MOST_INNER_CHAINS];
    int inner_chains = 0;
    int total = 0;
    for (int i = 0; i < count; i++) {
        total += branches[i].trace->depths[branches[i].literal] % UNREACHED;
    }
    /* Each branch in turn trades its depth for its true size. */
    for (int i = 0; i < count && total <= limit; i++) {
        total -= branches[i].trace->depths[branches[i].literal] % UNREACHED;
        fact_ancestry ancestry;
        start_ancestry(&ancestry, layer, branches[i]);
        for (int next = 0; next < ancestry.count && total + ancestry.count <= limit; next++) {
            const inner_inference *inference = meet_parents(&ancestry, ancestry.literals[next]);
            if (inference && inference->kind == INNER_CHAIN &&
                (inner_chains == MOST_INNER_CHAINS ||
                 is_first_use(signatures, &inner_chains, inference->signature))) {
                total += inference->inner.complexity;
            }
        }
        total += ancestry.count;
    }
    return total;
}

static chain_fact fact_of(const fact_ancestry *ancestry, int literal, int branch) {
    const graph_node *nodes = ancestry->layer->graph.nodes;
    int cause = ancestry->trace->causes[literal];
    chain_fact fact = {nodes[literal_node(literal)].candidate, is_on(literal), branch, ASSUMED,
                       NONE};
    if (cause == ASSUMPTION) {
        return fact;
    }
    if (fact.on) {
        fact.reason = LAST_OF_GROUP;
        fact.cause = cause;
    } else if (cause < FIRST_INFERENCE) {
        fact.reason = RIVAL_IS_ON;
        fact.cause = nodes[cause].candidate;
    } else {
        fact.reason = INFERRED;
        fact.cause = ancestry->trace->first_inference + cause - FIRST_INFERENCE;
    }
    return fact;
}

static int first_untold_parent(fact_ancestry *ancestry, int literal, const bool told[LITERALS]) {
    start_ancestry(ancestry, ancestry->layer, (chain_branch){ancestry->trace, literal});
    meet_parents(ancestry, literal);
    for (int i = 1; i < ancestry->count; i++) {
        if (!told[ancestry->literals[i]]) {
            return ancestry->literals[i];
        }
    }
    return NONE;
}

/* Tells the facts in the order found, but holds back each false one until a true one needs it. */
static void tell(fact_ancestry *ancestry, int literal, int branch, bool told[LITERALS]) {
    if (told[literal]) {
        return;
    }
    told[literal] = true;
    for (int parent; (parent = first_untold_parent(ancestry, literal, told)) != NONE;) {
        tell(ancestry, parent, branch, told);
    }
    chain_fact fact = fact_of(ancestry, literal, branch);
    buffer_add(&ancestry->layer->tally.facts, &fact, sizeof fact);
}

static void record_branch(chain_layer *layer, chain_branch branch, int number) {
    fact_ancestry ancestry = {0};
    start_ancestry(&ancestry, layer, branch);
    for (int next = 0; next < ancestry.count; next++) {
        meet_parents(&ancestry, ancestry.literals[next]);
    }
    if (!layer->effort->wants_facts) {
        chain_fact *facts =
            nonet_buffer_extend(&layer->tally.facts, ancestry.count * sizeof *facts);
        for (int i = 0; facts && i < ancestry.count; i++) {
            facts[i] = fact_of(&ancestry, ancestry.literals[i], number);
        }
        return;
    }
    bool told[LITERALS];
    memset(told, true, sizeof told);
    while (ancestry.count) {
        told[ancestry.literals[--ancestry.count]] = false;
    }
    for (int i = 0; i < branch.trace->on_count; i++) {
        tell(&ancestry, on_literal(branch.trace->ons[i]), number, told);
    }
    tell(&ancestry, branch.literal, number, told);
}

void nonet_record_branches(chain_layer *layer, const chain_branch *branches, int count,
                           chain_argument *argument) {
    argument->first_fact = tally_fact_count(&layer->tally);
    for (int i = 0; i < count; i++) {
        record_branch(layer, branches[i], i);
    }
    argument->fact_count = tally_fact_count(&layer->tally) - argument->first_fact;
}
