/* The words and the picture of an alternating chain: its conclusion, a line for each link, and the
 * whole in Eureka notation. */
#include "logic/aic/wording.h"

static void write_true(nonet_buffer *text, aic_node node) {
    nonet_format(text, "%|C is %i", &node.cells, node.digit);
}

/* "r2c4 is not 7, so it is 3", with `so` between the two halves. */
static void write_link(step_builder *builder, const strong_link *link, const char *so) {
    nonet_buffer *text = &builder->text;
    aic_node from = from_node(link);
    aic_node to = to_node(link);
    nonet_format(text, several_cells(from.cells) ? "%C are not %i%s" : "%C is not %i%s",
                 &from.cells, from.digit, so);
    if (link->uses == USES_CELL) {
        nonet_format(text, "it is %i", to.digit);
    } else if (link->uses == USES_SET) {
        cell_set set = nonet_cells_at(link->unit, link->set);
        nonet_format(text, same_cells(set, from.cells) ? "they" : "%C", &set);
        nonet_format(text, " are left with just %D, and the %i is in %|C",
                     digits_of_set(builder->board, link) & ~(1u << from.digit), to.digit,
                     &to.cells);
    } else {
        nonet_format(text, "%u has its %i in %|C", link->unit, to.digit, &to.cells);
    }
    add_char(text, '.');
}

static void write_chain(step_builder *builder, const found_step *step,
                        const aic_argument *argument) {
    nonet_buffer *text = &builder->text;
    aic_node first = from_node(argument->links);
    aic_node last = to_node(&argument->links[argument->link_count - 1]);
    if (is_loop(argument)) {
        add_string(text, " This chain closes into a loop:");
    } else if (is_same_node(first, last)) {
        if (step->placed == NONE) {
            nonet_format(text, " The digit %i is in %|C.", first.digit, &first.cells);
        }
        add_string(text, " The opposite refutes itself:");
    } else {
        add_string(text, " Either ");
        write_true(text, first);
        add_string(text,
                   several_cells(first.cells) || several_cells(last.cells) ? ", or " : " or ");
        write_true(text, last);
        add_string(text, ", and both rule that out:");
    }
    for (int i = 0; i < argument->link_count; i++) {
        add_string(text, i ? "\nThen " : "\nIf ");
        write_link(builder, &argument->links[i], i ? ", so " : ", ");
    }
    if (is_loop(argument)) {
        add_string(text, "\nThat leads back to the start. So of any two neighbours in the loop one "
                         "is true, and what they both rule out goes.");
        bool has_set = false;
        for (int i = 0; i < argument->link_count; i++) {
            has_set |= argument->links[i].uses == USES_SET;
        }
        add_string(text, has_set ? " Each set must also hold its other digits." : "");
    }
}

static void write_branches(step_builder *builder, const aic_argument *argument) {
    nonet_buffer *text = &builder->text;
    int stem = argument->stem;
    if (is_cell_constraint(stem)) {
        nonet_format(text, " That follows from each candidate of %c:", constraint_cell(stem));
    } else {
        nonet_format(text, " That follows from each place for %i in %u:", constraint_digit(stem),
                     constraint_unit(stem));
    }
    for (int branch = 0; branch < argument->branch_count; branch++) {
        int start = branch_start(argument, branch);
        add_string(text, "\nIf ");
        write_true(text, candidate_node(argument->branch_candidates[branch]));
        add_string(text, start == argument->branch_ends[branch] ? ", it follows at once." : ":");
        for (int i = start; i < argument->branch_ends[branch]; i++) {
            add_string(text, "\n  ");
            write_link(builder, &argument->links[i], ", so ");
        }
    }
}

static step_node drawn_node(const strong_link *link, link_end end) {
    unsigned set = link->uses == USES_SET ? link->set : 0;
    return (step_node){nonet_cells_at(link->unit, end.spots), nonet_cells_at(link->unit, set),
                       end.digit};
}

static void show_node(step_builder *builder, step_node node, nonet_role role) {
    nonet_show_cells(builder, node.cells, 1u << node.digit, role);
}

/* `before` is the true node that makes the link's first end false, or NULL at a chain's start. */
static void show_link(step_builder *builder, const strong_link *link, const step_node *before,
                      int branch) {
    step_node from = drawn_node(link, link->from);
    step_node to = drawn_node(link, link->to);
    if (before) {
        nonet_show_link(builder, &(node_link){*before, from, true, false, branch});
    }
    nonet_show_link(builder, &(node_link){from, to, false, true, branch});
    show_node(builder, from, before ? NONET_ROLE_OFF : NONET_ROLE_ASSUMPTION);
    show_node(builder, to, NONET_ROLE_ON);
    if (!link->set) {
        nonet_need_gone(builder, cells_of(link->unit), 1u << from.digit);
        return;
    }
    cell_set set = nonet_cells_at(link->unit, link->set);
    unsigned others = digits_of_set(builder->board, link) & ~(1u << from.digit | 1u << to.digit);
    if (others) {
        nonet_show_cells(builder, set, others, NONET_ROLE_SUPPORT);
    }
    nonet_need_gone(builder, set, ALL_DIGITS);
}

static void show_argument(step_builder *builder, const aic_argument *argument) {
    step_node reached = {0};
    for (int branch = 0; branch < argument->branch_count; branch++) {
        if (argument->stem != NONE) {
            reached = step_node_of(argument->branch_candidates[branch]);
            show_node(builder, reached, NONET_ROLE_ASSUMPTION);
        }
        for (int i = branch_start(argument, branch); i < argument->branch_ends[branch]; i++) {
            const strong_link *link = &argument->links[i];
            show_link(builder, link, any_cell(reached.cells) ? &reached : NULL, branch);
            reached = drawn_node(link, link->to);
        }
    }
    if (is_loop(argument)) {
        step_node first = drawn_node(argument->links, argument->links->from);
        nonet_show_link(builder, &(node_link){reached, first, true, false, 0});
    }
}

static void describe_where(step_builder *builder, const found_step *step,
                           const aic_argument *argument) {
    int stem = argument->stem;
    add_string(&builder->look, "Look for ");
    nonet_write_name(&builder->look, step->name);
    if (stem == NONE) {
        const strong_link *first = argument->links;
        nonet_format(&builder->look, " that starts from the digit %i in %u.", first->from.digit,
                     first->unit);
        nonet_set_targets(builder, (cell_set){0}, 1u << first->unit, 1u << first->from.digit);
    } else if (is_cell_constraint(stem)) {
        nonet_format(&builder->look, " from the candidates of %c.", constraint_cell(stem));
        nonet_set_targets(builder, just(constraint_cell(stem)), 0, 0);
        nonet_need_constraint(builder, stem);
    } else {
        int unit = constraint_unit(stem);
        nonet_format(&builder->look, " from the places for %i in %u.", constraint_digit(stem),
                     unit);
        nonet_set_targets(builder, (cell_set){0}, 1u << unit, 1u << constraint_digit(stem));
        nonet_show_units(builder, 1u << unit, NONET_ROLE_PATTERN);
        nonet_need_constraint(builder, stem);
    }
}

void nonet_describe_aic(step_builder *builder, const found_step *step) {
    aic_argument argument;
    load_pattern(step, &argument, sizeof argument);
    describe_where(builder, step, &argument);
    nonet_write_conclusion(&builder->text, step);
    if (argument.stem == NONE) {
        write_chain(builder, step, &argument);
    } else {
        write_branches(builder, &argument);
    }
    nonet_write_eureka(&builder->text, builder->board, &argument);
    show_argument(builder, &argument);
}
