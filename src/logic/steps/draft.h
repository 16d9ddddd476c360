/* Turns a deduction into a public step: its words, its picture, and what it needs to be gone. */
#ifndef NONET_LOGIC_STEPS_DRAFT_H
#define NONET_LOGIC_STEPS_DRAFT_H

#include "grid/format.h"
#include "logic/catalogue.h"

struct step_draft {
    nonet_step step;
    nonet_candidates needs_gone; /* with any of these back, the step might not hold */
    const logic_board *board;
    found_step deduction; /* a chain in it is good only until the next is sought */
    nonet_buffer look, text, cells, units, links, eliminations;
    nonet_buffer node_links, group_links, node_cells;
    nonet_cell_digit placement;
    uint8_t target_cells[CELLS], target_units[UNITS];
};

/* Fills in the step from the draft's deduction. Returns false when memory runs out. */
bool nonet_describe(step_draft *draft, const logic_board *board);
void nonet_draft_free(step_draft *draft);
void nonet_show_position(nonet_step *step, const logic_board *board);

step_describer nonet_describe_last_cell, nonet_describe_hidden_single, nonet_describe_naked_single;
step_describer nonet_describe_intersection, nonet_describe_naked_subset,
    nonet_describe_hidden_subset;
step_describer nonet_describe_fish, nonet_describe_wing, nonet_describe_exclusion;
step_describer nonet_describe_unique_loop, nonet_describe_bug, nonet_describe_chain;

/* "r1c2 and r1c3 cannot be 5, and r4c4 cannot be 6 or 7", from a set of digits for each cell. */
void nonet_write_losses(nonet_buffer *text, const uint16_t losses[CELLS]);

/* The same for all that a deduction removes, with a full stop. */
void nonet_write_removals(nonet_buffer *text, const found_step *deduction);

/* Records what `look` names. Every describer calls it once. */
void nonet_set_targets(step_draft *draft, cell_set cells, uint32_t units, unsigned digits);

/* Adds to the picture. With no digits, whole cells are shown. */
void nonet_show_cells(step_draft *draft, cell_set cells, unsigned digits, nonet_role role);
void nonet_show_units(step_draft *draft, uint32_t units, nonet_role role);

/* A digit in one cell or several. `als` is the almost locked set that they belong to, if any. */
typedef struct step_node {
    cell_set cells, als;
    int digit;
} step_node;

typedef struct node_link {
    step_node from, to;
    bool from_on, to_on;
    uint8_t branch;
} node_link;

/* The links become the step's `group_links` if any node is more than a candidate. */
void nonet_show_link(step_draft *draft, const node_link *link);

/* Notes that the step relies on some digits being gone from some cells. */
void nonet_need_gone(step_draft *draft, cell_set cells, unsigned digits);

static inline cell_set cells_of(int unit) {
    return nonet_cells_at(unit, ALL_DIGITS);
}

#endif
