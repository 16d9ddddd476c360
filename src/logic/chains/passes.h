/* The scale looks for cycles and simple chains in three passes, each with its own links. */
#ifndef NONET_LOGIC_CHAINS_PASSES_H
#define NONET_LOGIC_CHAINS_PASSES_H

#include "logic/chains/ranking.h"

/* Limits on the complexity of a chain. */
enum { SHORTEST = 4, LONGEST = 2 * CANDIDATES };

typedef struct chain_pass {
    link_kinds links;
    chain_kind cycle, chain;
    int cycle_base, chain_base; /* 0 when there are no such chains */
} chain_pass;

extern const chain_pass nonet_x_pass, nonet_y_pass, nonet_mixed_pass;

/* From one start the scale takes cycles, then the chain that removes, then the one that places. */
enum { REMOVING_ORDER = 0xFFFE, PLACING_ORDER = 0xFFFF };

static inline chain_argument pass_argument(const chain_pass *pass, chain_kind kind, int complexity,
                                           int start, int order) {
    int base = is_cycle(kind) ? pass->cycle_base : pass->chain_base;
    return (chain_argument){.kind = kind,
                            .difficulty = nonet_chain_difficulty(base, complexity),
                            .complexity = complexity,
                            .sequence = (uint32_t)start << 16 | order,
                            .fact_count = complexity + is_cycle(kind)};
}

/* The longest cycle of a pass that could be preferred to an argument. Its chains rate no lower. */
int nonet_longest_useful(const chain_pass *pass, double difficulty, int complexity);

/* Lists the candidates that a cycle rules out. */
int nonet_cycle_removals(const logic_board *board, const chain_fact *facts, int count,
                         uint16_t removals[CANDIDATES]);

#endif
