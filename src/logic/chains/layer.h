/* The memory of one chain search. A nested chain searches again under each of its assumptions, in a
 * layer of its own. */
#ifndef NONET_LOGIC_CHAINS_LAYER_H
#define NONET_LOGIC_CHAINS_LAYER_H

#include "logic/board/guide.h"
#include "logic/chains/ranking.h"
#include "logic/chains/reach.h"
#include "logic/steps/control.h"

/* Depths are summed over as many as nine branches in 16 bits. */
enum { UNREACHED = 0xDFF };

/* A cause is a constraint for a true node. For a false one it is a true node, or one of these. */
enum { FIRST_INFERENCE = 0x8000, ASSUMPTION = 0xFFFF };

/* All that follows from one assumption, up to the first contradiction. */
typedef struct chain_trace {
    uint16_t *depths; /* [literal]: the facts on one path to it, so no more than its proof has */
    uint16_t *causes; /* [literal] */
    uint16_t *offs, *ons; /* nodes, in the order found */
    int off_count, on_count;
    int clash; /* the literal whose opposite was known, which has a cause but no depth; or NONE */
    int first_inference;
    bool done;
} chain_trace;

/* Two links of a simple chain: the node of hop `from` is true, so `via` is false, so `node` is
 * true. */
typedef struct trace_hop {
    int16_t from, via, node;
    int16_t slot; /* of `via`, in which the two are partners */
} trace_hop;

/* Enough for every node of any but the strangest position; when it fills, it is emptied. */
enum { ROOM_FOR_EXITS = 4096, MOST_EXITS = MAX_RIVALS * SLOTS };

typedef enum forcing_mode { NISHIO, STATIC, DYNAMIC } forcing_mode;

enum { PATTERN_KINDS = INNER_CHAIN, LITERALS = 2 * CANDIDATES + 8 };

struct chain_layer {
    search_control *control;
    chain_layer *inner;
    link_graph graph;
    argument_ranking ranking;
    reach_table reach;
    trace_hop exits[ROOM_FOR_EXITS];

    const solution_guide *guide; /* only ever for the outer layer */
    forcing_mode forcing;
    int nesting;
    logic_board start; /* the constraints that can force a candidate; the others are emptied */
    logic_board work;  /* the same under the assumption; one with a true member is emptied */
    int scanned[PATTERN_KINDS]; /* how many false nodes each kind of pattern has looked at */
    int literal_count;          /* padded to whole vectors */
    chain_trace traces[LITERALS];
    nonet_buffer trace_room, inferences, premises, inner_facts;
    uint16_t limits[LITERALS]; /* the greatest complexity that is still of use for each literal */
    uint32_t visits[LITERALS], visit;
};

/* The layer in `*slot`, set to the board. NULL when memory runs out. */
chain_layer *nonet_layer_open(chain_layer **slot, search_control *control,
                              const logic_board *board);

/* may_continue, which also ends the search if the layer has run out of memory. */
bool nonet_layer_may_continue(chain_layer *layer, int work);

/* The searches leave their results in the ranking. `x_digits` are those that may have chains of
 * their own, and the ones that have none are struck off. */
void nonet_search_simple(chain_layer *layer, bool for_each_node, unsigned *x_digits);
void nonet_search_forcing(chain_layer *layer, bool for_each_node, forcing_mode forcing, int nesting,
                          unsigned *x_digits);

/* Forgets all traces, and then gives each on demand. The first returns false without memory. */
bool nonet_traces_start(chain_layer *layer, forcing_mode forcing, int nesting);
const chain_trace *nonet_trace(chain_layer *layer, int assumption);

/* A literal that a trace has reached. */
typedef struct chain_branch {
    const chain_trace *trace;
    int literal;
} chain_branch;

/* The complexity of an argument, or something above `limit` if it is. */
int nonet_measure_branches(chain_layer *layer, const chain_branch *branches, int count, int limit);

/* Adds the facts of an argument to the ranking. */
void nonet_record_branches(chain_layer *layer, const chain_branch *branches, int count,
                           chain_argument *argument);

/* When a trace has run dry, these add false nodes to it, and return whether they did. */
bool nonet_infer_patterns(chain_layer *layer, chain_trace *trace);
bool nonet_infer_chains(chain_layer *layer, chain_trace *trace);

/* Makes the nodes in `removals` false, unless they are, by an inference from the premises. */
void nonet_trace_infer(chain_layer *layer, chain_trace *trace, inner_inference inference,
                       const constraint_premise *premises, const uint16_t *removals,
                       int removal_count);

static inline constraint_premise premise_of(const chain_layer *layer, int constraint) {
    return (constraint_premise){constraint, layer->graph.board.constraints[constraint] &
                                                ~layer->work.constraints[constraint]};
}

#endif
