/* The scale takes a shortest chain, and of those the one with the first start. The web gives the
 * lengths from all starts, so no chain need be walked. */
#include "logic/chains/finders.h"
#include "logic/guided/guided.h"
#include "logic/guided/web.h"

#include <stdlib.h>

/* The pairs of relays that share a constraint. */
typedef struct rival_pairs {
    int count;
    struct {
        uint8_t first, second;
        uint16_t slot;
    } items[WEB_NODES * SLOTS * 4 + 1];
} rival_pairs;

/* Each relay is paired with the one before it in each constraint, and then with those before that.
 */
static void list_pairs(const link_web *web, rival_pairs *pairs) {
    uint8_t latest[CONSTRAINTS];
    uint8_t earlier[WEB_NODES][SLOTS];
    memset(latest, NO_RELAY, sizeof latest);
    int count = 0;
    for (int relay = 0; relay < web->relay_count; relay++) {
        web_node node = web->nodes[web->relays[relay].node];
        for (int slot = 0; slot < SLOTS; slot++) {
            int constraint = slot == CELL_SLOT
                                 ? cell_constraint(node.cell)
                                 : unit_constraint(unit_of(node.cell, slot - 1), node.digit);
            int other = earlier[relay][slot] = latest[constraint];
            latest[constraint] = relay;
            pairs->items[count].first = relay;
            pairs->items[count].second = other;
            pairs->items[count].slot = slot;
            count += (other != NO_RELAY) & (slot != CELL_SLOT || web->links.cell_rivals);
        }
    }
    for (int i = 0; i < count; i++) {
        int other = earlier[pairs->items[i].second][pairs->items[i].slot];
        pairs->items[count] = pairs->items[i];
        pairs->items[count].second = other;
        count += other != NO_RELAY;
    }
    pairs->count = count;
}

/* The starts that bring on two rivals, one within `near` hops and the other within `far`. */
static web_set clashing(const link_web *web, const rival_pairs *pairs, int near, int far) {
    const web_set *firsts = starts_within(web, near);
    const web_set *seconds = starts_within(web, far);
    web_set starts = {0};
    for (int i = 0; i < pairs->count; i++) {
        starts |= firsts[pairs->items[i].first] & seconds[pairs->items[i].second];
    }
    return starts;
}

static web_set clashing_within(const link_web *web, const rival_pairs *pairs, int hops) {
    web_set starts = {0};
    for (int near = 1; near < hops; near++) {
        starts |= clashing(web, pairs, near, hops - near);
    }
    return starts;
}

/* The starts that bring on a rival of their own. */
static web_set returning(const link_web *web) {
    const web_set *on = starts_within(web, web->hops);
    web_set starts = {0};
    for (int relay = 0; relay < web->relay_count; relay++) {
        starts |= on[relay] & web->rivals[relay];
    }
    return starts;
}

bool nonet_prefer_chain(chain_choice *choice, chain_argument argument) {
    if (choice->any && !nonet_argument_precedes(&argument, &choice->argument)) {
        return false;
    }
    choice->any = true;
    choice->argument = argument;
    choice->found->variant = argument.kind;
    choice->found->rating = argument_rating(&argument);
    choice->found->placed = NONE;
    choice->found->removal_count = 0;
    return true;
}

/* A chain that places its start has a hop more than one of the same complexity that removes it. */
static void offer_chain(const link_web *web, const rival_pairs *pairs, web_set refuted,
                        chain_choice *choice) {
    web_set starts = refuted | (clashing_within(web, pairs, web->hops + 1) & ~web->falsehoods);
    int start = nonet_take_earliest(web, &starts);
    bool places = !is_in(&web->falsehoods, start);
    if (!nonet_prefer_chain(choice, pass_argument(choice->pass, choice->pass->chain,
                                                  2 * web->hops + 2, web_candidate(web, start),
                                                  places ? PLACING_ORDER : REMOVING_ORDER))) {
        return;
    }
    if (places) {
        choice->found->placed = web_candidate(web, start);
    } else {
        choice->found->removals[choice->found->removal_count++] = web_candidate(web, start);
    }
}

