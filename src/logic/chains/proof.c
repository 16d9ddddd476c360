/* Works back through a trace, from a literal to all the facts that it rests on. */
#include "logic/chains/layer.h"

typedef struct proof_facts {
    chain_layer *layer;
    const chain_trace *trace;
    int count;
    uint16_t literals[LITERALS];
} proof_facts;

static void start_visit(chain_layer *layer) {
    if (++layer->visit == 0) {
        memset(layer->visits, 0, sizeof layer->visits);
        layer->visit = 1;
    }
}

static inline void add_literal(proof_facts *proof, int literal) {
    chain_layer *layer = proof->layer;
    proof->literals[proof->count] = literal;
    proof->count += layer->visits[literal] != layer->visit;
    layer->visits[literal] = layer->visit;
}

static inline void add_lost(proof_facts *proof, int constraint, unsigned lost, int except) {
    while (lost) {
        int node = proof->layer->graph.members[constraint][take_first(&lost)];
        add_literal(proof, node == except ? on_literal(node) : off_literal(node));
    }
}

static const inner_inference *inference_of(const proof_facts *proof, int cause) {
    const inner_inference *inferences = buffer_items(&proof->layer->inferences);
    return &inferences[proof->trace->first_inference + cause - FIRST_INFERENCE];
}

/* Lists the parents of a literal that are not yet listed, and returns its inference, if any. */
static inline const inner_inference *add_parents(proof_facts *proof, int literal) {
    int cause = proof->trace->causes[literal];
    if (cause == ASSUMPTION) {
        return NULL;
    }
    if (is_on(literal)) {
        add_lost(proof, cause, proof->layer->graph.board.constraints[cause], literal_node(literal));
        return NULL;
    }
    if (cause < FIRST_INFERENCE) {
        add_literal(proof, on_literal(cause));
        return NULL;
    }
    const inner_inference *inference = inference_of(proof, cause);
    const constraint_premise *premises =
        (constraint_premise *)buffer_items(&proof->layer->premises) + inference->first_premise;
    for (int i = 0; i < inference->premise_count; i++) {
        add_lost(proof, premises[i].constraint, premises[i].lost, NONE);
    }
    return inference;
}

static void start_proof(proof_facts *proof, chain_layer *layer, chain_branch branch) {
    proof->layer = layer;
    proof->trace = branch.trace;
    proof->count = 1;
    proof->literals[0] = branch.literal;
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
        proof_facts proof;
        start_proof(&proof, layer, branches[i]);
        for (int next = 0; next < proof.count && total + proof.count <= limit; next++) {
            const inner_inference *inference = add_parents(&proof, proof.literals[next]);
            if (inference && inference->kind == INNER_CHAIN &&
                (inner_chains == MOST_INNER_CHAINS ||
                 is_first_use(signatures, &inner_chains, inference->signature))) {
                total += inference->inner.complexity;
            }
        }
        total += proof.count;
    }
    return total;
}

static chain_fact fact_of(const proof_facts *proof, int literal, int branch) {
    const graph_node *nodes = proof->layer->graph.nodes;
    int cause = proof->trace->causes[literal];
    chain_fact fact = {nodes[literal_node(literal)].candidate, is_on(literal), branch, ASSUMED,
                       NONE};
    if (cause == ASSUMPTION) {
        return fact;
    }
    if (fact.on) {
        fact.reason = LAST_OF_CONSTRAINT;
        fact.cause = cause;
    } else if (cause < FIRST_INFERENCE) {
        fact.reason = RIVAL_IS_ON;
        fact.cause = nodes[cause].candidate;
    } else {
        fact.reason = INFERRED;
        fact.cause = proof->trace->first_inference + cause - FIRST_INFERENCE;
    }
    return fact;
}

static int first_unrecorded_parent(proof_facts *proof, int literal, const bool recorded[LITERALS]) {
    start_proof(proof, proof->layer, (chain_branch){proof->trace, literal});
    add_parents(proof, literal);
    for (int i = 1; i < proof->count; i++) {
        if (!recorded[proof->literals[i]]) {
            return proof->literals[i];
        }
    }
    return NONE;
}

/* Records the facts in the order found, but holds back each false one until a true one needs it. */
static void record_fact(proof_facts *proof, int literal, int branch, bool recorded[LITERALS]) {
    if (recorded[literal]) {
        return;
    }
    recorded[literal] = true;
    for (int parent; (parent = first_unrecorded_parent(proof, literal, recorded)) != NONE;) {
        record_fact(proof, parent, branch, recorded);
    }
    chain_fact fact = fact_of(proof, literal, branch);
    buffer_add(&proof->layer->ranking.facts, &fact, sizeof fact);
}

static void record_branch(chain_layer *layer, chain_branch branch, int number) {
    proof_facts proof = {0};
    start_proof(&proof, layer, branch);
    for (int next = 0; next < proof.count; next++) {
        add_parents(&proof, proof.literals[next]);
    }
    if (!layer->control->wants_words) {
        chain_fact *facts = nonet_buffer_extend(&layer->ranking.facts, proof.count * sizeof *facts);
        for (int i = 0; facts && i < proof.count; i++) {
            facts[i] = fact_of(&proof, proof.literals[i], number);
        }
        return;
    }
    bool recorded[LITERALS];
    memset(recorded, true, sizeof recorded);
    while (proof.count) {
        recorded[proof.literals[--proof.count]] = false;
    }
    for (int i = 0; i < branch.trace->on_count; i++) {
        record_fact(&proof, on_literal(branch.trace->ons[i]), number, recorded);
    }
    record_fact(&proof, branch.literal, number, recorded);
}

void nonet_record_branches(chain_layer *layer, const chain_branch *branches, int count,
                           chain_argument *argument) {
    argument->first_fact = ranking_fact_count(&layer->ranking);
    for (int i = 0; i < count; i++) {
        record_branch(layer, branches[i], i);
    }
    argument->fact_count = ranking_fact_count(&layer->ranking) - argument->first_fact;
}
