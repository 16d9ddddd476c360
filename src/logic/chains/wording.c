/* The words and pictures for chains, link by link. */
#include "logic/chains/finders.h"
#include "logic/steps/builder.h"

typedef struct chain_writer {
    step_text *text;
    const found_chain *chain;
    const chain_fact *facts;
    int depth; /* 1 inside a nested chain */
} chain_writer;

static void describe_argument(chain_writer writer, const chain_argument *argument);

static void start_line(chain_writer writer, int indent) {
    nonet_say(writer.text, "\n");
    for (int i = 0; i < indent + 2 * writer.depth; i++) {
        nonet_say(writer.text, "  ");
    }
}

static void write_claim(step_text *text, int candidate, bool on) {
    nonet_say(text, on ? "%c is %i" : "%c is not %i", cell_of(candidate), digit_of(candidate));
}

static void write_pattern(step_text *text, const inner_inference *inference,
                          const constraint_premise *premises) {
    int first = premises[0].constraint;
    int last = premises[inference->premise_count - 1].constraint;
    int unit = constraint_unit(first);
    int digit = constraint_digit(first);
    if (inference->kind == LOCKED) {
        nonet_say(text, "the %i of %u must now be in %u", digit, unit, inference->unit);
    } else if (inference->kind == HIDDEN_PAIR) {
        nonet_say(text, "%D now share two cells of %u, a hidden pair",
                  1u << digit | 1u << constraint_digit(last), unit);
    } else if (inference->kind == NAKED_PAIR) {
        cell_set cells = just(constraint_cell(first)) | just(constraint_cell(last));
        nonet_say(text, "%C now share two digits, a naked pair", &cells);
    } else {
        nonet_say(text, "%i now makes an X-wing in %U", digit,
                  &(unit_set){unit_bit(unit) | unit_bit(constraint_unit(last))});
    }
}

static void describe_inferred(chain_writer writer, const chain_fact *fact,
                              const chain_fact *branch) {
    if (writer.depth > 0) {
        nonet_say(writer.text, ", by a further deduction.");
        return;
    }
    const inner_inference *inference = &writer.chain->inferences[fact->cause];
    if (inference->kind != INNER_CHAIN) {
        nonet_say(writer.text, ", as ");
        write_pattern(writer.text, inference, writer.chain->premises + inference->first_premise);
        nonet_say(writer.text, ".");
        return;
    }
    for (const chain_fact *earlier = branch; earlier < fact; earlier++) {
        if (earlier->reason == INFERRED && earlier->cause == fact->cause) {
            nonet_say(writer.text, ", by the same inner chain as for %c.",
                      cell_of(earlier->candidate));
            return;
        }
    }
    nonet_say(writer.text, ", by this inner chain:");
    writer.facts = writer.chain->inner_facts;
    writer.depth++;
    start_line(writer, 0);
    describe_argument(writer, &inference->inner);
}

static void describe_fact(chain_writer writer, const chain_fact *fact, const chain_fact *first) {
    int cell = cell_of(fact->candidate);
    start_line(writer, 1);
    write_claim(writer.text, fact->candidate, fact->on);
    if (fact->reason == INFERRED) {
        describe_inferred(writer, fact, first);
    } else if (fact->reason == RIVAL_IS_ON && cell_of(fact->cause) == cell) {
        nonet_say(writer.text, ", as it is %i.", digit_of(fact->cause));
    } else if (fact->reason == RIVAL_IS_ON) {
        nonet_say(writer.text, ", as %u has its %i in %c.", shared_unit(cell, cell_of(fact->cause)),
                  digit_of(fact->cause), cell_of(fact->cause));
    } else if (is_cell_constraint(fact->cause)) {
        nonet_say(writer.text, ", the only digit left for it.");
    } else {
        nonet_say(writer.text, ", the only place left for %i in %u.", constraint_digit(fact->cause),
                  constraint_unit(fact->cause));
    }
}

/* The two branches of a contradiction share their start, which is written once. */
static bool was_written(const chain_argument *argument, const chain_fact *first,
                        const chain_fact *fact) {
    for (; argument->kind == CONTRADICTION && first->branch < fact->branch; first++) {
        if (first->candidate == fact->candidate && first->on == fact->on) {
            return true;
        }
    }
    return false;
}

static void describe_opening(chain_writer writer, const chain_argument *argument) {
    int source = argument->source;
    const chain_fact *facts = writer.facts + argument->first_fact;
    cell_set cells = {0};
    unsigned digits = 0;
    for (const chain_fact *fact = facts; fact < facts + argument->fact_count; fact++) {
        if (fact->reason == ASSUMED) {
            cells |= just(cell_of(fact->candidate));
            digits |= 1u << digit_of(fact->candidate);
        }
    }
    if (argument->kind == CELL_CHAIN) {
        nonet_say(writer.text, "%C is %|D.", &cells, digits);
    } else if (argument->kind == UNIT_CHAIN) {
        nonet_say(writer.text, "In %u, %D goes in %|C.", constraint_unit(source), digits, &cells);
    } else {
        nonet_say(writer.text, "Either %C is %D or it is not.", &cells, digits);
    }
    start_line(writer, 0);
}

