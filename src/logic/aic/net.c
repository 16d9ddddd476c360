/* Forcing nets: suppose a candidate, and place singles until a cell or a unit runs out. Unlike a
 * chain's link, a single may lean on several earlier ones. */
#include "logic/aic/aic.h"
#include "logic/steps/builder.h"

enum { MAX_FACTS = 64 };

/* The first fact is the assumption. Each later one is the last candidate of its constraint. */
typedef struct forcing_net {
    uint16_t facts[MAX_FACTS], constraints[MAX_FACTS];
    int fact_count;
    int emptied; /* the constraint that they leave with no candidate */
} forcing_net;

/* A constraint that is down to one candidate or none, and the facts that it took. */
typedef struct net_lead {
    uint64_t premises;
    uint16_t constraint, length;
} net_lead;

typedef struct net_search {
    uint16_t left[CONSTRAINTS];
    uint64_t premises[CONSTRAINTS]; /* of the candidates that it has lost */
    cell_set filled;
    net_lead leads[2 * CONSTRAINTS];
    int lead_count;
    forcing_net net;
} net_search;

static void lose_offset(net_search *search, int constraint, unsigned offset, uint64_t premises) {
    search->left[constraint] &= ~offset;
    premises = search->premises[constraint] |= premises;
    unsigned left = search->left[constraint];
    if (!rest_of(left)) {
        search->leads[search->lead_count++] =
            (net_lead){premises, constraint, __builtin_popcountll(premises) + (left != 0)};
    }
}

static void lose_candidate(net_search *search, int cell, int digit, uint64_t premises) {
    lose_offset(search, cell_constraint(cell), 1u << digit, premises);
    for (int kind = BOX; kind < UNIT_KINDS; kind++) {
        lose_offset(search, unit_constraint(unit_of(cell, kind), digit), spot_of(cell, kind),
                    premises);
    }
}

static void add_fact(net_search *search, int candidate, net_lead lead) {
    int cell = cell_of(candidate);
    int digit = digit_of(candidate);
    forcing_net *net = &search->net;
    uint64_t premises = lead.premises | UINT64_C(1) << net->fact_count;
    net->constraints[net->fact_count] = lead.constraint;
    net->facts[net->fact_count++] = candidate;
    search->filled |= just(cell);
    for (unsigned others = search->left[cell_constraint(cell)] & ~(1u << digit); others;) {
        lose_candidate(search, cell, take_first(&others), premises);
    }
    for (int kind = BOX; kind < UNIT_KINDS; kind++) {
        int unit = unit_of(cell, kind);
        unsigned others = search->left[unit_constraint(unit, digit)] & ~spot_of(cell, kind);
        while (others) {
            lose_candidate(search, cell_at(unit, take_first(&others)), digit, premises);
        }
    }
}

/* Drops the leads that say nothing new, and takes out the shortest of the others. */
static bool take_lead(net_search *search, const logic_board *board, net_lead *lead) {
    int kept = 0;
    int best = 0;
    for (int i = 0; i < search->lead_count; i++) {
        net_lead one = search->leads[i];
        unsigned left = search->left[one.constraint];
        bool is_outdated = one.length != __builtin_popcountll(one.premises) && !left;
        if (is_outdated ||
            (left && has_cell(search->filled, cell_of(constraint_candidate(board, one.constraint,
                                                                           first_of(left)))))) {
            continue;
        }
        search->leads[kept] = one;
        best = one.length < search->leads[best].length ? kept : best;
        kept++;
    }
    *lead = search->leads[best];
    search->lead_count = kept;
    return kept > 0;
}

static void keep_facts(forcing_net *net, uint64_t needed) {
    int kept = 0;
    for (int i = 0; i < net->fact_count; i++) {
        if (needed >> i & 1) {
            net->facts[kept] = net->facts[i];
            net->constraints[kept++] = net->constraints[i];
        }
    }
    net->fact_count = kept;
}

static bool refute(net_search *search, const logic_board *board, int candidate) {
    memcpy(search->left, board->constraints, sizeof search->left);
    memset(search->premises, 0, sizeof search->premises);
    search->filled = (cell_set){0};
    search->lead_count = search->net.fact_count = 0;
    net_lead lead = {0};
    add_fact(search, candidate, lead);
    while (take_lead(search, board, &lead) && search->net.fact_count < MAX_FACTS) {
        unsigned left = search->left[lead.constraint];
        if (!left) {
            search->net.emptied = lead.constraint;
            keep_facts(&search->net, lead.premises);
            return true;
        }
        add_fact(search, constraint_candidate(board, lead.constraint, first_of(left)), lead);
    }
    return false;
}

