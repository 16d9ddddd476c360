/* Pairs and machines, on all lanes. */
#ifndef NONET_SOLVE_GENERAL_LANES_TABLES_H
#define NONET_SOLVE_GENERAL_LANES_TABLES_H

#include "solve/general/lanes/planes.h"

STEP vector propagate_pair(lane_boards *self, const uint16_t *cells, const pair_table *table) {
    vector holds = {0};
    for (int side = 0; side < 2; side++) {
        unions other;
        make_unions(&other, digits_of(self, cells[1 - side]));
        vector *digits = digits_of(self, cells[side]);
        EACH_DIGIT(digit) {
            digits[digit] &= union_of(
                &other, table->partners[side][digit / CHUNK_BITS][1 << digit % CHUNK_BITS]);
            holds |= digits[digit];
        }
    }
    return holds;
}

/* Walks the diagram forward through the digits that are left, and then back from its end. A digit
 * stays if it is on a whole path. */
STEP vector propagate_machine(lane_boards *self, const uint16_t *cells, const diagram_store *store,
                              diagram paths) {
    const diagram_node *nodes = ITEMS(diagram_node, store->nodes) + paths.first_node;
    const uint32_t *targets = ITEMS(uint32_t, store->targets);
    uint32_t start = paths.node_count - 1;
    vector *reached = memset(self->scratch, 0, start * sizeof *reached);
    reached[start] = self->alive;
    for (uint32_t index = start; index > 0; index--) {
        const vector *digits = digits_of(self, cells[nodes[index].layer]);
        vector here = reached[index];
        for (uint64_t labels = any_bit(here) ? nodes[index].labels : 0; labels;) {
            int label = take_bit(&labels);
            reached[targets[nodes[index].row + label]] |= here & digits[label];
        }
    }
    vector kept[DIGITS] = {0};
    for (uint32_t index = 1; index <= start; index++) {
        unsigned cell = cells[nodes[index].layer];
        vector here = reached[index];
        vector leading = {0};
        for (uint64_t labels = any_bit(here) ? nodes[index].labels : 0; labels;) {
            int label = take_bit(&labels);
            vector on_path = and3(here, digits_of(self, cell)[label],
                                  reached[targets[nodes[index].row + label]]);
            kept[label] |= on_path;
            leading |= on_path;
        }
        reached[index] = leading;
        if (index == start || nodes[index + 1].layer != nodes[index].layer) {
            keep_digits(self, cell, kept);
            memset(kept, 0, sizeof kept);
        }
    }
    return reached[start];
}

#endif
