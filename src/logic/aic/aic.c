/* Turns what the walks find into steps: their names, and all that they remove. */
#include "logic/aic/aic.h"

#include "base/buffer.h"
#include "logic/aic/walk.h"
#include "logic/aic/wording.h"

enum { USES_PLAIN = USES_CELL | USES_UNIT | USES_TURN };

/* Chains with fewer links than these are patterns with names of their own. Seeds for a technique
 * depend on all that its lister removes, and so on these rules and on the order of the walk. */
static const walk_rules rules_of[ID_DEATH_BLOSSOM + 1] = {
    [ID_X_CHAIN] = {.uses = USES_UNIT, .fewest_links = 3},
    [ID_XY_CHAIN] = {.uses = USES_CELL, .fewest_links = 4},
    [ID_AIC] = {.uses = USES_PLAIN, .needs = {USES_UNIT, USES_CELL | USES_TURN}},
    [ID_GROUPED_AIC] = {.uses = USES_PLAIN | USES_GROUP, .needs = {USES_GROUP}, .fewest_links = 2},
    [ID_ALS_CHAIN] = {.uses = USES_CELL | USES_SET, .needs = {USES_SET}, .fewest_links = 4},
    [ID_ALS_AIC] = {.uses = USES_ANY, .needs = {USES_SET, USES_UNIT | USES_GROUP | USES_TURN}},
    [ID_DEATH_BLOSSOM] = {.uses = USES_CELL | USES_SET, .most_links = 1},
};

typedef struct aic_engine {
    aic_graph graph;
    aic_walk walk;
} aic_engine;

static unsigned uses_of(const aic_argument *argument) {
    unsigned uses = 0;
    for (int branch = 0; branch < argument->branch_count; branch++) {
        int start = branch_start(argument, branch);
        for (int i = start; i < argument->branch_ends[branch]; i++) {
            const strong_link *link = &argument->links[i];
            uses |=
                link->uses | (i > start && link[-1].to.digit != link->from.digit ? USES_TURN : 0);
        }
    }
    return uses;
}

/* Each candidate of a cell sees into one almost locked set, and all of them give the same digit. */
static bool is_blossom(const logic_board *board, const aic_argument *argument) {
    bool fits = is_cell_constraint(argument->stem);
    for (int branch = 0; fits && branch < argument->branch_count; branch++) {
        int start = branch_start(argument, branch);
        int length = argument->branch_ends[branch] - start;
        const strong_link *link = &argument->links[start];
        fits = branch_result(board, argument, branch).digit ==
                   branch_result(board, argument, 0).digit &&
               (length == 0 || (length == 1 && link->set &&
                                link->from.digit == digit_of(argument->branch_candidates[branch])));
    }
    return fits;
}

static technique_id technique_of(const logic_board *board, const aic_argument *argument) {
    if (argument->stem != NONE) {
        if (is_blossom(board, argument)) {
            return ID_DEATH_BLOSSOM;
        }
        return is_cell_constraint(argument->stem) ? ID_CELL_FORCING_CHAIN : ID_UNIT_FORCING_CHAIN;
    }
    unsigned uses = uses_of(argument);
    if (uses & USES_SET) {
        return uses & (USES_UNIT | USES_GROUP | USES_TURN) ? ID_ALS_AIC : ID_ALS_CHAIN;
    }
    if (uses & USES_GROUP) {
        return ID_GROUPED_AIC;
    }
    if (uses == USES_UNIT) {
        return ID_X_CHAIN;
    }
    return uses == USES_CELL ? ID_XY_CHAIN : ID_AIC;
}

/* Two cells of the same pair, joined by the two places of one of its digits. */
static bool is_w_wing(const logic_board *board, const aic_argument *argument) {
    const strong_link *links = argument->links;
    return argument->link_count == 3 && uses_of(argument) == (USES_CELL | USES_UNIT) &&
           links[0].set && links[2].set && links[0].from.digit == links[2].to.digit &&
           !is_loop(board, argument);
}

/* Its own lister finds it, and words it in the pattern's terms. Those know nothing of rules. */
static bool is_named_pattern(const logic_board *board, const aic_argument *argument) {
    return IS_CLASSIC_BOARD && argument->stem == NONE &&
           (argument->link_count < rules_of[technique_of(board, argument)].fewest_links ||
            is_w_wing(board, argument));
}

