/* A puzzle's model, arranged for searching: who is whose peer, and a propagator for each constraint
 * that peers alone do not keep. */
#ifndef NONET_SOLVE_GENERAL_PROBLEM_PROBLEM_H
#define NONET_SOLVE_GENERAL_PROBLEM_PROBLEM_H

#include "rules/model.h"
#include "solve/general/problem/combinations.h"
#include "solve/general/problem/diagram.h"

/* Cells in which no digit repeats. */
typedef struct group {
    cell_bits cells;
    uint32_t first; /* in the problem's `cells` */
    int count;
} group;

/* Cells of a sum that share a weight and repeat no digit. Their digits add up to 63 at most, so the
 * sums that they can make fit a word. */
typedef struct term {
    uint32_t first;
    int count;
    int weight;
} term;

enum { CHUNK_BITS = 5, CHUNKS = MAX_SIZE / CHUNK_BITS };

/* For each cell of a pair, and each five bits of its digits: what the other cell may hold. */
typedef struct pair_table {
    pair_test *test;
    int parameter;
    bool are_peers;
    digit_set partners[2][CHUNKS][1 << CHUNK_BITS];
} pair_table;

/* In the order in which they take their turns. */
typedef enum propagator_kind {
    PROPAGATE_PAIR,
    PROPAGATE_UNIT,
    PROPAGATE_RUN,
    PROPAGATE_CAGE,
    PROPAGATE_SUM,
    PROPAGATE_MACHINE,
    PROPAGATE_CLAIMS, /* a closer look at a unit, for a puzzle that resists */
} propagator_kind;

typedef struct propagator {
    propagator_kind kind;
    int count;
    uint32_t first; /* in the problem's `cells` */
    int total;      /* of a cage or a sum */

    union {
        uint32_t table;
        struct {
            uint32_t first_term, term_count;
        };
        diagram paths;
    };
} propagator;

enum { MOST_DERIVED = 256 };

/* Starts zeroed, and keeps its memory from one puzzle to the next. */
typedef struct problem {
    int size, cell_count;
    int words; /* of a cell_bits */
    bool is_impossible;
    bool has_sums;
    bool has_only_pairs; /* and units; so no propagator looks at many cells together */
    digit_set allowed[MAX_CELLS];
    cell_bits peers[MAX_CELLS];

    nonet_buffer groups, propagators, terms, tables;
    uint32_t own_count; /* the propagators after so many are derived, and only save time */
    nonet_buffer cells; /* uint16_t */
    combinations sets;
    diagram_store diagrams;
    uint32_t most_nodes; /* of any diagram */

    /* For each cell, `watch_words` words with a bit for each propagator that has the cell. */
    nonet_buffer watchers;
    int watch_words;
} problem;

nonet_status nonet_build_problem(problem *self, const model *from, const nonet_stop *stop);
void nonet_release_problem(problem *self);

/* Adds a propagator that holds the digits, each times its cell's weight, to a total. It uses up
 * `weights`, which has one for every cell. Call nonet_finish_problem after the last. */
void nonet_add_sum(problem *self, int *weights, int total);
nonet_status nonet_finish_problem(problem *self);

static inline uint32_t propagator_count(const problem *self) {
    return LENGTH(propagator, self->propagators);
}

static inline const uint16_t *cells_from(const problem *self, uint32_t first) {
    return ITEMS(const uint16_t, self->cells) + first;
}

static inline digit_set partners_of(const pair_table *table, int side, digit_set digits) {
    digit_set partners = 0;
    for (int chunk = 0; digits; chunk++, digits >>= CHUNK_BITS) {
        partners |= table->partners[side][chunk][digits % (1 << CHUNK_BITS)];
    }
    return partners;
}

static inline int unit_total(int size) {
    return size * (size + 1) / 2;
}

#endif