static void describe_ending(chain_writer writer, const chain_argument *argument,
                            const chain_fact *last) {
    start_line(writer, 0);
    if (is_cycle(argument->kind)) {
        nonet_say(writer.text, "The chain closes, and also runs backwards: either all of its "
                               "statements hold, or all of their opposites do.");
        return;
    }
    if (argument->kind == CONTRADICTION) {
        nonet_say(writer.text, "But %c cannot both be %i and not be %i, so ",
                  cell_of(last->candidate), digit_of(last->candidate), digit_of(last->candidate));
    } else if (argument->kind >= DOUBLE_CHAIN) {
        nonet_say(writer.text, last->branch > 1 ? "In every case, " : "Either way, ");
    } else {
        nonet_say(writer.text, "That contradicts the start, so ");
    }
    nonet_say(writer.text, argument->places ? "%c must be %i." : "%c cannot be %i.",
              cell_of(argument->target), digit_of(argument->target));
}

static void describe_argument(chain_writer writer, const chain_argument *argument) {
    const chain_fact *facts = writer.facts + argument->first_fact;
    bool has_cases = argument->kind >= DOUBLE_CHAIN && argument->kind != CONTRADICTION;
    if (has_cases) {
        describe_opening(writer, argument);
    }
    const chain_fact *case_start = facts;
    for (const chain_fact *fact = facts; fact < facts + argument->fact_count; fact++) {
        if (was_written(argument, facts, fact)) {
            continue;
        }
        if (fact->reason != ASSUMED) {
            describe_fact(writer, fact, case_start);
            continue;
        }
        if (fact > facts) {
            start_line(writer, 0);
        }
        case_start = fact;
        nonet_say(writer.text, "Suppose ");
        write_claim(writer.text, fact->candidate, fact->on);
        bool goes_on =
            fact + 1 < facts + argument->fact_count && (!has_cases || fact[1].reason != ASSUMED);
        nonet_say(writer.text, goes_on ? ". Then:" : ".");
    }
    describe_ending(writer, argument, facts + argument->fact_count - 1);
}

static nonet_cell_digit public_candidate(int candidate) {
    return (nonet_cell_digit){cell_of(candidate), digit_of(candidate) + 1};
}

static void show_link(step_builder *builder, int from, bool from_on, const chain_fact *to) {
    nonet_link link = {public_candidate(from), public_candidate(to->candidate), from_on, to->on,
                       to->branch};
    buffer_add(&builder->links, &link, sizeof link);
}

static void show_losses(step_builder *builder, int constraint, unsigned lost,
                        const chain_fact *to) {
    nonet_need_constraint(builder, constraint);
    while (lost) {
        int candidate = constraint_candidate(builder->board, constraint, take_first(&lost));
        if (!to->on || candidate != to->candidate) {
            show_link(builder, candidate, false, to);
        }
    }
}

static void show_fact(step_builder *builder, const found_chain *chain, const chain_fact *fact) {
    nonet_role role = fact->on ? NONET_ROLE_ON : NONET_ROLE_OFF;
    nonet_show_cells(builder, just(cell_of(fact->candidate)), 1u << digit_of(fact->candidate),
                     fact->reason == ASSUMED ? NONET_ROLE_ASSUMPTION : role);
    if (fact->reason == RIVAL_IS_ON) {
        show_link(builder, fact->cause, true, fact);
    } else if (fact->reason == LAST_OF_CONSTRAINT) {
        show_losses(builder, fact->cause, builder->board->constraints[fact->cause], fact);
    } else if (fact->reason == INFERRED) {
        const inner_inference *inference = &chain->inferences[fact->cause];
        const constraint_premise *premises = chain->premises + inference->first_premise;
        for (int i = 0; i < inference->premise_count; i++) {
            show_losses(builder, premises[i].constraint, premises[i].lost, fact);
        }
    }
}

static void describe_where(step_builder *builder, const chain_argument *argument) {
    int source = argument->source;
    if (argument->kind == CELL_CHAIN) {
        nonet_say(&builder->look, "Try each candidate of %c in turn.", constraint_cell(source));
        nonet_set_targets(builder, just(constraint_cell(source)), 0, 0);
        nonet_need_constraint(builder, source);
    } else if (argument->kind == UNIT_CHAIN) {
        nonet_say(&builder->look, "Try each place for %i in %u in turn.", constraint_digit(source),
                  constraint_unit(source));
        nonet_set_targets(builder, (cell_set){0}, 1u << constraint_unit(source),
                          1u << constraint_digit(source));
        nonet_show_units(builder, 1u << constraint_unit(source), NONET_ROLE_PATTERN);
        nonet_need_constraint(builder, source);
    } else {
        nonet_say(&builder->look, "Look for a chain that starts from a candidate of %c.",
                  cell_of(source));
        nonet_set_targets(builder, just(cell_of(source)), 0, 0);
    }
}

void nonet_describe_scale_chain(step_builder *builder, const found_step *step) {
    const found_chain *chain = &step->chain;
    const chain_argument *argument = &chain->argument;
    describe_where(builder, argument);
    describe_argument((chain_writer){.text = &builder->text, .chain = chain, .facts = chain->facts},
                      argument);
    if (is_cycle(argument->kind)) {
        nonet_say(&builder->text, "\nEither way, ");
        nonet_write_removals(&builder->text, step);
    }
    const chain_fact *facts = chain->facts + argument->first_fact;
    for (const chain_fact *fact = facts; fact < facts + argument->fact_count; fact++) {
        if (!was_written(argument, facts, fact)) {
            show_fact(builder, chain, fact);
        }
    }
}
