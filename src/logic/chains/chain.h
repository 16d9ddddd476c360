/* A chain as data: the facts that follow from one assumption, or from each of several. */
#ifndef NONET_LOGIC_CHAINS_CHAIN_H
#define NONET_LOGIC_CHAINS_CHAIN_H

#include "logic/board.h"

typedef enum ChainKind {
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
} ChainKind;

static inline bool is_cycle(ChainKind kind) {
    return kind <= MIXED_CYCLE;
}

typedef enum Reason {
    ASSUMED,
    RIVAL_IS_ON,   /* the cause is that rival */
    LAST_OF_GROUP, /* the cause is the group */
    INFERRED,      /* the cause is the number of an Inference */
} Reason;

/* "This candidate is true", or false. Each branch lists its facts with causes before effects. */
typedef struct Fact {
    uint16_t candidate;
    bool on;
    uint8_t branch;
    Reason reason;
    int cause;
} Fact;

typedef struct Argument {
    ChainKind kind;
    int source; /* the group that it branches on, or else the candidate that it assumes */
    int target; /* the candidate that it settles, unless it is a cycle */
    bool places;
    double difficulty; /* the rating; the scale breaks ties on its rounding errors */
    int complexity;
    uint32_t sequence; /* where the scale's own search would come upon it */
    int first_fact, fact_count;
} Argument;

/* A group that a deduction leans on, and the positions that the assumption has cost it. */
typedef struct Premise {
    uint16_t group, lost;
} Premise;

typedef enum InferenceKind { LOCKED, HIDDEN_PAIR, NAKED_PAIR, X_WING, INNER_CHAIN } InferenceKind;

/* A pattern or a chain that holds only under an assumption. A pattern is made of its premises. */
typedef struct Inference {
    InferenceKind kind;
    int unit; /* where locked candidates or a naked pair eliminate */
    int first_premise, premise_count;
    uint64_t signature; /* equal for equal inner chains */
    Argument inner;
} Inference;

/* All of it belongs to the Effort, and lasts until the next chain is sought. */
typedef struct Chain {
    Argument argument;
    const Fact *facts;
    const Inference *inferences;
    const Premise *premises;
    const Fact *inner_facts; /* their own INFERRED facts have no cause */
} Chain;

typedef struct Layer Layer;

/* What long searches share: their memory, and the means to end them. */
typedef struct Effort {
    const nonet_stop *stop;
    nonet_status status; /* anything but NONET_OK ends the search */
    bool wants_facts;    /* a rating needs only the conclusion */
    int work_since_poll;
    Layer *layer; /* allocated on first need */
} Effort;

void nonet_effort_free(Effort *effort);

#endif
