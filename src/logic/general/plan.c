/* Finds steps until there is a single. */
#include "logic/general/workspace.h"

#include "logic/aic/aic.h"
#include "logic/aic/graph.h"

static void note_hardest(general_logic *self, int rung, const found_step *step) {
    if (rung > self->hardest) {
        self->hardest = rung;
        self->grade.level =
            rung < nonet_general_rungs ? nonet_general_order[rung].level : NONET_LEVEL_EXTREME;
        self->grade.technique = rung < SINGLE_RUNGS ? step->technique->name : step->name;
    }
}

static bool find_single(general_logic *self) {
    self->single.placed = NONE;
    for (int rung = 0; rung < SINGLE_RUNGS && self->single.placed == NONE; rung++) {
        nonet_run_lister(&self->search, nonet_general_order[rung].id,
                         nonet_general_order[rung].list, keep_first, &self->single);
        if (self->single.placed != NONE) {
            note_hardest(self, rung, &self->single);
        }
    }
    return self->single.placed != NONE;
}

static bool add_to_batch(void *context, const found_step *step) {
    general_logic *self = context;
    buffer_add(&self->batch, step, sizeof *step);
    return !buffer_failed(&self->batch);
}

static bool gives_single(const logic_board *board, int candidate) {
    bool is_last = !rest_of(board->candidates[cell_of(candidate)]);
    for (unit_set units = board_units_of(board, cell_of(candidate)); units;) {
        is_last |= !rest_of(board->spots[digit_of(candidate)][take_unit(&units)]);
    }
    return is_last;
}

/* Takes what is left of a step, and returns whether that may have given a single. */
static bool take(general_logic *self, found_step *step, int rung) {
    int count = 0;
    bool has_single = false;
    for (int i = 0; i < step->removal_count; i++) {
        int candidate = step->removals[i];
        if (is_candidate(&self->trial, candidate)) {
            board_remove(&self->trial, cell_of(candidate), digit_of(candidate));
            step->removals[count++] = candidate;
            has_single |= gives_single(&self->trial, candidate);
        }
    }
    step->removal_count = count;
    if (count) {
        note_hardest(self, rung, step);
        buffer_add(&self->plan, step, sizeof *step);
    }
    return has_single;
}

static bool take_batch(general_logic *self, nonet_level most) {
    for (int rung = SINGLE_RUNGS;
         rung < nonet_general_rungs && nonet_general_order[rung].level <= most; rung++) {
        technique_id id = nonet_general_order[rung].id;
        if (self->suppositions && (id == ID_RULES_TOGETHER || id == ID_RULE_IN_UNIT)) {
            continue;
        }
        buffer_clear(&self->batch);
        nonet_run_lister(&self->search, id, nonet_general_order[rung].list, add_to_batch, self);
        size_t count = step_count(&self->batch);
        for (size_t i = 0; i < count && !take(self, &steps_in(&self->batch)[i], rung); i++) {
        }
        if (count) {
            return true;
        }
    }
    return false;
}

/* ---- Beyond the levels --------------------------------------------------------------------- */

static void describe_search(step_builder *builder, const found_step *step) {
    int cell = cell_of(step->placed);
    nonet_say(&builder->look,
              "No way that is short enough for a person was found: ask for the digit of %c.", cell);
    nonet_set_targets(builder, just(cell), 0, 0);
    nonet_write_conclusion(&builder->text, step);
    nonet_say(&builder->text, " No reasoning that is short enough for a person was found. A search "
                              "through every way to fill the grid shows it.");
    nonet_show_cells(builder, just(cell), 1u << digit_of(step->placed), NONET_ROLE_PATTERN);
}

static void list_search(general_logic *self, step_visitor *visit, void *context) {
    const logic_board *board = self->search.board;
    int best = first_cell(nonet_board_cells_with(board, 1, BOARD_DIGITS));
    for (int cell = best; cell < board_cell_count(board); cell++) {
        if (board->candidates[cell] &&
            member_count(board->candidates[cell]) < member_count(board->candidates[best])) {
            best = cell;
        }
    }
    begin_listing(&self->search, visit, context);
    self->search.technique = &nonet_techniques[ID_SEARCH];
    found_step *step = begin_step(&self->search, 1);
    step->placed = candidate_of(best, self->solution.cells[best] - 1);
    step->describe = describe_search;
    offer_step(&self->search);
}

