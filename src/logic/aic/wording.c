/* The words and the picture of an alternating chain: its conclusion, a line for each link, and the
 * whole in Eureka notation. */
#include "logic/aic/wording.h"

static void write_true(step_text *text, step_node node) {
    nonet_say(text, "%|C is %i", &node.cells, node.digit);
}

/* Names the rule by which a true node rules out another, if it takes one. */
static void write_rule(step_builder *builder, const char *format, step_node on, step_node off) {
#ifdef NONET_GENERAL_BOARD
    const logic_board *board = builder->board;
    int cell = first_cell(on.cells);
    int other = first_cell(off.cells);
    const rule_link *link =
        rule_between(board, candidate_of(cell, on.digit), candidate_of(other, off.digit));
    if (link && !(on.digit == off.digit && board_sees(board, cell, other))) {
        nonet_say(&builder->text, format, nonet_cite_clue(builder, link->clue));
    }
#else
    (void)builder, (void)format, (void)on, (void)off;
#endif
}

/* "r2c4 is not 7, so it is 3". `before` makes its first end false, or is NULL. */
static void write_strong_link(step_builder *builder, const strong_link *link,
                              const step_node *before) {
    const logic_board *board = builder->board;
    step_text *text = &builder->text;
    step_node from = from_node(board, link);
    step_node to = to_node(board, link);
    nonet_say(text, several_cells(from.cells) ? "%C are not %i" : "%C is not %i", &from.cells,
              from.digit);
    if (before) {
        write_rule(builder, " (by %s)", *before, from);
    }
    nonet_say(text, before ? ", so " : ", ");
    if (link->uses == USES_CELL) {
        nonet_say(text, "it is %i", to.digit);
    } else if (link->uses == USES_SET) {
        cell_set set = board_cells(board, link->unit, link->set);
        nonet_say(text, same_cells(set, from.cells) ? "they" : "%C", &set);
        nonet_say(text, " are left with just %D, and the %i is in %|C",
                  digits_of_set(board, link) & ~(1u << from.digit), to.digit, &to.cells);
    } else {
        nonet_say(text, "%u has its %i in %|C", link->unit, to.digit, &to.cells);
    }
    nonet_say(text, ".");
}

static void write_chain(step_builder *builder, const found_step *step,
                        const aic_argument *argument) {
    const logic_board *board = builder->board;
    step_text *text = &builder->text;
    step_node first = from_node(board, argument->links);
    step_node last = to_node(board, &argument->links[argument->link_count - 1]);
    if (is_loop(board, argument)) {
        nonet_say(text, " This chain closes into a loop:");
    } else if (is_same_node(first, last)) {
        if (step->placed == NONE) {
            nonet_say(text, " The digit %i is in %|C.", first.digit, &first.cells);
        }
        nonet_say(text, " The opposite refutes itself:");
    } else {
        nonet_say(text, " Either ");
        write_true(text, first);
        nonet_say(text, several_cells(first.cells) || several_cells(last.cells) ? ", or " : " or ");
        write_true(text, last);
        nonet_say(text, ", and both rule that out");
        write_rule(builder, " (the first by %s)", first, step_node_of(step->removals[0]));
        write_rule(builder, " (the second by %s)", last, step_node_of(step->removals[0]));
        nonet_say(text, ":");
    }
    for (int i = 0; i < argument->link_count; i++) {
        nonet_say(text, i ? "\nThen " : "\nIf ");
        step_node before = to_node(board, &argument->links[i ? i - 1 : 0]);
        write_strong_link(builder, &argument->links[i], i ? &before : NULL);
    }
    if (is_loop(board, argument)) {
        nonet_say(text, "\nThat leads back to the start. So of any two neighbours in the loop one "
                        "is true, and what they both rule out goes.");
        bool has_set = false;
        for (int i = 0; i < argument->link_count; i++) {
            has_set |= argument->links[i].uses == USES_SET;
        }
        nonet_say(text, has_set ? " Each set must also hold its other digits." : "");
    }
}

static void write_branches(step_builder *builder, const aic_argument *argument) {
    step_text *text = &builder->text;
    int stem = argument->stem;
    if (is_cell_constraint(stem)) {
        nonet_say(text, " That follows from each candidate of %c:", constraint_cell(stem));
    } else {
        nonet_say(text, " That follows from each place for %i in %u:", constraint_digit(stem),
                  constraint_unit(stem));
    }
    for (int branch = 0; branch < argument->branch_count; branch++) {
        int start = branch_start(argument, branch);
        nonet_say(text, "\nIf ");
        write_true(text, step_node_of(argument->branch_candidates[branch]));
        nonet_say(text, start == argument->branch_ends[branch] ? ", it follows at once." : ":");
        for (int i = start; i < argument->branch_ends[branch]; i++) {
            nonet_say(text, "\n  ");
            step_node before = i > start ? to_node(builder->board, &argument->links[i - 1])
                                         : step_node_of(argument->branch_candidates[branch]);
            write_strong_link(builder, &argument->links[i], &before);
        }
    }
}