static const char *name_of_chain(const logic_board *board, technique_id id,
                                 const aic_argument *argument) {
    static const char *const loops[] = {"X-cycle",      "XY-loop",  "Alternating loop",
                                        "Grouped loop", "ALS loop", "Alternating loop with ALS"};
    if (id == ID_GROUPED_AIC && !(uses_of(argument) & (USES_CELL | USES_TURN))) {
        return is_loop(board, argument) ? "Grouped X-cycle" : "Grouped X-chain";
    }
    return is_loop(board, argument) ? loops[id - ID_X_CHAIN] : nonet_techniques[id].name;
}

/* One of the nodes is true, so whatever they all rule out is false. */
static void add_losses(const logic_board *board, cell_set losses[BOARD_DIGITS],
                       const step_node *nodes, int count) {
    for (int digit = 0; digit < board_size(board); digit++) {
        cell_set cells = ~(cell_set){0};
        for (int i = 0; i < count && any_cell(cells); i++) {
            cells &= ruled_out_by(board, nodes[i], digit);
        }
        losses[digit] |= cells;
    }
}

/* In a loop every link has exactly one true end. So each weak link acts as a strong one, and each
 * set lacks one of its two linking digits and must hold all its others. */
static void add_loop_losses(cell_set losses[BOARD_DIGITS], const aic_argument *argument,
                            const logic_board *board) {
    for (int i = 0; i < argument->link_count; i++) {
        const strong_link *link = &argument->links[i];
        const strong_link *next = &argument->links[(i + 1) % argument->link_count];
        add_losses(board, losses, (step_node[]){to_node(board, link), from_node(board, next)}, 2);
        for (int digit = 0; link->set && digit < board_size(board); digit++) {
            unsigned spots = link->set & board->spots[digit][link->unit];
            if (spots && digit != link->from.digit && digit != link->to.digit) {
                losses[digit] |= board_common_peers(board, board_cells(board, link->unit, spots));
            }
        }
    }
}

/* Ends that are one candidate place it, or else without `places` remove what it rules out. */
static void conclude(found_step *step, const aic_argument *argument, const logic_board *board,
                     bool places) {
    step_node ends[BOARD_DIGITS] = {0};
    int count = 0;
    if (argument->stem == NONE) {
        ends[count++] = from_node(board, argument->links);
    }
    bool ends_agree = true;
    for (int branch = 0; branch < argument->branch_count; branch++, count++) {
        ends[count] = branch_result(board, argument, branch);
        ends_agree &= is_same_node(ends[count], ends[0]);
    }
    if (places && ends_agree && !several_cells(ends[0].cells)) {
        step->placed = candidate_of(first_cell(ends[0].cells), ends[0].digit);
        return;
    }
    cell_set losses[BOARD_DIGITS] = {0};
    add_losses(board, losses, ends, count);
    if (is_loop(board, argument)) {
        add_loop_losses(losses, argument, board);
    }
    for (int digit = 0; digit < board_size(board); digit++) {
        remove_from(board, losses[digit] & board_holders(board, digit), 1u << digit, step);
    }
}

void nonet_conclude_again(found_step *step, const logic_board *board) {
    if (step->describe == nonet_describe_aic) {
        aic_argument argument;
        load_pattern(step, &argument, sizeof argument);
        step->removal_count = 0;
        conclude(step, &argument, board, true);
    }
}

/* The cells that its sets have, and one for each other link or branch. */
static int size_of(const aic_argument *argument) {
    int size = argument->branch_count - 1;
    for (const strong_link *link = argument->links; link < argument->links + argument->link_count;
         link++) {
        size += link->set ? member_count(link->set) : 1;
    }
    return size;
}

static void make_step(step_search *search, const aic_argument *argument) {
    const logic_board *board = search->board;
    technique_id id = technique_of(board, argument);
    search->technique = &nonet_techniques[id];
    found_step *step = begin_step(search, size_of(argument));
    step->name = name_of_chain(board, id, argument);
    conclude(step, argument, board, !search->any_name);
    store_pattern(step, nonet_describe_aic, argument, sizeof *argument);
}

