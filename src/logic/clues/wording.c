/* Why a clue's step follows: the few ways that are left, or a bound, or that no way has the digit.
 */
#include "logic/clues/statement.h"

enum { MOST_WAYS = 6, MOST_TRIALS = 300 };

typedef struct clue_story {
    step_builder *builder;
    const logic_board *board;
    step_text *text;
    clue_pattern pattern;
    const clue *lone; /* NULL if the scope is more than one clue */
    narrowing ways;
    board_marks gone;
    stored_set domains[MAX_CELLS];
    int open_count;
    uint16_t open[MOST_SCOPE]; /* in the clues' own order */

    int found_count, trials;
    stored_set combinations[MOST_WAYS];
    uint8_t fillings[MOST_WAYS][MOST_SCOPE];
} clue_story;

static bool can_be_filled(clue_story *self) {
    self->trials++;
    return nonet_narrow(self->board, self->domains, &self->pattern.scope, false)->is_possible;
}

static bool has_too_many(const clue_story *self) {
    return self->found_count > MOST_WAYS || self->trials > MOST_TRIALS;
}

static int highest_digit(unsigned digits) {
    return 32 - __builtin_clz(digits);
}

static stored_set kept_in(const clue_story *self, int cell) {
    int at = 0;
    while (self->ways.cells[at] != cell) {
        at++;
    }
    return self->ways.kept[at];
}

/* ---- The ways, one by one ------------------------------------------------------------------ */

static void find_fillings(clue_story *self, int next) {
    if (next == self->open_count) {
        for (int i = 0; i < next && self->found_count < MOST_WAYS; i++) {
            self->fillings[self->found_count][i] = first_of(self->domains[self->open[i]]);
        }
        self->found_count++;
        return;
    }
    int cell = self->open[next];
    stored_set own = self->domains[cell];
    for (unsigned digits = kept_in(self, cell); digits && !has_too_many(self);) {
        self->domains[cell] = 1u << take_first(&digits);
        if (can_be_filled(self)) {
            find_fillings(self, next + 1);
        }
    }
    self->domains[cell] = own;
}

static bool say_fillings(clue_story *self) {
    self->found_count = self->trials = 0;
    find_fillings(self, 0);
    if (has_too_many(self)) {
        return false;
    }
    if (self->open_count == 1) {
        stored_set kept = kept_in(self, self->open[0]);
        nonet_say(self->text, rest_of(kept) ? " That leaves it only %|D." : "", kept);
        return true;
    }
    nonet_say(self->text, " From their candidates, ");
    for (int i = 0; i < self->open_count; i++) {
        nonet_say(self->text, "%s%c", separator(i, self->open_count, " and "), self->open[i]);
    }
    nonet_say(self->text, " can only be ");
    for (int way = 0; way < self->found_count; way++) {
        nonet_say(self->text, "%s", separator(way, self->found_count, " or "));
        for (int i = 0; i < self->open_count; i++) {
            nonet_say(self->text, "%s%i", i ? "-" : "", self->fillings[way][i]);
        }
    }
    nonet_say(self->text, ".");
    return true;
}

/* ---- A cage's combinations ----------------------------------------------------------------- */

static void find_combinations(clue_story *self, unsigned chosen, unsigned among, int sum) {
    if (member_count(chosen) < self->open_count) {
        while (among && lowest_digit(among) <= sum && !has_too_many(self)) {
            int digit = take_first(&among);
            self->trials += board_size(self->board) > 9; /* where they are too many to go through */
            find_combinations(self, chosen | 1u << digit, among, sum - digit - 1);
        }
        return;
    }
    for (int i = 0; i < self->open_count; i++) {
        self->domains[self->open[i]] &= chosen;
    }
    if (sum == 0 && can_be_filled(self) && self->found_count++ < MOST_WAYS) {
        self->combinations[self->found_count - 1] = chosen;
    }
    for (int i = 0; i < self->open_count; i++) {
        self->domains[self->open[i]] = self->board->candidates[self->open[i]];
    }
}

static bool say_combinations(clue_story *self, int sum) {
    unsigned among = 0;
    unsigned gone = 0;
    for (int i = 0; i < self->open_count; i++) {
        among |= kept_in(self, self->open[i]);
        gone |= self->gone.cells[self->open[i]];
    }
    self->found_count = self->trials = 0;
    find_combinations(self, 0, among, sum);
    if (has_too_many(self)) {
        return false;
    }
    nonet_say(self->text, " Only ");
    for (int way = 0; way < self->found_count; way++) {
        nonet_say(self->text, "%s", separator(way, self->found_count, " and "));
        for (unsigned digits = self->combinations[way]; digits;) {
            int digit = take_first(&digits);
            nonet_say(self->text, digits ? "%i+" : "%i", digit);
        }
    }
    nonet_say(self->text, self->found_count > 1 ? " fit the candidates" : " fits the candidates");
    nonet_say(self->text, gone & among ? ", and not with %|D there." : ".", gone & among);
    return true;
}

