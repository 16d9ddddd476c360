/* What every rule comes down to. A rule lowers itself to these few kinds of constraint, so the
 * search knows nothing of thermometers or arrows, and a new rule needs no new search. */
#ifndef NONET_RULES_MODEL_H
#define NONET_RULES_MODEL_H

#include "rules/sudoku.h"

typedef enum constraint_kind {
    CONSTRAINT_DISTINCT, /* no digit repeats; with `size` cells, every digit is there */
    CONSTRAINT_CAGE,     /* no digit repeats, and they add up to `total` */
    CONSTRAINT_RUN,      /* no digit repeats, and in some order they are consecutive */
    CONSTRAINT_PAIR,     /* two cells take a pair of digits from a table */
    CONSTRAINT_SUM,      /* each digit times its weight adds up to `total` */
    CONSTRAINT_MACHINE,  /* a machine accepts the digits in order */
} constraint_kind;

/* Whether the two cells may hold these digits. */
typedef bool pair_test(int first, int second, int parameter);

/* What a machine knows of the line that it reads. */
typedef struct machine_line {
    int size;      /* of the puzzle */
    int length;    /* in cells */
    int parameter; /* such as a clue */
} machine_line;

enum { MACHINE_REJECTS = -1 };

/* The state after reading `digit` in the cell at `index`, or MACHINE_REJECTS. A machine starts in
 * state 0, and any state after the last cell accepts, so the last step must reject what is wrong.
 * States are any numbers from 0. The fewer that can be reached, the quicker the search. */
typedef int machine_step(const machine_line *line, int index, int state, int digit);

enum { NO_RULE = -1 };

typedef struct constraint {
    constraint_kind kind;
    int rule;       /* the index of the rule that it comes from; NO_RULE for a row, column or box */
    int count;      /* of its cells */
    uint32_t first; /* their index in the model's `cells` and `weights` */
    int total;      /* of a cage or a sum */
    int parameter;  /* of a pair or a machine */
    pair_test *test;
    machine_step *step;
} constraint;

/* Starts zeroed, and keeps its memory from one puzzle to the next. */
typedef struct model {
    int size, cell_count;
    int rule; /* that of the constraints being added */
    nonet_buffer constraints;
    nonet_buffer cells;   /* uint16_t */
    nonet_buffer weights; /* int, one beside each cell; 1 but in a sum */
    digit_set allowed[MAX_CELLS];
} model;

/* Empties it, and adds the puzzle's rows, then its columns, then its boxes. */
void nonet_start_model(model *self, const nonet_sudoku *sudoku);
void nonet_release_model(model *self);

/* Whether memory ran out while constraints were added. */
static inline bool model_failed(const model *self) {
    return buffer_failed(&self->constraints) || buffer_failed(&self->cells) ||
           buffer_failed(&self->weights);
}

static inline void model_allow(model *self, int cell, digit_set digits) {
    self->allowed[cell] &= digits;
}

/* Outside a pair, a cell may be named twice: it is not distinct from itself, and weights add. */
void nonet_model_distinct(model *self, const uint16_t *cells, int count);
void nonet_model_cage(model *self, const uint16_t *cells, int count, int total);
void nonet_model_run(model *self, const uint16_t *cells, int count);
void nonet_model_pair(model *self, int first, int second, pair_test *test, int parameter);
void nonet_model_machine(model *self, const uint16_t *cells, int count, machine_step *step,
                         int parameter);

/* Begins a sum. The terms that are added next belong to it. */
void nonet_model_sum(model *self, int total);
void nonet_model_terms(model *self, const uint16_t *cells, int count, int weight);

static inline int constraint_count(const model *self) {
    return (int)(self->constraints.size / sizeof(constraint));
}

static inline const constraint *constraint_at(const model *self, int index) {
    return (const constraint *)buffer_items(&self->constraints) + index;
}

static inline const uint16_t *constraint_cells(const model *self, const constraint *of) {
    return (const uint16_t *)buffer_items(&self->cells) + of->first;
}

static inline const int *constraint_weights(const model *self, const constraint *of) {
    return (const int *)buffer_items(&self->weights) + of->first;
}

#endif
