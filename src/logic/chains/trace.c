/* Follows one assumption, in the very order of the rating scale: its proofs are the first found,
 * not the shortest, and their size is the rating. */
#include "logic/chains/layer.h"

bool nonet_traces_start(chain_layer *layer, forcing_mode forcing, int nesting) {
    const link_graph *graph = &layer->graph;
    layer->forcing = forcing;
    layer->nesting = nesting;
    layer->start = layer->work = graph->board;
    for (int constraint = 0; forcing == STATIC && constraint < CONSTRAINTS; constraint++) {
        layer->start.constraints[constraint] *=
            member_count(graph->board.constraints[constraint]) == 2;
    }
    if (forcing == NISHIO) {
        memset(layer->start.candidates, 0, sizeof layer->start.candidates);
    }
    layer->literal_count = (2 * graph->size + 7) / 8 * 8;
    for (int literal = 0; literal < 2 * graph->size; literal++) {
        layer->traces[literal].done = false;
    }
    /* Room for all of them is set aside now, so that none moves. */
    size_t each = 3 * layer->literal_count + 8;
    buffer_clear(&layer->trace_room);
    bool has_room =
        nonet_buffer_extend(&layer->trace_room, 2 * graph->size * each * sizeof(uint16_t)) != NULL;
    layer->trace_room.size = 0;
    return has_room;
}

static bool has_one_member(unsigned set) {
    return (set ^ (set - 1)) > set - 1;
}

/* These three return false at a contradiction. */
static inline bool turn_on(chain_layer *layer, chain_trace *trace, int number, int cause,
                           int depth) {
    trace->causes[on_literal(number)] = cause;
    if (trace->depths[off_literal(number)] != UNREACHED) {
        trace->clash = on_literal(number);
        return false;
    }
    trace->depths[on_literal(number)] = depth;
    trace->ons[trace->on_count++] = number;
    for (int slot = 0; slot < SLOTS; slot++) {
        layer->work.constraints[layer->graph.nodes[number].constraints[slot]] = 0;
    }
    return true;
}

/* Whether a rival is already false cannot be predicted, so the loop does not branch on it. */
static inline bool follow_on(const chain_layer *layer, chain_trace *trace, int number) {
    const graph_node *node = &layer->graph.nodes[number];
    uint16_t *depths = trace->depths;
    uint16_t *causes = trace->causes;
    unsigned depth = depths[on_literal(number)] + 1;
    int count = trace->off_count;
    for (int i = first_rival(node, layer->forcing != NISHIO); i < node->rival_count; i++) {
        int rival = node->rivals[i];
        int literal = off_literal(rival);
        if (depths[on_literal(rival)] != UNREACHED) {
            causes[literal] = number;
            trace->clash = literal;
            break;
        }
        unsigned is_new = depths[literal] == UNREACHED;
        depths[literal] ^= (UNREACHED ^ depth) & -is_new;
        causes[literal] ^= (causes[literal] ^ number) & -is_new;
        trace->offs[count] = rival;
        count += is_new;
    }
    trace->off_count = count;
    return trace->clash == NONE;
}

static inline bool follow_off(chain_layer *layer, chain_trace *trace, int number) {
    const graph_node *node = &layer->graph.nodes[number];
    uint16_t *constraints = layer->work.constraints;
    unsigned forcing = 0;
    for (int slot = 0; slot < SLOTS; slot++) {
        unsigned left = constraints[node->constraints[slot]] & ~node->bits[slot];
        constraints[node->constraints[slot]] = left;
        forcing |= (unsigned)has_one_member(left) << slot;
    }
    int first_on = trace->on_count;
    while (forcing) {
        int constraint = node->constraints[take_first(&forcing)];
        if (constraints[constraint] &&
            !turn_on(layer, trace,
                     layer->graph.members[constraint][first_of(constraints[constraint])],
                     constraint, trace->depths[off_literal(number)] + 1)) {
            return false;
        }
    }
    for (int i = first_on; i < trace->on_count; i++) {
        if (!follow_on(layer, trace, trace->ons[i])) {
            return false;
        }
    }
    return true;
}

static void follow(chain_layer *layer, chain_trace *trace, int assumption) {
    int number = literal_node(assumption);
    if (is_on(assumption)) {
        turn_on(layer, trace, number, ASSUMPTION, 1);
        follow_on(layer, trace, number);
    } else {
        trace->depths[assumption] = 1;
        trace->causes[assumption] = ASSUMPTION;
        trace->offs[trace->off_count++] = number;
    }
    int followed = 0;
    do {
        while (followed < trace->off_count) {
            if (!follow_off(layer, trace, trace->offs[followed++])) {
                return;
            }
        }
    } while (layer->nesting > 0 && (nonet_infer_patterns(layer, trace) ||
                                    (layer->nesting > 1 && nonet_infer_chains(layer, trace))));
}

const chain_trace *nonet_trace(chain_layer *layer, int assumption) {
    chain_trace *trace = &layer->traces[assumption];
    if (trace->done) {
        return trace;
    }
    int literals = layer->literal_count;
    uint16_t *room =
        (uint16_t *)((char *)buffer_items(&layer->trace_room) + layer->trace_room.size);
    uint16_t ons[CANDIDATES];
    *trace =
        (chain_trace){.depths = room,
                      .causes = room + literals,
                      .offs = room + 2 * literals,
                      .ons = ons,
                      .clash = NONE,
                      .first_inference = (int)(layer->inferences.size / sizeof(inner_inference)),
                      .done = true};
    for (int literal = 0; literal < literals; literal += 8) {
        store_sets(room + literal, (set_vector){0} + UNREACHED);
    }
    memcpy(layer->work.constraints, layer->start.constraints, sizeof layer->work.constraints);
    memset(layer->scanned, 0, sizeof layer->scanned);
    follow(layer, trace, assumption);
    trace->ons = memcpy(trace->offs + trace->off_count, ons, trace->on_count * sizeof *ons);
    layer->trace_room.size +=
        (2 * literals + (trace->off_count + trace->on_count + 7) / 8 * 8) * sizeof *room;
    return trace;
}

void nonet_trace_infer(chain_layer *layer, chain_trace *trace, inner_inference inference,
                       const constraint_premise *premises, const uint16_t *removals,
                       int removal_count) {
    int depth = 0;
    for (const constraint_premise *premise = premises; premise < premises + inference.premise_count;
         premise++) {
        for (unsigned lost = premise->lost; lost;) {
            int node = layer->graph.members[premise->constraint][take_first(&lost)];
            int own = trace->depths[off_literal(node)];
            depth = own > depth ? own : depth;
        }
    }
    bool any_new = false;
    for (int i = 0; i < removal_count; i++) {
        any_new |= trace->depths[off_literal(removals[i])] == UNREACHED;
    }
    /* What does not lean on the assumption is no part of its chain. */
    if (depth == 0 || !any_new) {
        return;
    }
    int number = (int)(layer->inferences.size / sizeof inference) - trace->first_inference;
    inference.first_premise = (int)(layer->premises.size / sizeof *premises);
    buffer_add(&layer->premises, premises, inference.premise_count * sizeof *premises);
    buffer_add(&layer->inferences, &inference, sizeof inference);
    if (buffer_failed(&layer->premises) || buffer_failed(&layer->inferences)) {
        return;
    }
    for (int i = 0; i < removal_count; i++) {
        int literal = off_literal(removals[i]);
        if (trace->depths[literal] == UNREACHED) {
            trace->depths[literal] = depth + 1;
            trace->causes[literal] = FIRST_INFERENCE + number;
            trace->offs[trace->off_count++] = removals[i];
        }
    }
}
