/* Turns a deduction into a public step: its words, its picture, and what it needs to be gone. */
#ifndef NONET_LOGIC_STEPS_TELLING_H
#define NONET_LOGIC_STEPS_TELLING_H

#include "grid/format.h"
#include "logic/ladder.h"

struct step_draft {
    nonet_step step;
    nonet_candidates needs_gone; /* with any of these back, the step might not hold */
    const logic_board *board;
    found_step deduction; /* a chain in it is good only until the next is sought */
    nonet_buffer look, text, cells, units, links, eliminations;
    nonet_cell_digit placement;
};

/* Tells its deduction. Returns false when memory runs out. */
bool nonet_tell(step_draft *telling, const logic_board *board);
void nonet_telling_free(step_draft *telling);
void nonet_show_position(nonet_step *step, const logic_board *board);

step_teller nonet_tell_last_cell, nonet_tell_hidden_single, nonet_tell_naked_single;
step_teller nonet_tell_intersection, nonet_tell_naked_subset, nonet_tell_hidden_subset;
step_teller nonet_tell_fish, nonet_tell_wing, nonet_tell_exclusion;
step_teller nonet_tell_unique_loop, nonet_tell_bug, nonet_tell_chain;

/* "r1c2 and r1c3 cannot be 5, and r4c4 cannot be 6 or 7", from a set of digits for each cell. */
void nonet_write_losses(nonet_buffer *text, const uint16_t losses[CELLS]);

/* The same for all that a deduction removes, with a full stop. */
void nonet_write_removals(nonet_buffer *text, const found_step *deduction);

/* Adds to the picture. With no digits, whole cells are shown. */
void nonet_show_cells(step_draft *telling, cell_set cells, unsigned digits, nonet_role role);
void nonet_show_units(step_draft *telling, uint32_t units, nonet_role role);

/* Notes that the step relies on some digits being gone from some cells. */
void nonet_need_gone(step_draft *telling, cell_set cells, unsigned digits);

static inline cell_set cells_of(int unit) {
    return nonet_cells_at(unit, ALL_DIGITS);
}

#endif