static step_node drawn_node(const logic_board *board, const strong_link *link, link_end end) {
    unsigned set = link->uses == USES_SET ? link->set : 0;
    return (step_node){board_cells(board, link->unit, end.spots),
                       board_cells(board, link->unit, set), end.digit};
}

static void show_node(step_builder *builder, step_node node, nonet_role role) {
    nonet_show_cells(builder, node.cells, 1u << node.digit, role);
}

/* `before` is the true node that makes the link's first end false, or NULL at a chain's start. */
static void show_link(step_builder *builder, const strong_link *link, const step_node *before,
                      int branch) {
    const logic_board *board = builder->board;
    step_node from = drawn_node(board, link, link->from);
    step_node to = drawn_node(board, link, link->to);
    if (before) {
        nonet_show_link(builder, &(node_link){*before, from, true, false, branch});
    }
    nonet_show_link(builder, &(node_link){from, to, false, true, branch});
    show_node(builder, from, before ? NONET_ROLE_OFF : NONET_ROLE_ASSUMPTION);
    show_node(builder, to, NONET_ROLE_ON);
    if (!link->set) {
        nonet_need_gone(builder, board_unit(board, link->unit), 1u << from.digit);
        return;
    }
    cell_set set = board_cells(board, link->unit, link->set);
    unsigned others = digits_of_set(board, link) & ~(1u << from.digit | 1u << to.digit);
    if (others) {
        nonet_show_cells(builder, set, others, NONET_ROLE_SUPPORT);
    }
    nonet_need_gone(builder, set, ANY_DIGIT);
}

static void show_argument(step_builder *builder, const aic_argument *argument) {
    const logic_board *board = builder->board;
    step_node reached = {0};
    for (int branch = 0; branch < argument->branch_count; branch++) {
        if (argument->stem != NONE) {
            reached = step_node_of(argument->branch_candidates[branch]);
            show_node(builder, reached, NONET_ROLE_ASSUMPTION);
        }
        for (int i = branch_start(argument, branch); i < argument->branch_ends[branch]; i++) {
            const strong_link *link = &argument->links[i];
            show_link(builder, link, any_cell(reached.cells) ? &reached : NULL, branch);
            reached = drawn_node(board, link, link->to);
        }
    }
    if (is_loop(board, argument)) {
        step_node first = drawn_node(board, argument->links, argument->links->from);
        nonet_show_link(builder, &(node_link){reached, first, true, false, 0});
    }
}

static void describe_where(step_builder *builder, const found_step *step,
                           const aic_argument *argument) {
    int stem = argument->stem;
    nonet_say(&builder->look, "Look for ");
    nonet_write_name(&builder->look, step->name);
    if (stem == NONE) {
        const strong_link *first = argument->links;
        nonet_say(&builder->look, " that starts from the digit %i in %u.", first->from.digit,
                  first->unit);
        nonet_set_targets(builder, (cell_set){0}, unit_bit(first->unit), 1u << first->from.digit);
    } else if (is_cell_constraint(stem)) {
        nonet_say(&builder->look, " from the candidates of %c.", constraint_cell(stem));
        nonet_set_targets(builder, just(constraint_cell(stem)), 0, 0);
        nonet_need_constraint(builder, stem);
    } else {
        int unit = constraint_unit(stem);
        nonet_say(&builder->look, " from the places for %i in %u.", constraint_digit(stem), unit);
        nonet_set_targets(builder, (cell_set){0}, unit_bit(unit), 1u << constraint_digit(stem));
        nonet_show_units(builder, unit_bit(unit), NONET_ROLE_PATTERN);
        nonet_need_constraint(builder, stem);
    }
}

/* Cites the rules by which a loop closes, and by which its nodes or a chain's ends remove things.
 */
static void cite_rules(step_builder *builder, const found_step *step,
                       const aic_argument *argument) {
    const logic_board *board = builder->board;
    bool closes = is_loop(board, argument);
    int last = argument->link_count - 1;
    if (closes) {
        write_rule(builder, "\nThe last link is by %s.", to_node(board, &argument->links[last]),
                   from_node(board, argument->links));
    }
    for (int end = 0; end <= 2 * last + 1; end += closes ? 1 : 2 * last + 1) {
        const strong_link *link = &argument->links[end / 2];
        for (int i = 0; i < step->removal_count; i++) {
            write_rule(builder, "", node_at(board, link, end % 2 ? link->to : link->from),
                       step_node_of(step->removals[i]));
        }
    }
}

void nonet_describe_aic(step_builder *builder, const found_step *step) {
    aic_argument argument;
    load_pattern(step, &argument, sizeof argument);
    describe_where(builder, step, &argument);
    nonet_write_conclusion(&builder->text, step);
    if (argument.stem == NONE) {
        write_chain(builder, step, &argument);
        if (!IS_CLASSIC_BOARD) {
            cite_rules(builder, step, &argument);
        }
    } else {
        write_branches(builder, &argument);
    }
#ifndef NONET_GENERAL_BOARD /* The notation has one figure for a row, and no sign for a rule. */
    nonet_write_eureka(&builder->text, builder->board, &argument);
#endif
    show_argument(builder, &argument);
}
