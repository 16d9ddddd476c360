/* The techniques that try the ways to fill a scope. They differ in which scopes they take. */
#include "logic/clues/clue.h"

static cell_set group_cells(const narrowing *ways, uint64_t group) {
    cell_set cells = {0};
    for (; group; group &= group - 1) {
        add_cell(&cells, ways->cells[__builtin_ctzll(group)]);
    }
    return cells;
}

static void conclude(const logic_board *board, const narrowing *ways, uint64_t group,
                     found_step *step) {
    cell_set done = {0};
    for (int at = 0; !group && at < ways->count; at++) {
        int cell = ways->cells[at];
        if (board->candidates[cell] & ~ways->kept[at] && !has_cell(done, cell)) {
            add_cell(&done, cell);
            remove_from(board, just(cell), ~ways->kept[at], step);
        }
    }
    for (int i = 0; i < ways->group_count; i++) {
        if (ways->groups[i] == group && ways->required[i]) {
            cell_set outside = ~cell_set_of(ways->cells, ways->count);
            remove_from(board, board_common_peers(board, group_cells(ways, group)) & outside,
                        ways->required[i], step);
        }
    }
}

cell_set nonet_conclude_clue_step(found_step *step, const logic_board *board) {
    clue_pattern pattern;
    load_pattern(step, &pattern, sizeof pattern);
    stored_set domains[MAX_CELLS];
    gather_domains(board, domains);
    const narrowing *ways = nonet_narrow(board, domains, &pattern.scope, pattern.group != 0);
    step->removal_count = 0;
    conclude(board, ways, pattern.group, step);
    return cell_set_of(ways->cells, ways->count);
}

typedef struct scope_listing {
    step_search *search;
    const logic_board *board;
    const clue_set *set;
    stored_set domains[MAX_CELLS];
} scope_listing;

static void begin(scope_listing *self, step_search *search, bool with_sums) {
    self->search = search;
    self->board = search->board;
    self->set = search->board->shape->clues;
    gather_domains(self->board, self->domains);
    if (with_sums && !nonet_derive_45s(self->board)) {
        search->control->status = NONET_NO_MEMORY;
    }
}

static void offer(scope_listing *self, const clue_scope *scope, const narrowing *ways,
                  uint64_t group) {
    found_step *step = begin_step(self->search, ways->count);
    conclude(self->board, ways, group, step);
    if (step->removal_count) {
        if (step->technique == &nonet_techniques[ID_RULE_OF_45] && board_size(self->board) != 9) {
            step->name = "Innies and outies";
        }
        store_pattern(step, nonet_describe_clue_step, &(clue_pattern){*scope, group},
                      sizeof(clue_pattern));
        offer_step(self->search);
    }
}

static void try_within(scope_listing *self, clue_scope scope) {
    if (search_goes_on(self->search, 5 * scope.part_count)) {
        offer(self, &scope, nonet_narrow(self->board, self->domains, &scope, false), 0);
    }
}

static void try_around(scope_listing *self, clue_scope scope) {
    if (search_goes_on(self->search, 20)) {
        /* A copy, since a visitor may narrow in its turn. */
        narrowing ways = *nonet_narrow(self->board, self->domains, &scope, true);
        for (int i = 0; i < ways.group_count; i++) {
            offer(self, &scope, &ways, ways.groups[i]);
        }
    }
}

static void list_rules(step_search *search, bool cages) {
    scope_listing self;
    begin(&self, search, false);
    for (int index = 0; index < self.set->rule_clues; index++) {
        const clue *which = clue_at(self.board, index);
        if ((which->type == RULE_CAGE && which->is_sum) == cages && open_cells(self.board, which)) {
            try_within(&self, scope_of(index));
        }
    }
}

void nonet_list_cage_combinations(step_search *search) {
    list_rules(search, true);
}

void nonet_list_rules(step_search *search) {
    list_rules(search, false);
}

void nonet_list_required_digits(step_search *search) {
    scope_listing self;
    begin(&self, search, false);
    for (int index = 0; index < self.set->rule_clues; index++) {
        if (open_cells(self.board, clue_at(self.board, index)) > 1) {
            try_around(&self, scope_of(index));
        }
    }
}

/* The derived sums with so many open cells, fewest first. */
static void list_sums(step_search *search, int fewest, int most) {
    scope_listing self;
    begin(&self, search, true);
    for (int open = fewest; open <= most; open++) {
        for (int index = self.set->rule_clues; index < clue_count(self.set); index++) {
            if (open_cells(self.board, clue_at(self.board, index)) == open) {
                try_within(&self, scope_of(index));
                if (open > 1 && open <= 5) {
                    try_around(&self, scope_of(index));
                }
            }
        }
    }
}

