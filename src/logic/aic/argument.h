/* An alternating chain as data, or several that start from the candidates of one constraint. */
#ifndef NONET_LOGIC_AIC_ARGUMENT_H
#define NONET_LOGIC_AIC_ARGUMENT_H

#include "logic/steps/builder.h"

/* What a chain is made of, as bits. They decide its name. */
enum {
    USES_CELL = 1,  /* a cell of two candidates */
    USES_UNIT = 2,  /* a unit with two places for a digit */
    USES_GROUP = 4, /* the same, where a place is several cells of a triad */
    USES_SET = 8,   /* an almost locked set of several cells */
    USES_TURN = 16, /* a weak link between two digits of a cell */
    USES_ANY = 31,
};

/* A digit in some spots of a unit. It is true when one of them holds the digit. */
typedef struct link_end {
    stored_set spots;
    uint8_t digit;
} link_end;

/* If `from` is false, then `to` is true. */
typedef struct strong_link {
    link_end from, to;
    stored_set set; /* the spots of its cell or almost locked set, if it has one */
    uint8_t unit;
    uint8_t uses;
} strong_link;

enum { MAX_LINKS = 64 };

/* Within a branch, each link's `to` rules out the next one's `from`. */
typedef struct aic_argument {
    strong_link links[MAX_LINKS];
    int link_count;
    int stem; /* the constraint whose candidates each start a branch; NONE for one chain */
    int branch_count;
    uint8_t branch_ends[BOARD_DIGITS]; /* in `links`; a branch may be empty */
    uint16_t branch_candidates[BOARD_DIGITS];
} aic_argument;

static inline step_node node_at(const logic_board *board, const strong_link *link, link_end end) {
    return (step_node){.cells = board_cells(board, link->unit, end.spots), .digit = end.digit};
}

static inline step_node from_node(const logic_board *board, const strong_link *link) {
    return node_at(board, link, link->from);
}

static inline step_node to_node(const logic_board *board, const strong_link *link) {
    return node_at(board, link, link->to);
}

static inline bool is_same_node(step_node a, step_node b) {
    return a.digit == b.digit && same_cells(a.cells, b.cells);
}

/* The cells that cannot hold `digit` while the node is true. */
static inline cell_set ruled_out_by(const logic_board *board, step_node node, int digit) {
    if (several_cells(node.cells)) {
        return digit == node.digit ? board_common_peers(board, node.cells) : (cell_set){0};
    }
    int cell = first_cell(node.cells);
    cell_set cells = digit == node.digit ? board_peers(board, cell) : node.cells;
    int count = 0;
    const rule_link *links = board_rule_links(board, cell, &count);
    for (int i = 0; i < count; i++) {
        if (links[i].excluded[node.digit] >> digit & 1) {
            cells |= just(links[i].cell);
        }
    }
    return cells;
}

/* The rule by which one candidate rules out another, or NULL. */
static inline const rule_link *rule_between(const logic_board *board, int candidate, int other) {
    int count = 0;
    const rule_link *links = board_rule_links(board, cell_of(candidate), &count);
    for (int i = 0; i < count; i++) {
        if (links[i].cell == cell_of(other) &&
            links[i].excluded[digit_of(candidate)] >> digit_of(other) & 1) {
            return &links[i];
        }
    }
    return NULL;
}

static inline bool is_loop(const logic_board *board, const aic_argument *argument) {
    if (argument->stem != NONE) {
        return false;
    }
    step_node first = from_node(board, argument->links);
    step_node last = to_node(board, &argument->links[argument->link_count - 1]);
    return !any_cell(first.cells & ~ruled_out_by(board, last, first.digit));
}

static inline int branch_start(const aic_argument *argument, int branch) {
    return branch ? argument->branch_ends[branch - 1] : 0;
}

/* What is true at the end of a branch. */
static inline step_node branch_result(const logic_board *board, const aic_argument *argument,
                                      int branch) {
    int end = argument->branch_ends[branch];
    return end > branch_start(argument, branch) ? to_node(board, &argument->links[end - 1])
                                                : step_node_of(argument->branch_candidates[branch]);
}

static inline unsigned digits_of_set(const logic_board *board, const strong_link *link) {
    unsigned digits = 0;
    for (unsigned spots = link->set; spots;) {
        digits |= board->candidates[board_cell(board, link->unit, take_first(&spots))];
    }
    return digits;
}

#endif