static bool are_rivals(int a, int b) {
    return digit_of(a) == digit_of(b) ? are_peers(cell_of(a), cell_of(b))
                                      : cell_of(a) == cell_of(b);
}

/* Draws how the facts take a constraint's candidates, all but `survivor`, which may be NONE. */
static void show_losses(step_builder *builder, const forcing_net *net, int constraint,
                        int survivor) {
    const logic_board *board = builder->board;
    uint16_t lost[9];
    int count = 0;
    for (unsigned offsets = board->constraints[constraint]; offsets;) {
        int candidate = constraint_candidate(board, constraint, take_first(&offsets));
        if (candidate == survivor) {
            continue;
        }
        int cause = 0;
        while (cause + 1 < net->fact_count && !are_rivals(net->facts[cause], candidate)) {
            cause++;
        }
        step_node loser = step_node_of(candidate);
        nonet_show_link(builder,
                        &(node_link){step_node_of(net->facts[cause]), loser, true, false, 0});
        nonet_show_cells(builder, loser.cells, 1u << loser.digit, NONET_ROLE_OFF);
        lost[count++] = candidate;
    }
    for (int i = 0; survivor != NONE && i < count; i++) {
        nonet_show_link(
            builder, &(node_link){step_node_of(lost[i]), step_node_of(survivor), false, true, 0});
    }
    nonet_need_constraint(builder, constraint);
}

static void describe_net(step_builder *builder, const found_step *step) {
    forcing_net net;
    load_pattern(step, &net, sizeof net);
    step_text *text = &builder->text;
    step_node start = step_node_of(net.facts[0]);
    nonet_say(&builder->look, "Look for a forcing net that starts from a candidate of %C.",
              &start.cells);
    nonet_set_targets(builder, start.cells, 0, 0);
    nonet_write_removals(text, step);
    if (is_cell_constraint(net.emptied)) {
        nonet_say(text, " It would leave %c no candidate:", constraint_cell(net.emptied));
        nonet_show_cells(builder, just(constraint_cell(net.emptied)), 0, NONET_ROLE_PATTERN);
    } else {
        nonet_say(text, " It would leave %u no place for %i:", constraint_unit(net.emptied),
                  constraint_digit(net.emptied));
        nonet_show_units(builder, 1u << constraint_unit(net.emptied), NONET_ROLE_PATTERN);
    }
    nonet_say(text, "\nIf %C is %i, then in turn:", &start.cells, start.digit);
    nonet_show_cells(builder, start.cells, 1u << start.digit, NONET_ROLE_ASSUMPTION);
    for (int i = 1; i < net.fact_count; i++) {
        step_node fact = step_node_of(net.facts[i]);
        if (is_cell_constraint(net.constraints[i])) {
            nonet_say(text, "\n  %C can only be %i.", &fact.cells, fact.digit);
        } else {
            nonet_say(text, "\n  %u has its %i in %C.", constraint_unit(net.constraints[i]),
                      fact.digit, &fact.cells);
        }
        nonet_show_cells(builder, fact.cells, 1u << fact.digit, NONET_ROLE_ON);
        show_losses(builder, &net, net.constraints[i], net.facts[i]);
    }
    show_losses(builder, &net, net.emptied, NONE);
}

void nonet_list_nets(step_search *search, const nonet_grid *solution, step_visitor *visit,
                     void *context) {
    begin_listing(search, visit, context);
    search->technique = &nonet_techniques[ID_DYNAMIC_FORCING_CHAIN];
    net_search nets = {0};
    for (int candidate = 0; candidate < CANDIDATES; candidate++) {
        if (is_refutable(search->board, solution, candidate) && search_goes_on(search, 10) &&
            refute(&nets, search->board, candidate)) {
            found_step *step = begin_step(search, nets.net.fact_count);
            step->name = "Forcing net";
            step->removals[step->removal_count++] = candidate;
            store_pattern(step, describe_net, &nets.net, sizeof nets.net);
            offer_step(search);
        }
    }
}
