/* The links of a position whose solution is known, followed from every candidate at once.
 *
 * Suppose a false candidate. That makes some cells *wrong*, by ruling out their true digits. Where
 * such a digit had a partner, the partner comes on, which is another false candidate, and so on. A
 * false candidate that has a partner is a *relay*, and one relay to the next is a *hop*.
 *
 * A simple chain is two such runs from one start that end in rivals, or one that ends in a rival of
 * the start. A cycle is a run that comes back. So nothing else need be followed. */
#ifndef NONET_LOGIC_GUIDED_WEB_H
#define NONET_LOGIC_GUIDED_WEB_H

#include "logic/board/guide.h"
#include "logic/chains/passes.h"
#include "logic/steps/control.h"

/* A position that needs more is left to the searches of chains/. */
enum { WEB_NODES = 256, MOST_HOPS = 24 };

/* A set of nodes. As a start, a false node is supposed true, and a true one is supposed false. */
typedef uint64_t web_set __attribute__((vector_size(WEB_NODES / 8), aligned(16)));

typedef struct web_node {
    uint8_t cell, digit;
} web_node;

typedef struct web_relay {
    uint8_t node;
    uint8_t owners[SLOTS];  /* the cells that bring it on by being wrong, or NO_OWNER */
    uint8_t victims[SLOTS]; /* the cells that it makes wrong, or NO_VICTIM */
} web_relay;

enum { NO_OWNER = CELLS, NO_VICTIM, NO_RELAY = WEB_NODES - 1 };

struct link_web {
    const logic_board *board;
    const solution_guide *guide;
    int size;
    web_node nodes[WEB_NODES]; /* by digit, then by cell */
    int open_count;
    uint8_t open_cells[CELLS];
    uint8_t numbers[CELLS][9], true_nodes[CELLS];
    web_set falsehoods, in_cell[CELLS], in_unit[UNITS], of_digit[9];
    cell_set paired_in_cell[9], paired_in_unit[9]; /* [digit]: where it is a relay */
    web_set seen[CELLS]; /* seen_from, for the true digit of each open cell */

    /* The rest is for one pass. */
    link_kinds links;
    int relay_count, hops;
    web_relay relays[WEB_NODES];
    web_set rivals[WEB_NODES];         /* [relay]: the false ones */
    web_set wrong[NO_VICTIM + 1];      /* [cell]: the starts that make it wrong */
    web_set on[MOST_HOPS * WEB_NODES]; /* see starts_within */
};

/* Returns false if the position has too many candidates. */
bool nonet_web_load(link_web *web, const logic_board *board, const solution_guide *guide);

/* Finds the relays of a pass. Each call of the second then makes a hop, and returns whether it
 * reached anything new. */
void nonet_web_start(link_web *web, link_kinds links);
bool nonet_web_hop(link_web *web);

/* [relay]: the starts that bring it on within so many hops. */
static inline const web_set *starts_within(const link_web *web, int hops) {
    return web->on + (hops - 1) * web->relay_count;
}

static inline bool any_node(web_set set) {
    return (set[0] | set[1] | set[2] | set[3]) != 0;
}

static inline bool is_in(const web_set *set, unsigned node) {
    return (*set)[node >> 6] >> (node & 63) & 1;
}

static inline void put_in(web_set *set, unsigned node) {
    (*set)[node >> 6] |= (uint64_t)1 << (node & 63);
}

/* NONE when the set is empty. */
static inline int take_node(web_set *set) {
    for (int word = 0; word < WEB_NODES / 64; word++) {
        uint64_t bits = (*set)[word];
        if (bits) {
            (*set)[word] = bits & (bits - 1);
            return 64 * word + __builtin_ctzll(bits);
        }
    }
    return NONE;
}

static inline int web_candidate(const link_web *web, int node) {
    return candidate_of(web->nodes[node].cell, web->nodes[node].digit);
}

/* Takes the node that the scale comes to first: it goes by cell, and then by digit. */
int nonet_take_earliest(const link_web *web, web_set *set);

/* Whether a pass may go from a node to a partner in a slot. */
static inline bool is_paired(const link_web *web, web_node node, int slot) {
    unsigned members = slot == CELL_SLOT
                           ? web->board->candidates[node.cell]
                           : web->board->spots[node.digit][unit_of(node.cell, slot - 1)];
    return web->links.slots >> slot & (member_count(members) == 2);
}

/* The nodes of a digit in a cell's three units. */
static inline web_set seen_from(const link_web *web, int cell, int digit) {
    return web->of_digit[digit] &
           (web->in_unit[unit_of(cell, BOX)] | web->in_unit[unit_of(cell, ROW)] |
            web->in_unit[unit_of(cell, COLUMN)]);
}

#endif
