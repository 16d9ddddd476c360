/* The words and pictures for chains, link by link. */
#include "logic/steps/telling.h"

typedef struct chain_story {
    nonet_buffer *text;
    const found_chain *chain;
    const chain_fact *facts;
    int depth; /* 1 inside a nested chain */
} chain_story;

static void tell_argument(chain_story story, const chain_argument *argument);

static void start_line(chain_story story, int indent) {
    nonet_format(story.text, "\n");
    for (int i = 0; i < indent + 2 * story.depth; i++) {
        nonet_format(story.text, "  ");
    }
}

static void write_claim(nonet_buffer *text, int candidate, bool on) {
    nonet_format(text, on ? "%c is %i" : "%c is not %i", cell_of(candidate), digit_of(candidate));
}

static void write_pattern(nonet_buffer *text, const inner_inference *inference,
                          const group_premise *premises) {
    int first = premises[0].group;
    int last = premises[inference->premise_count - 1].group;
    int unit = group_unit(first);
    int digit = group_digit(first);
    if (inference->kind == LOCKED) {
        nonet_format(text, "the %i of %u must now be in %u", digit, unit, inference->unit);
    } else if (inference->kind == HIDDEN_PAIR) {
        nonet_format(text, "%D now share two cells of %u, a hidden pair",
                     1u << digit | 1u << group_digit(last), unit);
    } else if (inference->kind == NAKED_PAIR) {
        cell_set cells = just(group_cell(first)) | just(group_cell(last));
        nonet_format(text, "%C now share two digits, a naked pair", &cells);
    } else {
        nonet_format(text, "%i now makes an X-wing in %U", digit,
                     1u << unit | 1u << group_unit(last));
    }
}

static void tell_inferred(chain_story story, const chain_fact *fact, const chain_fact *branch) {
    if (story.depth > 0) {
        nonet_format(story.text, ", by a further deduction.");
        return;
    }
    const inner_inference *inference = &story.chain->inferences[fact->cause];
    if (inference->kind != INNER_CHAIN) {
        nonet_format(story.text, ", as ");
        write_pattern(story.text, inference, story.chain->premises + inference->first_premise);
        nonet_format(story.text, ".");
        return;
    }
    for (const chain_fact *earlier = branch; earlier < fact; earlier++) {
        if (earlier->reason == INFERRED && earlier->cause == fact->cause) {
            nonet_format(story.text, ", by the same inner chain as for %c.",
                         cell_of(earlier->candidate));
            return;
        }
    }
    nonet_format(story.text, ", by this inner chain:");
    story.facts = story.chain->inner_facts;
    story.depth++;
    start_line(story, 0);
    tell_argument(story, &inference->inner);
}

static void tell_fact(chain_story story, const chain_fact *fact, const chain_fact *first) {
    int cell = cell_of(fact->candidate);
    start_line(story, 1);
    write_claim(story.text, fact->candidate, fact->on);
    if (fact->reason == INFERRED) {
        tell_inferred(story, fact, first);
    } else if (fact->reason == RIVAL_IS_ON && cell_of(fact->cause) == cell) {
        nonet_format(story.text, ", as it is %i.", digit_of(fact->cause));
    } else if (fact->reason == RIVAL_IS_ON) {
        nonet_format(story.text, ", as %u has its %i in %c.",
                     shared_unit(cell, cell_of(fact->cause)), digit_of(fact->cause),
                     cell_of(fact->cause));
    } else if (is_cell_group(fact->cause)) {
        nonet_format(story.text, ", the only digit left for it.");
    } else {
        nonet_format(story.text, ", the only place left for %i in %u.", group_digit(fact->cause),
                     group_unit(fact->cause));
    }
}

/* The two branches of a contradiction share their start, which is told once. */
static bool was_told(const chain_argument *argument, const chain_fact *first,
                     const chain_fact *fact) {
    for (; argument->kind == CONTRADICTION && first->branch < fact->branch; first++) {
        if (first->candidate == fact->candidate && first->on == fact->on) {
            return true;
        }
    }
    return false;
}

static void tell_opening(chain_story story, const chain_argument *argument) {
    int source = argument->source;
    const chain_fact *facts = story.facts + argument->first_fact;
    cell_set cells = {0};
    unsigned digits = 0;
    for (const chain_fact *fact = facts; fact < facts + argument->fact_count; fact++) {
        if (fact->reason == ASSUMED) {
            cells |= just(cell_of(fact->candidate));
            digits |= 1u << digit_of(fact->candidate);
        }
    }
    if (argument->kind == CELL_CHAIN) {
        nonet_format(story.text, "%C is %|D.", &cells, digits);
    } else if (argument->kind == UNIT_CHAIN) {
        nonet_format(story.text, "In %u, %D goes in %|C.", group_unit(source), digits, &cells);
    } else {
        nonet_format(story.text, "Either %C is %D or it is not.", &cells, digits);
    }
    start_line(story, 0);
}