typedef struct noting_visitor {
    step_visitor *visit;
    void *context;
    bool has_step;
} noting_visitor;

static bool note_step(void *context, const found_step *step) {
    noting_visitor *noting = context;
    noting->has_step = true;
    return noting->visit(noting->context, step);
}

void nonet_list_last_resort(general_logic *self, step_visitor *visit, void *context) {
    noting_visitor noting = {visit, context, false};
    nonet_list_suppositions(&self->search, &self->solution, note_step, &noting);
    if (!noting.has_step && self->control.status == NONET_OK) {
        list_search(self, visit, context);
    }
}

void nonet_use_links(general_logic *self, const logic_board *board, bool for_chains) {
    self->shape.links = &self->clues.pair_links;
    if (for_chains && nonet_link_clues(&self->clues.all_links, board, false)) {
        self->shape.links = &self->clues.all_links;
    } else if (for_chains) {
        self->control.status = NONET_NO_MEMORY;
    }
}

static void list_chains(general_logic *self) {
    nonet_use_links(self, &self->trial, true);
    nonet_run_lister(&self->search, ID_PEER_POINTING,
                     self->clues.rule_clues ? nonet_list_far_pointing : NULL, add_to_batch, self);
    static const chain_request requests[] = {{.largest_set = 3, .most_cost = 6 * LINK_COST},
                                             {.largest_set = 6, .most_cost = 24 * LINK_COST}};
    size_t count = self->suppositions ? 0 : sizeof requests / sizeof *requests;
    for (size_t i = 0; i < count && !self->batch.size; i++) {
        chain_request request = requests[i];
        request.solution = &self->solution;
        nonet_list_any_chains(&self->search, &request, add_to_batch, self);
    }
    nonet_use_links(self, &self->trial, false);
}

/* A step that gives a single is worth some links more. */
static int cost_of(general_logic *self, const found_step *step) {
    bool has_single = step->placed != NONE;
    for (int i = 0; i < step->removal_count; i++) {
        board_remove(&self->trial, cell_of(step->removals[i]), digit_of(step->removals[i]));
        has_single |= gives_single(&self->trial, step->removals[i]);
    }
    for (int i = 0; i < step->removal_count; i++) {
        nonet_board_set(&self->trial, cell_of(step->removals[i]), digit_of(step->removals[i]),
                        true);
    }
    return 4 * step->size - step->removal_count + (has_single ? 0 : 24);
}

/* Takes the best one, and returns whether it places the digit itself. */
static bool take_hard_step(general_logic *self) {
    buffer_clear(&self->batch);
    list_chains(self);
    if (!self->batch.size) {
        nonet_list_last_resort(self, add_to_batch, self);
        self->suppositions++;
    }
    found_step *best = NULL;
    int least = INT32_MAX;
    for (size_t i = 0; i < step_count(&self->batch); i++) {
        int cost = cost_of(self, &steps_in(&self->batch)[i]);
        best = cost < least ? &steps_in(&self->batch)[i] : best;
        least = cost < least ? cost : least;
    }
    if (!best) {
        return false;
    }
    int rung = nonet_general_rungs + best->rating;
    if (best->placed == NONE) {
        take(self, best, rung);
        return false;
    }
    note_hardest(self, rung, best);
    self->single = *best;
    return true;
}

static bool is_dead(const logic_board *board) {
    return cell_count(nonet_board_cells_with(board, 1, BOARD_DIGITS)) < board->empty_cells;
}

nonet_status nonet_plan_digit(general_logic *self, nonet_level most) {
    self->trial = self->board;
    self->search.board = &self->trial;
    buffer_clear(&self->plan);
    self->suppositions = 0;
    while (!find_single(self) && self->control.status == NONET_OK) {
        bool has_moved = !is_dead(&self->trial) && take_batch(self, most);
        if (!has_moved && most < NONET_LEVEL_EXTREME && self->control.status == NONET_OK) {
            return NONET_LIMIT;
        }
        bool has_digit = !has_moved && self->control.status == NONET_OK && take_hard_step(self);
        if (buffer_failed(&self->plan) || buffer_failed(&self->batch)) {
            self->control.status = NONET_NO_MEMORY;
        }
        if (has_digit) {
            break;
        }
    }
    return self->control.status;
}