static aic_engine *start_engine(step_search *search, const walk_rules *rules, int largest_set) {
    int count = 0;
    const almost_locked_set *sets = nonet_almost_locked_sets(search, &count);
    while (count && sets[count - 1].size > largest_set) {
        count--;
    }
    buffer_clear(&search->scratch);
    aic_engine *engine = buffer_extend(&search->scratch, sizeof *engine);
    if (!engine) {
        search->control->status = NONET_NO_MEMORY;
        return NULL;
    }
    nonet_aic_build(&engine->graph, search->board, rules->uses, sets, count);
    engine->walk.graph = &engine->graph;
    engine->walk.rules = *rules;
    engine->walk.work = 0;
    return engine;
}

static void count_work(step_search *search, aic_walk *walk) {
    search_goes_on(search, 1 + walk->work / 100);
    walk->work = 0;
}

/* A walk with needs is several times slower, so a plain one first tells whether it can succeed. */
static bool find_shortest(aic_walk *walk, const walk_rules *rules, int candidate,
                          aic_argument *argument) {
    walk->rules = (walk_rules){.uses = rules->uses};
    if (!nonet_aic_walk(walk, candidate, argument)) {
        return false;
    }
    walk->rules = *rules;
    return nonet_aic_walk(walk, candidate, argument);
}

/* A chain that passes a node twice is as sound as any, but harder to follow. */
static bool find_any(aic_walk *walk, int candidate, aic_argument *argument) {
    walk->rules.may_repeat = false;
    bool found = nonet_aic_walk(walk, candidate, argument);
    walk->rules.may_repeat = true;
    return found || nonet_aic_walk(walk, candidate, argument);
}

static bool find_blossom(aic_walk *walk, int candidate, aic_argument *argument) {
    return !nonet_aic_walk(walk, candidate, argument) &&
           nonet_aic_branch(walk, FIRST_CELL_CONSTRAINT, CONSTRAINTS, argument);
}

void nonet_list_chains(step_search *search) {
    const logic_board *board = search->board;
    technique_id id = id_of_technique(search->technique);
    const walk_rules any_kind = {.uses = rules_of[id].uses,
                                 .most_links = rules_of[id].most_links,
                                 .takes_two_branches = true};
    const walk_rules *rules = search->any_name ? &any_kind : &rules_of[id];
    aic_engine *engine = start_engine(search, rules, BOARD_DIGITS);
    for (int candidate = 0;
         engine && candidate < candidate_of(board_cell_count(search->board), 0) && !search->ended;
         candidate++) {
        if (!is_candidate(board, candidate)) {
            continue;
        }
        aic_walk *walk = &engine->walk;
        aic_argument argument;
        bool found = id == ID_DEATH_BLOSSOM ? find_blossom(walk, candidate, &argument)
                     : search->any_name     ? find_any(walk, candidate, &argument)
                                            : find_shortest(walk, rules, candidate, &argument);
        if (found && (search->any_name || (technique_of(board, &argument) == id &&
                                           !is_named_pattern(board, &argument)))) {
            make_step(search, &argument);
            nonet_hold_step(search);
        }
        count_work(search, walk);
    }
}

void nonet_list_any_chains(step_search *search, const chain_request *request, step_visitor *visit,
                           void *context) {
    const logic_board *board = search->board;
    begin_listing(search, visit, context);
    walk_rules rules = {.uses = USES_ANY, .most_cost = request->most_cost};
    aic_engine *engine = start_engine(search, &rules, request->largest_set);
    for (int candidate = 0;
         engine && candidate < candidate_of(board_cell_count(search->board), 0) && !search->ended;
         candidate++) {
        if (!is_refutable(board, request->solution, candidate)) {
            continue;
        }
        aic_argument argument;
        bool found =
            nonet_aic_walk(&engine->walk, candidate, &argument) ||
            (request->branches && nonet_aic_branch(&engine->walk, 0, CONSTRAINTS, &argument));
        if (found && !is_named_pattern(board, &argument)) {
            make_step(search, &argument);
            offer_step(search);
        }
        count_work(search, &engine->walk);
    }
}