static int longest_useful(const chain_choice *choice) {
    const chain_argument *best = &choice->argument;
    return choice->any ? nonet_longest_useful(choice->pass, best->difficulty, best->complexity)
                       : LONGEST;
}

typedef enum pass_outcome { SEARCHED, HAS_NOTHING, TOO_LONG } pass_outcome;

static pass_outcome search_pass(link_web *web, const chain_pass *pass, unsigned digits,
                                chain_choice *choice) {
    choice->pass = pass;
    int longest = longest_useful(choice);
    if (longest < SHORTEST) {
        return SEARCHED;
    }
    nonet_web_start(web, (link_kinds){pass->links.slots, pass->links.cell_rivals, digits});
    bool seeking = pass->chain_base != 0;
    rival_pairs pairs;
    if (seeking) {
        list_pairs(web, &pairs);
    }
    bool any_clash = false;
    for (bool growing = true; 2 * web->hops < longest && (growing || (seeking && any_clash));) {
        if (web->hops == MOST_HOPS) {
            return TOO_LONG;
        }
        growing = nonet_web_hop(web);
        if (!seeking) {
            continue;
        }
        /* Most often no two runs clash yet, however their hops are shared out. */
        any_clash = any_clash || any_node(clashing(web, &pairs, web->hops, web->hops));
        web_set refuted = returning(web);
        if (any_clash) {
            refuted |= clashing_within(web, &pairs, web->hops) & web->falsehoods;
        }
        if (any_node(refuted)) {
            offer_chain(web, &pairs, refuted, choice);
            longest = longest_useful(choice);
            seeking = false;
        }
    }
    if (!any_node(returning(web))) {
        return seeking && 2 * web->hops < longest ? HAS_NOTHING : SEARCHED;
    }
    return nonet_offer_cycles(web, longest, choice) ? SEARCHED : TOO_LONG;
}

/* NULL without memory, or if the position has too many candidates. */
static link_web *open_web(search_control *control, const logic_board *board,
                          const solution_guide *guide) {
    if (!control->web) {
        control->web = calloc(1, sizeof *control->web);
    }
    return control->web && nonet_web_load(control->web, board, guide) ? control->web : NULL;
}

static int chain_rating(const chain_pass *pass, int hops) {
    chain_argument argument = pass_argument(pass, pass->chain, 2 * hops + 2, 0, 0);
    return argument_rating(&argument);
}

bool nonet_take_chains(search_control *control, const solution_guide *guide, logic_board *board,
                       int level) {
    link_web *web = open_web(control, board, guide);
    if (!web) {
        return false;
    }
    const chain_pass *pass =
        level >= nonet_mixed_pass.chain_base ? &nonet_mixed_pass : &nonet_x_pass;
    nonet_web_start(web, pass->links);
    while (nonet_web_hop(web) && web->hops < MOST_HOPS &&
           chain_rating(pass, web->hops + 1) <= level) {
    }
    rival_pairs pairs;
    list_pairs(web, &pairs);
    web_set refuted = returning(web) | (clashing_within(web, &pairs, web->hops) & web->falsehoods);
    bool any = any_node(refuted);
    for (int node; (node = take_node(&refuted)) != NONE;) {
        board_remove(board, web->nodes[node].cell, web->nodes[node].digit);
    }
    return any;
}

bool nonet_find_guided_chain(const finder_input *input, found_step *found) {
    link_web *web = input->guide ? open_web(input->control, input->board, input->guide) : NULL;
    if (!web) {
        return nonet_find_simple_chain(input, found);
    }
    chain_choice choice = {.found = found};
    pass_outcome outcome = search_pass(web, &nonet_x_pass, input->unseen->digits, &choice);
    if (outcome == HAS_NOTHING) {
        input->unseen->digits = 0;
    }
    if (outcome == TOO_LONG || search_pass(web, &nonet_y_pass, ALL_DIGITS, &choice) == TOO_LONG ||
        search_pass(web, &nonet_mixed_pass, ALL_DIGITS, &choice) == TOO_LONG) {
        found->placed = NONE;
        found->removal_count = 0;
        return nonet_find_simple_chain(input, found);
    }
    return choice.any;
}
