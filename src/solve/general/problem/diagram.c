#include "solve/general/problem/diagram.h"

enum { MOST_TARGETS = 12 << 20, NONE = -1 };

void nonet_clear_diagrams(diagram_store *store) {
    buffer_clear(&store->nodes);
    buffer_clear(&store->targets);
}

void nonet_release_diagrams(diagram_store *store) {
    nonet_buffer_free(&store->nodes);
    nonet_buffer_free(&store->targets);
    nonet_buffer_free(&store->states);
    nonet_buffer_free(&store->rows);
    nonet_buffer_free(&store->table);
}

typedef struct builder {
    diagram_store *store;
    const diagram_source *source;
    int width;                      /* of a row: one more than the highest label */
    uint32_t layers[MAX_CELLS + 2]; /* where each starts among the states */
    int *table;                     /* open addressing, for one layer */
    uint32_t mask;
} builder;

static bool start_table(builder *self, size_t most_items) {
    size_t slots = 16;
    while (slots < 2 * most_items) {
        slots *= 2;
    }
    self->mask = (uint32_t)slots - 1;
    self->table = buffer_refill(&self->store->table, slots * sizeof *self->table);
    return self->table && memset(self->table, NONE, slots * sizeof *self->table);
}

static uint32_t scatter(uint32_t key) {
    return (key * 0x9E3779B1u) >> 8;
}

/* The index of a state in the layer being made, which must have room for it. */
static int index_of_state(builder *self, int state) {
    nonet_buffer *states = &self->store->states;
    for (uint32_t slot = scatter(state);; slot++) {
        int *entry = &self->table[slot & self->mask];
        if (*entry == NONE) {
            *entry = (int)LENGTH(int, *states);
            buffer_add(states, &state, sizeof state);
            return *entry;
        }
        if (buffer_failed(states) || ITEMS(int, *states)[*entry] == state) {
            return *entry;
        }
    }
}

/* Gives each state of a layer its row of successors, which make the next layer. */
static nonet_status expand_layer(builder *self, int index) {
    diagram_store *store = self->store;
    const diagram_source *source = self->source;
    uint32_t first = self->layers[index];
    size_t count = LENGTH(int, store->states) - first;
    self->layers[index + 1] = first + (uint32_t)count;
    if (LENGTH(int, store->rows) + LENGTH(int, store->targets) + count * self->width >
        MOST_TARGETS) {
        return NONET_LIMIT;
    }
    int *row = buffer_extend(&store->rows, count * self->width * sizeof *row);
    if (!row || !start_table(self, count * self->width)) {
        return NONET_NO_MEMORY;
    }
    memset(row, NONE, count * self->width * sizeof *row);
    for (size_t i = 0; i < count; i++, row += self->width) {
        int state = ITEMS(int, store->states)[first + i];
        for (uint64_t labels = source->labels[index]; labels;) {
            int label = take_bit(&labels);
            int next = source->step(source->context, index, state, label);
            row[label] = next < 0 ? NONE : index_of_state(self, next);
        }
    }
    return buffer_status(&store->states);
}

/* The node that has this row of nodes, made if the layer has none yet. */
static int node_with_row(builder *self, const diagram *built, const int *row, diagram_node made,
                         uint32_t hash) {
    diagram_store *store = self->store;
    size_t size = self->width * sizeof *row;
    for (uint32_t slot = scatter(hash);; slot++) {
        int *entry = &self->table[slot & self->mask];
        if (*entry == NONE) {
            *entry = (int)(LENGTH(diagram_node, store->nodes) - built->first_node);
            made.row = LENGTH(uint32_t, store->targets);
            buffer_add(&store->nodes, &made, sizeof made);
            buffer_add(&store->targets, row, size);
            return *entry;
        }
        if (buffer_failed(&store->nodes) || buffer_failed(&store->targets)) {
            return NONE;
        }
        const diagram_node *node = ITEMS(diagram_node, store->nodes) + built->first_node + *entry;
        if (memcmp(ITEMS(uint32_t, store->targets) + node->row, row, size) == 0) {
            return *entry;
        }
    }
}

/* Replaces each state of a layer with its node, as was done to the layer after it. */
static bool merge_layer(builder *self, int index, const diagram *built) {
    int *nodes = ITEMS(int, self->store->states);
    if (!start_table(self, self->layers[index + 1] - self->layers[index])) {
        return false;
    }
    for (uint32_t state = self->layers[index]; state < self->layers[index + 1]; state++) {
        int *row = ITEMS(int, self->store->rows) + (size_t)state * self->width;
        uint64_t labels = 0;
        uint32_t hash = 0;
        for (int label = 0; label < self->width; label++) {
            row[label] = row[label] == NONE ? NONE : nodes[row[label]];
            labels |= (uint64_t)(row[label] != NONE) << label;
            hash = hash * 31 + (uint32_t)row[label];
        }
        diagram_node made = {.labels = labels, .layer = (uint32_t)index};
        nodes[state] = labels ? node_with_row(self, built, row, made, hash) : NONE;
    }
    return !buffer_failed(&self->store->nodes) && !buffer_failed(&self->store->targets);
}

nonet_status nonet_build_diagram(diagram_store *store, const diagram_source *source,
                                 const nonet_stop *stop, diagram *built) {
    builder self = {.store = store, .source = source};
    uint64_t all_labels = 1;
    for (int index = 0; index < source->length; index++) {
        all_labels |= source->labels[index];
    }
    self.width = highest_bit(all_labels) + 1;
    buffer_clear(&store->rows);
    buffer_clear(&store->states);
    add_index(&store->states, 0);
    nonet_status status = buffer_status(&store->states);
    for (int index = 0; index < source->length && status == NONET_OK; index++) {
        status =
            index % 16 == 15 && stop_requested(stop) ? NONET_STOPPED : expand_layer(&self, index);
    }
    if (status != NONET_OK) {
        return status;
    }

    *built = (diagram){.first_node = LENGTH(diagram_node, store->nodes)};
    buffer_add(&store->nodes, &(diagram_node){0}, sizeof(diagram_node));
    uint32_t last = self.layers[source->length];
    memset(ITEMS(int, store->states) + last, 0, store->states.size - last * sizeof(int));
    for (int index = source->length - 1; index >= 0; index--) {
        if (!merge_layer(&self, index, built)) {
            return NONET_NO_MEMORY;
        }
    }
    bool has_path = ITEMS(int, store->states)[0] != NONE;
    built->node_count = has_path ? LENGTH(diagram_node, store->nodes) - built->first_node : 0;
    return buffer_status(&store->nodes);
}