static void tell_ending(chain_story story, const chain_argument *argument, const chain_fact *last) {
    start_line(story, 0);
    if (is_cycle(argument->kind)) {
        nonet_format(story.text, "The chain closes, and also runs backwards: either all of its "
                                 "statements hold, or all of their opposites do.");
        return;
    }
    if (argument->kind == CONTRADICTION) {
        nonet_format(story.text, "But %c cannot both be %i and not be %i, so ",
                     cell_of(last->candidate), digit_of(last->candidate),
                     digit_of(last->candidate));
    } else if (argument->kind >= DOUBLE_CHAIN) {
        nonet_format(story.text, last->branch > 1 ? "In every case, " : "Either way, ");
    } else {
        nonet_format(story.text, "That contradicts the start, so ");
    }
    nonet_format(story.text, argument->places ? "%c must be %i." : "%c cannot be %i.",
                 cell_of(argument->target), digit_of(argument->target));
}

static void tell_argument(chain_story story, const chain_argument *argument) {
    const chain_fact *facts = story.facts + argument->first_fact;
    bool has_cases = argument->kind >= DOUBLE_CHAIN && argument->kind != CONTRADICTION;
    if (has_cases) {
        tell_opening(story, argument);
    }
    const chain_fact *case_start = facts;
    for (const chain_fact *fact = facts; fact < facts + argument->fact_count; fact++) {
        if (was_told(argument, facts, fact)) {
            continue;
        }
        if (fact->reason != ASSUMED) {
            tell_fact(story, fact, case_start);
            continue;
        }
        if (fact > facts) {
            start_line(story, 0);
        }
        case_start = fact;
        nonet_format(story.text, "Suppose ");
        write_claim(story.text, fact->candidate, fact->on);
        bool goes_on =
            fact + 1 < facts + argument->fact_count && (!has_cases || fact[1].reason != ASSUMED);
        nonet_format(story.text, goes_on ? ". Then:" : ".");
    }
    tell_ending(story, argument, facts + argument->fact_count - 1);
}

static nonet_cell_digit public_candidate(int candidate) {
    return (nonet_cell_digit){cell_of(candidate), digit_of(candidate) + 1};
}

static void show_link(step_draft *telling, int from, bool from_on, const chain_fact *to) {
    nonet_link link = {public_candidate(from), public_candidate(to->candidate), from_on, to->on,
                       to->branch};
    buffer_add(&telling->links, &link, sizeof link);
}

static void need_group(step_draft *telling, int group) {
    if (is_cell_group(group)) {
        nonet_need_gone(telling, just(group_cell(group)), ALL_DIGITS);
    } else {
        nonet_need_gone(telling, cells_of(group_unit(group)), 1u << group_digit(group));
    }
}

static void show_losses(step_draft *telling, int group, unsigned lost, const chain_fact *to) {
    need_group(telling, group);
    while (lost) {
        int candidate = group_candidate(group, take_first(&lost));
        if (!to->on || candidate != to->candidate) {
            show_link(telling, candidate, false, to);
        }
    }
}

static void show_fact(step_draft *telling, const found_chain *chain, const chain_fact *fact) {
    nonet_role role = fact->on ? NONET_ROLE_ON : NONET_ROLE_OFF;
    nonet_show_cells(telling, just(cell_of(fact->candidate)), 1u << digit_of(fact->candidate),
                     fact->reason == ASSUMED ? NONET_ROLE_ASSUMPTION : role);
    if (fact->reason == RIVAL_IS_ON) {
        show_link(telling, fact->cause, true, fact);
    } else if (fact->reason == LAST_OF_GROUP) {
        show_losses(telling, fact->cause, telling->board->groups[fact->cause], fact);
    } else if (fact->reason == INFERRED) {
        const inner_inference *inference = &chain->inferences[fact->cause];
        const group_premise *premises = chain->premises + inference->first_premise;
        for (int i = 0; i < inference->premise_count; i++) {
            show_losses(telling, premises[i].group, premises[i].lost, fact);
        }
    }
}

static void tell_where(step_draft *telling, const chain_argument *argument) {
    int source = argument->source;
    if (argument->kind == CELL_CHAIN) {
        nonet_format(&telling->look, "Try each candidate of %c in turn.", group_cell(source));
        need_group(telling, source);
    } else if (argument->kind == UNIT_CHAIN) {
        nonet_format(&telling->look, "Try each place for %i in %u in turn.", group_digit(source),
                     group_unit(source));
        nonet_show_units(telling, 1u << group_unit(source), NONET_ROLE_PATTERN);
        need_group(telling, source);
    } else {
        nonet_format(&telling->look, "Look for a chain that starts from a candidate of %c.",
                     cell_of(source));
    }
}

void nonet_tell_chain(step_draft *telling, const found_step *deduction) {
    const found_chain *chain = &deduction->chain;
    const chain_argument *argument = &chain->argument;
    tell_where(telling, argument);
    tell_argument((chain_story){.text = &telling->text, .chain = chain, .facts = chain->facts},
                  argument);
    if (is_cycle(argument->kind)) {
        nonet_format(&telling->text, "\nEither way, ");
        nonet_write_removals(&telling->text, deduction);
    }
    const chain_fact *facts = chain->facts + argument->first_fact;
    for (const chain_fact *fact = facts; fact < facts + argument->fact_count; fact++) {
        if (!was_told(argument, facts, fact)) {
            show_fact(telling, chain, fact);
        }
    }
}
