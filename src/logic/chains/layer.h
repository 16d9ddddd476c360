/* The memory of one chain search. A nested chain searches again under each of its assumptions, in a
 * layer of its own. */
#ifndef NONET_LOGIC_CHAINS_LAYER_H
#define NONET_LOGIC_CHAINS_LAYER_H

#include "logic/chains/reach.h"
#include "logic/chains/tally.h"

/* Depths are summed over as many as nine branches in 16 bits. */
enum { UNREACHED = 0xDFF };

/* A cause is a group for a true node. For a false one it is a true node, or one of these. */
enum { FIRST_INFERENCE = 0x8000, ASSUMPTION = 0xFFFF };

/* All that follows from one assumption, up to the first contradiction. */
typedef struct Trace {
    uint16_t *depths; /* [literal]: the facts on one path to it, so no more than its proof has */
    uint16_t *causes; /* [literal] */
    uint16_t *offs, *ons; /* nodes, in the order found */
    int off_count, on_count;
    int clash; /* the literal whose opposite was known, which has a cause but no depth; or NONE */
    int first_inference;
    bool done;
} Trace;

/* Two links of a simple chain: the node of hop `from` is true, so `via` is false, so `node` is
 * true. */
typedef struct Hop {
    int16_t from, via, node;
    int16_t slot; /* of `via`, in which the two are partners */
} Hop;

/* Enough for every node of any but the strangest position; when it fills, it is emptied. */
enum { ROOM_FOR_EXITS = 4096, MOST_EXITS = MAX_RIVALS * SLOTS };

typedef enum Forcing { NISHIO, STATIC, DYNAMIC } Forcing;

enum { PATTERN_KINDS = INNER_CHAIN, LITERALS = 2 * CANDIDATES + 8 };

struct Layer {
    Effort *effort;
    Layer *inner;
    Graph graph;
    Tally tally;
    Reach reach;
    Hop exits[ROOM_FOR_EXITS];

    Forcing forcing;
    int level;
    Board start; /* the groups that can force a candidate; the others are emptied */
    Board work;  /* the same under the assumption; a group with a true member is emptied */
    int scanned[PATTERN_KINDS]; /* how many false nodes each kind of pattern has looked at */
    int literal_count;          /* padded to whole vectors */
    Trace traces[LITERALS];
    Pool trace_room, inferences, premises, inner_facts;
    uint16_t limits[LITERALS]; /* the greatest complexity that is still of use for each literal */
    uint32_t visits[LITERALS], visit;
};

/* The layer in `*slot`, set to the board. NULL when memory runs out. */
Layer *nonet_layer_open(Layer **slot, Effort *effort, const Board *board);

/* Counts work, now and then asks whether to stop, and returns whether to go on. */
bool nonet_layer_may_continue(Layer *layer, int work);

/* The searches leave their results in the tally. `x_digits` are those that may have chains of their
 * own, and the ones that have none are struck off. */
void nonet_search_simple(Layer *layer, bool for_each_node, unsigned *x_digits);
void nonet_search_forcing(Layer *layer, bool for_each_node, Forcing forcing, int level,
                          unsigned *x_digits);

/* Lists the nodes that a cycle rules out. */
int nonet_cycle_victims(const Graph *graph, const Fact *facts, int count,
                        uint16_t victims[CANDIDATES]);

/* Forgets all traces, and then gives each on demand. The first returns false without memory. */
bool nonet_traces_start(Layer *layer, Forcing forcing, int level);
const Trace *nonet_trace(Layer *layer, int assumption);

/* A literal that a trace has reached. */
typedef struct Branch {
    const Trace *trace;
    int literal;
} Branch;

/* The complexity of an argument, or something above `limit` if it is. */
int nonet_measure_branches(Layer *layer, const Branch *branches, int count, int limit);

/* Adds the facts of an argument to the tally. */
void nonet_record_branches(Layer *layer, const Branch *branches, int count, Argument *argument);

/* When a trace has run dry, these add false nodes to it, and return whether they did. */
bool nonet_infer_patterns(Layer *layer, Trace *trace);
bool nonet_infer_chains(Layer *layer, Trace *trace);

/* Makes the victims that are not yet false so, because of an inference from the given premises. */
void nonet_trace_infer(Layer *layer, Trace *trace, Inference inference, const Premise *premises,
                       const uint16_t *victims, int victim_count);

static inline Premise premise_of(const Layer *layer, int group) {
    return (Premise){group, layer->graph.board.groups[group] & ~layer->work.groups[group]};
}

#endif