/* Whether its open cells all see each other and count alike, as a cage's do. Gives their sum. */
static bool is_like_a_cage(const clue_story *self, int *sum) {
    const clue *which = self->lone;
    int weight = 0;
    int open = 0;
    *sum = which->number;
    for (int i = 0; i < which->count; i++) {
        int digit = self->board->grid.cells[which->cells[i]];
        *sum -= digit * which->weights[i];
        if (!digit && (which->weights[i] * which->weights[i] != 1 ||
                       (weight && weight != which->weights[i]))) {
            return false;
        }
        weight = digit ? weight : which->weights[i];
        open += !digit;
    }
    *sum *= weight;
    for (int i = 0; i < self->open_count; i++) {
        for (int j = 0; j < i; j++) {
            open *= board_sees(self->board, self->open[i], self->open[j]);
        }
    }
    return open == self->open_count && open > 1;
}

/* ---- Bounds -------------------------------------------------------------------------------- */

/* Says how far the rest of a thermometer holds a cell down (`way` 1) or pushes it up (-1). */
static bool say_thermo_bound(clue_story *self, int at, int way) {
    const clue *thermo = self->lone;
    int cell = thermo->cells[at];
    int rise = thermo->type == RULE_THERMO;
    int bound = way > 0 ? highest_digit(kept_in(self, cell)) : lowest_digit(kept_in(self, cell));
    if (!(way > 0 ? self->gone.cells[cell] >> bound
                  : self->gone.cells[cell] & (digit_bit(bound) - 1))) {
        return false;
    }
    const char *side = way > 0 ? "most" : "least";
    int beyond = way > 0 ? thermo->count - 1 - at : at;
    if (rise && bound == (way > 0 ? board_size(self->board) - beyond : 1 + beyond)) {
        nonet_say(self->text, " It has %d cell%s %s %c, so %c is at %s %i.", beyond,
                  beyond > 1 ? "s" : "", way > 0 ? "after" : "before", cell, cell, side, bound - 1);
        return true;
    }
    for (int apart = 1; apart <= beyond; apart++) {
        int other = thermo->cells[at + way * apart];
        stored_set digits = self->domains[other];
        int limit = way > 0 ? highest_digit(digits) : lowest_digit(digits);
        if (limit - way * rise * apart == bound) {
            nonet_say(self->text, rest_of(digits) ? " As %c is at %s " : " As %c is ", other, side);
            nonet_say(self->text, "%i, %c is at %s %i.", limit - 1, cell, side, bound - 1);
            return true;
        }
    }
    return false;
}

/* The highest cell that is held down and the lowest that is pushed up. The rest follow from them.
 */
static bool say_thermo(clue_story *self) {
    int count = self->lone->count;
    int said = 0;
    for (int way = 1; way >= -1; way -= 2) {
        for (int i = 0; i < count; i++) {
            if (say_thermo_bound(self, way > 0 ? count - 1 - i : i, way)) {
                said++;
                break;
            }
        }
    }
    int losers = 0;
    for (int i = 0; i < self->open_count; i++) {
        losers += self->gone.cells[self->open[i]] != 0;
    }
    nonet_say(self->text,
              said && losers > said ? " The other cells are bound in the same way." : "");
    if (said == 1 && self->builder->found.placed != NONE) {
        nonet_say(self->text, " That leaves it one candidate.");
    }
    return said > 0;
}

/* Says for each cell that loses digits what the least and the most of the others leave it. */
static bool say_sum_bounds(clue_story *self) {
    const clue *sum = self->lone;
    int least = 0;
    int most = 0;
    for (int i = 0; i < sum->count; i++) {
        int low = sum->weights[i] * lowest_digit(self->domains[sum->cells[i]]);
        int high = sum->weights[i] * highest_digit(self->domains[sum->cells[i]]);
        least += low < high ? low : high;
        most += low < high ? high : low;
    }
    bool too_high = false;
    bool too_low = false;
    for (int i = 0; i < sum->count; i++) {
        int low = sum->weights[i] * lowest_digit(self->domains[sum->cells[i]]);
        int high = sum->weights[i] * highest_digit(self->domains[sum->cells[i]]);
        for (unsigned digits = self->gone.cells[sum->cells[i]]; digits;) {
            int value = sum->weights[i] * (take_first(&digits) + 1);
            bool is_over = least - (low < high ? low : high) + value > sum->number;
            if (!is_over && most - (low < high ? high : low) + value >= sum->number) {
                return false;
            }
            *(is_over == (sum->weights[i] > 0) ? &too_high : &too_low) = true;
        }
    }
    nonet_say(self->text, " Whatever candidates the other cells take, those digits are too %s.",
              too_high && too_low ? "high or too low"
              : too_high          ? "high"
                                  : "low");
    return true;
}

