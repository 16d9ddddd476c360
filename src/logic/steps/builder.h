/* Turns a found step into a public step: its words, its picture, and what it needs to be gone. */
#ifndef NONET_LOGIC_STEPS_BUILDER_H
#define NONET_LOGIC_STEPS_BUILDER_H

#include "logic/steps/found_step.h"
#include "logic/steps/text.h"

struct step_builder {
    nonet_step step;
    board_marks needs_gone; /* with any of these back, the step might not hold */
    const logic_board *board;
    stored_set candidates[BOARD_CELLS]; /* of the position that the step shows */
    found_step found;                   /* a chain in it is good only until the next is sought */
    step_text look, text;
    nonet_buffer cells, units, links, eliminations, rules;
    nonet_buffer node_links, group_links, node_cells;
    board_grid grid;
    nonet_general_position general;
    nonet_cell_digit placement;
    uint16_t target_cells[BOARD_CELLS], target_units[BOARD_UNITS];
};

/* Words and draws a step that was found on `board`. Returns false when memory runs out. */
bool nonet_build_step(step_builder *builder, const found_step *step, const logic_board *board);
void nonet_builder_free(step_builder *builder);
void nonet_show_position(step_builder *builder, const logic_board *board);

/* "r1c2 and r1c3 cannot be 5, and r4c4 cannot be 6 or 7." */
void nonet_write_removals(step_text *text, const found_step *step);

/* "r1c2 must be 5.", or what the step removes. */
void nonet_write_conclusion(step_text *text, const found_step *step);

/* A name within a sentence, without its type: "an X-wing", "a unique rectangle". */
void nonet_write_name(step_text *text, const char *name);

/* Writes `look` as "Look for an X-wing on 5 in rows 2 and 6." and sets the targets. Either set may
 * be empty. */
void nonet_write_look_for(step_builder *builder, unsigned digits, unit_set units);

/* Opens the text with what the step removes, and goes on as nonet_say does. */
void nonet_write_reason(step_builder *builder, const char *format, ...);

/* "two" for 2, up to nine. */
const char *nonet_number_word(int number);

/* Records what `look` names. Every describer calls it once. */
void nonet_set_targets(step_builder *builder, cell_set cells, unit_set units, unsigned digits);

/* Adds to the picture. With no digits, whole cells are shown. */
void nonet_show_cells(step_builder *builder, cell_set cells, unsigned digits, nonet_role role);
void nonet_show_units(step_builder *builder, unit_set units, nonet_role role);

/* Notes that the step leans on one of the puzzle's rules. */
void nonet_show_rule(step_builder *builder, int index);

/* For the general board: shows the rules of one of its clues, and gives its name until the next
 * call, such as "the cage at r1c1". */
const char *nonet_cite_clue(step_builder *builder, int index);

/* A digit in one cell or several. `als` is the almost locked set that they belong to, if any. */
typedef struct step_node {
    cell_set cells, als;
    int digit;
} step_node;

static inline step_node cell_node(int cell, int digit) {
    return (step_node){.cells = just(cell), .digit = digit};
}

static inline step_node step_node_of(int candidate) {
    return cell_node(cell_of(candidate), digit_of(candidate));
}

typedef struct node_link {
    step_node from, to;
    bool from_on, to_on;
    uint8_t branch;
} node_link;

/* The links become the step's `group_links` if any node is more than a candidate. */
void nonet_show_link(step_builder *builder, const node_link *link);

/* A chain of candidates that starts from a false one: its links are strong and weak by turns. */
void nonet_show_alternating(step_builder *builder, const step_node *nodes, int count);

/* Shows the placed digits that keep a digit out of the rest of a unit, as one would scan for it,
 * and notes that it must be gone there. */
void nonet_show_crosshatch(step_builder *builder, int unit, int digit, cell_set except);

/* Notes that the step relies on some digits being gone from some cells. */
void nonet_need_gone(step_builder *builder, cell_set cells, unsigned digits);

/* The same for all that a constraint has lost. */
void nonet_need_constraint(step_builder *builder, int constraint);

#endif