void nonet_list_small_sums(step_search *search) {
    list_sums(search, 1, 2);
}

void nonet_list_middling_sums(step_search *search) {
    list_sums(search, 3, 5);
}

void nonet_list_large_sums(step_search *search) {
    list_sums(search, 6, 8);
}

/* With more open cells than this, there are too many ways for a person, and for nonet_narrow. */
enum { MOST_OPEN = 10 };

/* With several open cells in the unit, and few outside it. */
static bool lies_in(const logic_board *board, const clue *which, int unit) {
    int inside = 0;
    for (int i = 0; i < which->count; i++) {
        inside += !board->grid.cells[which->cells[i]] &&
                  board_units_of(board, which->cells[i]) >> unit & 1;
    }
    return inside > 1 && open_cells(board, which) <= inside + 3;
}

static void list_in_units(step_search *search, bool all_at_once) {
    scope_listing self;
    begin(&self, search, true);
    for (int unit = 0; unit < board_unit_count(self.board); unit++) {
        clue_scope whole = {.unit = unit};
        int end = all_at_once ? self.set->rule_clues : clue_count(self.set);
        for (int index = 0; index < end && member_count(self.board->vacant[unit]) <= MOST_OPEN;
             index++) {
            const clue *which = clue_at(self.board, index);
            if (!lies_in(self.board, which, unit) ||
                (which->type == DERIVED_SUM && open_cells(self.board, which) > 4)) {
                continue;
            }
            if (!all_at_once) {
                try_within(&self, (clue_scope){1, {index}, unit});
            } else if (whole.part_count < MOST_PARTS) {
                whole.parts[whole.part_count++] = index;
            }
        }
        if (whole.part_count > 1) {
            try_within(&self, whole);
        }
    }
}

void nonet_list_rules_in_units(step_search *search) {
    list_in_units(search, false);
}

void nonet_list_whole_units(step_search *search) {
    list_in_units(search, true);
}

/* Whether two clues share an open cell or, being rules, have several that see each other. */
static bool are_tied(const logic_board *board, const clue *a, const clue *b) {
    int ties = 0;
    for (int i = 0; i < a->count; i++) {
        for (int j = 0; j < b->count && !board->grid.cells[a->cells[i]]; j++) {
            if (a->cells[i] == b->cells[j]) {
                return true;
            }
            ties += board->candidates[a->cells[i]] & board->candidates[b->cells[j]] &&
                    board_sees(board, a->cells[i], b->cells[j]);
        }
    }
    return ties > 2 && b->type != DERIVED_SUM;
}

/* A bound on the ways to fill a clue. */
static double choices_of(const scope_listing *self, const clue *which) {
    double choices = 1;
    for (int i = 0; i < which->count; i++) {
        choices *= member_count(self->domains[which->cells[i]]);
    }
    return choices;
}

/* Clues that are more open than this seldom tell anything together. */
enum { MOST_CHOICES = 300000, MOST_CHOICES_AROUND = 20000 };

void nonet_list_rules_together(step_search *search) {
    scope_listing self;
    begin(&self, search, true);
    for (int a = 0; a < self.set->rule_clues && search_goes_on(search, 20); a++) {
        int open = open_cells(self.board, clue_at(self.board, a));
        for (int b = a + 1; open > 1 && b < clue_count(self.set); b++) {
            const clue *other = clue_at(self.board, b);
            int more = open_cells(self.board, other);
            if (more > 1 && open + more <= MOST_OPEN && (other->type != DERIVED_SUM || more <= 4) &&
                are_tied(self.board, clue_at(self.board, a), other)) {
                double choices =
                    choices_of(&self, clue_at(self.board, a)) * choices_of(&self, other);
                if (choices <= MOST_CHOICES) {
                    try_within(&self, (clue_scope){2, {a, b}, NONE});
                }
                if (choices <= MOST_CHOICES_AROUND) {
                    try_around(&self, (clue_scope){2, {a, b}, NONE});
                }
            }
        }
    }
}

void nonet_list_whole_lines(step_search *search) {
    scope_listing self;
    begin(&self, search, false);
    for (int first = 0; first < self.set->rule_clues;) {
        const clue *start = clue_at(self.board, first);
        clue_scope pieces = {.unit = NONE};
        for (; first < self.set->rule_clues && clue_at(self.board, first)->rule == start->rule &&
               pieces.part_count < MOST_PARTS;
             first++) {
            pieces.parts[pieces.part_count++] = first;
        }
        if (pieces.part_count > 1 && nonet_rule_facts(start->type)->shape == SHAPE_LINE) {
            try_within(&self, pieces);
            try_around(&self, pieces);
        }
    }
}