/* ---- Neighbours ---------------------------------------------------------------------------- */

/* The next cell along the clue, on either side, that has no digit to go with this one; or NONE. */
static int lonely_neighbour(const clue_story *self, int at, int digit) {
    const clue_set *set = self->board->shape->clues;
    for (int other = at ? at - 1 : 1; other <= at + 1 && other < self->lone->count; other += 2) {
        bool has_partner = false;
        for (unsigned digits = self->domains[self->lone->cells[other]]; digits;) {
            int partner = take_first(&digits) + 1;
            has_partner |= nonet_advance_clue(set, self->lone, other < at ? partner : digit, 1,
                                              other < at ? digit : partner) != BROKEN;
        }
        if (!has_partner) {
            return self->lone->cells[other];
        }
    }
    return NONE;
}

/* For a rule between each cell and the next, where every digit that goes lacks such a partner. */
static bool say_neighbours(clue_story *self) {
    const clue *line = self->lone;
    int first = NONE;
    int count = 0;
    for (int at = line->count; at-- > 0;) {
        for (unsigned digits = self->gone.cells[line->cells[at]]; digits;) {
            if (lonely_neighbour(self, at, take_first(&digits) + 1) == NONE) {
                return false;
            }
            first = at;
            count++;
        }
    }
    if (first == NONE) {
        return false;
    }
    int digit = first_of(self->gone.cells[line->cells[first]]);
    nonet_say(self->text, " With %i in %c, no digit would do for %c%s.", digit, line->cells[first],
              lonely_neighbour(self, first, digit + 1),
              count > 1 ? ", and the others fail alike" : "");
    return true;
}

static bool ties_neighbours(int type) {
    return type == RULE_WHITE_DOT || type == RULE_BLACK_DOT || type == RULE_GREATER ||
           type == RULE_WHISPER || type == RULE_PALINDROME;
}

/* ---- The whole ----------------------------------------------------------------------------- */

/* The digits that a lone clue has already. */
static void say_filled(clue_story *self) {
    cell_set filled = cell_set_of(self->ways.cells, self->ways.count) &
                      ~cell_set_of(self->open, self->open_count);
    int count = cell_count(filled);
    for (int i = 0; i < count; i++) {
        int cell = take_cell(&filled);
        nonet_say(self->text, "%s%s%c is %i", i ? "" : " Here ", separator(i, count, " and "), cell,
                  self->board->grid.cells[cell] - 1);
    }
    nonet_say(self->text, count ? "." : "");
}

/* Whether something shorter than "no way has them" could be said. */
static bool say_ways(clue_story *self) {
    const clue *lone = self->lone;
    int type = lone ? lone->type : NONE;
    if (type == RULE_ODD || type == RULE_EVEN || (type == DERIVED_SUM && lone->count == 1)) {
        return true;
    }
    if (!self->pattern.group && (type == RULE_THERMO || type == RULE_SLOW_THERMO) &&
        say_thermo(self)) {
        return true;
    }
    int sum = 0;
    bool is_cage = lone && lone->is_sum && is_like_a_cage(self, &sum);
    if (is_cage && self->open_count < lone->count) {
        cell_set open = cell_set_of(self->open, self->open_count);
        nonet_say(self->text, " The digits so far leave %d for %C.", sum, &open);
    } else if (lone) {
        say_filled(self);
    }
    if (self->ways.is_exact && ((is_cage && say_combinations(self, sum)) || say_fillings(self))) {
        return true;
    }
    if (self->pattern.group || !lone) {
        return false;
    }
    return lone->is_sum ? say_sum_bounds(self) : ties_neighbours(type) && say_neighbours(self);
}

