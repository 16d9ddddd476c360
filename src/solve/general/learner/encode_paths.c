/* Machines and sums in the learner's terms: both are paths through a diagram. */
#include "solve/general/learner/encoding.h"

enum { LABELS = 64 };

/* The edges into each node and those of each label are lists, linked through `edges`. */
typedef struct edge {
    literal taken;
    uint32_t next_into, next_alike; /* from 1; 0 ends a list */
} edge;

/* Exactly one path is taken. A node is on it just when one edge into it is and one out of it, and a
 * label is true just when one of its edges is. A layer is the nodes from `*top` down to `*bottom`,
 * which move on to the next. */
static void encode_layer(encoding *self, const diagram_store *store, const diagram *paths,
                         uint32_t *top, uint32_t *bottom, const literal *labels, int label_count) {
    const diagram_node *nodes = ITEMS(diagram_node, store->nodes) + paths->first_node;
    uint32_t *into = ITEMS(uint32_t, self->nodes);
    uint32_t alike[LABELS] = {0};
    uint32_t lowest = *bottom;
    for (uint32_t index = *top + 1; index-- > *bottom && !buffer_failed(&self->edges);) {
        for (uint32_t at = into[index]; at; at = ITEMS(edge, self->edges)[at - 1].next_into) {
            add_member(self, ITEMS(edge, self->edges)[at - 1].taken);
        }
        bool is_start = index + 1 == paths->node_count;
        literal on_path = is_start ? ALWAYS : end_any(self);
        for (uint64_t left = nodes[index].labels; left;) {
            int label = take_bit(&left);
            uint32_t target = ITEMS(uint32_t, store->targets)[nodes[index].row + label];
            lowest = target < lowest ? target : lowest;
            if (on_path == NEVER || labels[label] == NEVER) {
                continue;
            }
            edge added = {is_start ? labels[label] : on_path, into[target], alike[label]};
            if (!is_start && has_several(nodes[index].labels)) {
                added.taken = nonet_new_literal(self->to);
            }
            buffer_add(&self->edges, &added, sizeof added);
            into[target] = alike[label] = LENGTH(edge, self->edges);
            add_member(self, added.taken);
        }
        end_parts_of(self, on_path);
    }
    for (int label = 0; label < label_count && !buffer_failed(&self->edges); label++) {
        for (uint32_t at = alike[label]; at; at = ITEMS(edge, self->edges)[at - 1].next_alike) {
            add_member(self, ITEMS(edge, self->edges)[at - 1].taken);
        }
        end_parts_of(self, labels[label]);
    }
    *top = *bottom - 1;
    *bottom = lowest;
}

/* `labels` has the literals of each layer, or is NULL for the digits of `cells`. */
static nonet_status encode_diagram(encoding *self, const diagram_store *store, const diagram *paths,
                                   int length, const uint16_t *cells, literal (*labels)[LABELS]) {
    if (paths->node_count == 0) {
        end_exactly_one(self);
        return NONET_OK;
    }
    buffer_clear(&self->edges);
    if (!refill_zeros(&self->nodes, paths->node_count * sizeof(uint32_t))) {
        return NONET_NO_MEMORY;
    }
    uint32_t top = paths->node_count - 1;
    uint32_t bottom = top;
    for (int i = 0; i < length; i++) {
        if (nonet_learner_size(self->to) > MOST_LITERALS) {
            return NONET_LIMIT;
        }
        encode_layer(self, store, paths, &top, &bottom, labels ? labels[i] : self->holds[cells[i]],
                     labels ? LABELS : self->rules->size);
    }
    return buffer_status(&self->edges);
}

nonet_status nonet_encode_machine(encoding *self, const propagator *machine) {
    const problem *rules = self->rules;
    return encode_diagram(self, &rules->diagrams, &machine->paths, machine->count,
                          cells_from(rules, machine->first), NULL);
}

/* ---- Sums ---------------------------------------------------------------------------------- */

/* A sum as a machine, whose state is how far the terms so far lift it above its least. */
typedef struct sum_machine {
    int count, slack;
    int weights[MAX_CELLS], bases[MAX_CELLS];
    int reach[MAX_CELLS + 1]; /* the most that the terms from here on can lift it */
    uint64_t labels[MAX_CELLS];
} sum_machine;

static int add_label(const void *context, int index, int state, int label) {
    const sum_machine *sum = context;
    state += sum->weights[index] * (label - sum->bases[index]);
    return state > sum->slack || state + sum->reach[index + 1] < sum->slack ? -1 : state;
}

static void add_layer(sum_machine *sum, const literal *labels, int weight) {
    uint64_t present = 0;
    for (int label = 0; label < LABELS; label++) {
        present |= (uint64_t)(labels[label] != NEVER) << label;
    }
    sum->labels[sum->count] = present;
    sum->weights[sum->count] = weight;
    sum->bases[sum->count] = !present     ? 0
                             : weight > 0 ? __builtin_ctzll(present)
                                          : highest_bit(present);
    sum->reach[sum->count] = !present ? 0
                                      : (weight > 0 ? weight : -weight) *
                                            (highest_bit(present) - __builtin_ctzll(present));
    sum->slack -= weight * sum->bases[sum->count++];
}

nonet_status nonet_encode_sum(encoding *self, const propagator *from, const nonet_stop *stop) {
    const problem *rules = self->rules;
    literal(*labels)[LABELS] = buffer_refill(&self->labels, from->count * sizeof *labels);
    if (!labels) {
        return NONET_NO_MEMORY;
    }
    for (int i = 0; i < from->count * LABELS; i++) {
        labels[i / LABELS][i % LABELS] = NEVER;
    }
    sum_machine sum = {.slack = from->total};
    for (uint32_t index = 0; index < from->term_count; index++) {
        const term *next = ITEMS(term, rules->terms) + from->first_term + index;
        const uint16_t *cells = cells_from(rules, next->first);
        const combinations *all = &rules->sets;
        if (next->count >= 2 && rules->size <= LARGEST_COMBINED &&
            combinations_from(all, next->count, LABELS) - combinations_from(all, next->count, 0) <=
                MOST_COMBINATIONS) {
            nonet_encode_combinations(self, cells, next->count, 0, LABELS - 1, labels[sum.count]);
            add_layer(&sum, labels[sum.count], next->weight);
            continue;
        }
        for (int i = 0; i < next->count; i++) {
            memcpy(&labels[sum.count][1], self->holds[cells[i]], rules->size * sizeof(literal));
            add_layer(&sum, labels[sum.count], next->weight);
        }
    }
    for (int i = sum.count - 1; i >= 0; i--) {
        sum.reach[i] += sum.reach[i + 1];
    }
    diagram paths;
    nonet_clear_diagrams(&self->diagrams);
    nonet_status status = nonet_build_diagram(
        &self->diagrams, &(diagram_source){sum.count, sum.labels, add_label, &sum}, stop, &paths);
    return status == NONET_OK
               ? encode_diagram(self, &self->diagrams, &paths, sum.count, NULL, labels)
               : status;
}
