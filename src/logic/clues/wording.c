/* The words and the picture of a clue's step: what the clue says, and the shortest reason. */
#include "logic/clues/statement.h"
#include "logic/clues/story.h"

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

static bool ties_neighbours(int type) {
    return type == RULE_WHITE_DOT || type == RULE_BLACK_DOT || type == RULE_GREATER ||
           type == RULE_WHISPER || type == RULE_PALINDROME;
}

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
        nonet_say_thermo(self)) {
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
    if (self->ways.is_exact &&
        ((is_cage && nonet_say_combinations(self, sum)) || nonet_say_fillings(self))) {
        return true;
    }
    if (self->pattern.group || !lone) {
        return false;
    }
    return lone->is_sum ? nonet_say_sum_bounds(self)
                        : ties_neighbours(type) && nonet_say_neighbours(self);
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