static void say_required(clue_story *self, const found_step *step, bool has_ways) {
    unsigned digits = 0;
    for (int i = 0; i < step->removal_count; i++) {
        digits |= 1u << digit_of(step->removals[i]);
    }
    cell_set places = {0};
    for (uint64_t group = self->pattern.group; group; group &= group - 1) {
        int at = __builtin_ctzll(group);
        if (self->ways.kept[at] & digits) {
            add_cell(&places, self->ways.cells[at]);
        }
    }
    nonet_say(self->text, " %s has %D in %|C, and no cell that sees %s can hold %s.",
              has_ways ? "Every way" : "Every way to fill those cells", digits, &places,
              several_cells(places) ? "them all" : "it", rest_of(digits) ? "them" : "it");
    nonet_show_cells(self->builder, places, digits, NONET_ROLE_SUPPORT);
}

/* Whether an earlier part is a piece of the same rule. */
static bool repeats_part(const logic_board *board, const clue_scope *scope, int i) {
    int index = clue_at(board, scope->parts[i])->rule;
    return i > 0 && index != NONE && index == clue_at(board, scope->parts[i - 1])->rule;
}

static void describe_look(clue_story *self) {
    step_builder *builder = self->builder;
    const clue_scope *scope = &self->pattern.scope;
    unit_set units = scope->unit == NONE ? 0 : unit_bit(scope->unit);
    cell_set cells = {0};
    nonet_say(&builder->look,
              self->pattern.group ? "Look for a digit that is required by " : "Look at ");
    for (int i = 0; i < scope->part_count; i++) {
        const clue *part = clue_at(self->board, scope->parts[i]);
        cell_set own = cell_set_of(part->cells, part->count);
        if (!repeats_part(self->board, scope, i)) {
            nonet_say(&builder->look, "%s%s", separator(i, scope->part_count, " and "),
                      nonet_cite_clue(builder, scope->parts[i]));
        }
        bool is_everywhere = part->type == RULE_NEGATIVE || part->type == RULE_NON_CONSECUTIVE;
        nonet_say(&builder->look,
                  !is_everywhere                        ? ""
                  : repeats_part(self->board, scope, i) ? ", in %C"
                                                        : " in %C",
                  &own);
        units |= units_of_sum(part);
        cells |= part->type == DERIVED_SUM ? (cell_set){0} : own;
    }
    nonet_say(&builder->look, scope->unit == NONE ? "." : ", within %u.", scope->unit);
    nonet_set_targets(builder, cells, units, 0);
}

void nonet_describe_clue_step(step_builder *builder, const found_step *step) {
    const logic_board *board = builder->board;
    clue_story self = {.builder = builder,
                       .board = board,
                       .text = &builder->text,
                       .gone = nonet_removals_by_cell(step)};
    load_pattern(step, &self.pattern, sizeof self.pattern);
    const clue_scope *scope = &self.pattern.scope;
    self.lone =
        scope->part_count == 1 && scope->unit == NONE ? clue_at(board, scope->parts[0]) : NULL;
    gather_domains(board, self.domains);
    self.ways = *nonet_narrow(board, self.domains, scope, false);
    cell_set cells = cell_set_of(self.ways.cells, self.ways.count);
    for (int at = 0; at < self.ways.count; at++) {
        int cell = self.ways.cells[at];
        if (!board->grid.cells[cell] && !has_cell(cell_set_of(self.open, self.open_count), cell)) {
            self.open[self.open_count++] = cell;
        }
    }
    describe_look(&self);
    nonet_write_conclusion(self.text, step);
    if (step->placed != NONE) {
        self.gone.cells[cell_of(step->placed)] =
            board->candidates[cell_of(step->placed)] ^ 1u << digit_of(step->placed);
    }
    for (int i = 0; i < scope->part_count; i++) {
        if (!repeats_part(board, scope, i) || clue_at(board, scope->parts[i])->is_sum ||
            clue_at(board, scope->parts[i])->count == 2) {
            nonet_state_clue(builder, scope->parts[i]);
        }
    }
    if (scope->unit != NONE) {
        nonet_say(self.text, " The rest of %u must take its other digits.", scope->unit);
        nonet_show_units(builder, unit_bit(scope->unit), NONET_ROLE_PATTERN);
    }
    nonet_show_cells(builder, cells, 0, NONET_ROLE_PATTERN);
    nonet_need_gone(builder, cells, ANY_DIGIT);
    bool has_ways = say_ways(&self);
    if (self.pattern.group) {
        say_required(&self, step, has_ways);
    } else if (!has_ways) {
        nonet_say(self.text, " No way to fill those cells from their candidates has %s there.",
                  step->placed != NONE      ? "another digit"
                  : step->removal_count > 1 ? "those digits"
                                            : "that digit");
    }
}
