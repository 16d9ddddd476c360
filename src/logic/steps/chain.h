/* A chain as data: the facts that follow from one assumption, or from each of several. */
#ifndef NONET_LOGIC_STEPS_CHAIN_H
#define NONET_LOGIC_STEPS_CHAIN_H

#include "logic/board/board.h"

typedef enum chain_kind {
    X_CYCLE,
    Y_CYCLE,
    MIXED_CYCLE,
    X_CHAIN,
    MIXED_CHAIN,
    DOUBLE_CHAIN, /* a candidate being true, and being false, agree on something */
    CELL_CHAIN,
    UNIT_CHAIN,
    CONTRADICTION,
    CHAIN_KINDS,
} chain_kind;

static inline bool is_cycle(chain_kind kind) {
    return kind <= MIXED_CYCLE;
}

typedef enum fact_reason {
    ASSUMED,
    RIVAL_IS_ON,        /* the cause is that rival */
    LAST_OF_CONSTRAINT, /* the cause is the constraint */
    INFERRED,           /* the cause is the number of an inner_inference */
} fact_reason;

/* "This candidate is true", or false. Each branch lists its facts with causes before effects. */
typedef struct chain_fact {
    uint16_t candidate;
    bool on;
    uint8_t branch;
    fact_reason reason;
    int cause;
} chain_fact;

typedef struct chain_argument {
    chain_kind kind;
    int source; /* the constraint that it branches on, or else the candidate that it assumes */
    int target; /* the candidate that it settles, unless it is a cycle */
    bool places;
    double difficulty; /* the rating; the scale breaks ties on its rounding errors */
    int complexity;
    uint32_t sequence; /* where the scale's own search would come upon it */
    int first_fact, fact_count;
} chain_argument;

/* A constraint that a deduction leans on, and the offsets that the assumption has cost it. */
typedef struct constraint_premise {
    uint16_t constraint, lost;
} constraint_premise;

typedef enum inference_kind { LOCKED, HIDDEN_PAIR, NAKED_PAIR, X_WING, INNER_CHAIN } inference_kind;

/* A pattern or a chain that holds only under an assumption. A pattern is made of its premises. */
typedef struct inner_inference {
    inference_kind kind;
    int unit; /* where locked candidates or a naked pair eliminate */
    int first_premise, premise_count;
    uint64_t signature; /* equal for equal inner chains */
    chain_argument inner;
} inner_inference;

/* All of it belongs to the search_control, and lasts until the next chain is sought. */
typedef struct found_chain {
    chain_argument argument;
    const chain_fact *facts;
    const inner_inference *inferences;
    const constraint_premise *premises;
    const chain_fact *inner_facts; /* their own INFERRED facts have no cause */
} found_chain;

#endif
