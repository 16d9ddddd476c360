#include "logic/general/workspace.h"

#include "logic/aic/aic.h"
#include "logic/logic.h"
#include "logic/techniques/techniques.h"
#include "rules/breach.h"

#include <stdlib.h>

general_logic *nonet_general_logic_create(void) {
    return calloc(1, sizeof(general_logic));
}

void nonet_general_logic_free(general_logic *self) {
    if (!self) {
        return;
    }
    release_unit_map(&self->shape.map);
    nonet_release_clues(&self->clues);
    nonet_search_free(&self->search);
    nonet_builder_list_free(&self->builders);
    nonet_buffer_free(&self->plan);
    nonet_buffer_free(&self->batch);
    nonet_buffer_free(&self->steps);
    nonet_buffer_free(&self->mistake_text);
    free(self);
}

static void begin_call(general_logic *self, const nonet_stop *stop) {
    self->control = (search_control){.stop = stop};
    self->search.control = &self->control;
    buffer_clear(&self->steps);
}

/* NONET_LIMIT if two digits clash. */
static nonet_status load(general_logic *self, const nonet_sudoku *sudoku, bool with_player) {
    board_grid grid = {0};
    board_marks allowed;
    with_player &= sudoku->has_position;
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        grid.cells[cell] =
            sudoku->givens[cell] || !with_player ? sudoku->givens[cell] : sudoku->entries[cell];
        allowed.cells[cell] = (sudoku->has_marks ? sudoku->marks[cell] : ANY_DIGIT) &
                              ~(with_player ? sudoku->eliminated[cell] : 0);
    }
    self->shape.clues = &self->clues;
    self->shape.links = &self->clues.pair_links;
    self->board.shape = &self->shape;
    self->grade = (general_grade){NONET_LEVEL_EASY, ""};
    self->hardest = NONE;
    buffer_clear(&self->search.locked_sets);
    if (!nonet_shape_board(&self->shape, sudoku) || !nonet_gather_clues(&self->clues, sudoku)) {
        return NONET_NO_MEMORY;
    }
    if (!nonet_board_load(&self->board, &grid, &allowed)) {
        return NONET_LIMIT;
    }
    return nonet_link_clues(&self->clues.pair_links, &self->board, true) ? NONET_OK
                                                                         : NONET_NO_MEMORY;
}

nonet_status nonet_general_rate(general_logic *self, nonet_level most, const nonet_stop *stop,
                                general_grade *grade) {
    begin_call(self, stop);
    nonet_status status = NONET_OK;
    while (status == NONET_OK && self->board.empty_cells) {
        status = nonet_plan_digit(self, most);
        if (status == NONET_OK) {
            nonet_apply(&self->trial, &self->single);
            self->board = self->trial;
        }
    }
    *grade = self->grade;
    grade->level = status == NONET_LIMIT ? most + 1 : grade->level;
    return status;
}

nonet_status nonet_grade(general_logic *self, const nonet_sudoku *sudoku, nonet_level most,
                         const nonet_stop *stop, general_grade *grade) {
    nonet_status status = load(self, sudoku, false);
    if (status == NONET_OK) {
        status = nonet_general_rate(self, most < NONET_LEVEL_EXPERT ? most : NONET_LEVEL_EXPERT,
                                    stop, grade);
    }
    /* Singles can finish a grid without a look at the rules. */
    return status == NONET_OK && !nonet_is_solution(sudoku, self->board.grid.cells) ? NONET_LIMIT
                                                                                    : status;
}

nonet_status nonet_general_begin(general_logic *self, const nonet_sudoku *position,
                                 const uint8_t *solution) {
    memcpy(self->solution.cells, solution, position->cell_count);
    return load(self, position, true);
}

nonet_hint *nonet_general_mistakes(general_logic *self, const nonet_sudoku *position,
                                   const uint8_t *solution) {
    self->hint = (nonet_hint){.mistakes = self->mistakes, .size = position->size};
    buffer_clear(&self->mistake_text);
    for (int cell = 0; position->has_position && cell < position->cell_count; cell++) {
        nonet_judge_cell(&self->hint, self->mistakes, &self->mistake_text,
                         (judged_cell){cell, position->givens[cell], position->entries[cell],
                                       solution[cell], position->eliminated[cell]});
    }
    add_char(&self->mistake_text, '\0');
    self->hint.text = self->mistake_text.bytes;
    return buffer_failed(&self->mistake_text) ? NULL : &self->hint;
}

static nonet_explanation told_steps(const general_logic *self) {
    return (nonet_explanation){buffer_items(&self->steps), self->steps.size / sizeof(nonet_step *)};
}

#ifndef NDEBUG
static bool keeps_solution(const general_logic *self) {
    bool keeps = true;
    for (int cell = 0; cell < board_cell_count(&self->board); cell++) {
        keeps &= (board_digits_in(&self->board, cell) & digit_bit(self->solution.cells[cell])) != 0;
    }
    return keeps;
}
#endif

nonet_status nonet_general_steps(general_logic *self, bool to_the_end, const nonet_stop *stop,
                                 nonet_explanation *steps) {
    begin_call(self, stop);
    nonet_status status = NONET_OK;
    while (status == NONET_OK && self->board.empty_cells && (to_the_end || !self->steps.size)) {
        status = nonet_plan_digit(self, NONET_LEVEL_EXTREME);
        status = status == NONET_OK ? nonet_tell_plan(self) : status;
        assert(keeps_solution(self));
    }
    *steps = told_steps(self);
    return status;
}

/* ---- Every step in a position -------------------------------------------------------------- */

typedef struct general_listing {
    general_logic *logic;
    const nonet_steps_options *options;
    size_t counts[TECHNIQUES];
} general_listing;

static bool has_room(const general_listing *listing, technique_id id) {
    const nonet_steps_options *options = listing->options;
    bool is_wanted = options->technique_count == 0;
    for (size_t i = 0; i < options->technique_count; i++) {
        is_wanted |= strcmp(options->techniques[i], nonet_techniques[id].id) == 0;
    }
    return is_wanted && (!options->most_each || listing->counts[id] < options->most_each);
}

static bool add_step(void *context, const found_step *step) {
    general_listing *listing = context;
    general_logic *self = listing->logic;
    technique_id id = id_of_technique(step->technique);
    if (!has_room(listing, id) || !nonet_tell_step(self, step) ||
        !may_continue(&self->control, 50)) {
        return false;
    }
    sort_in_last(buffer_items(&self->steps), told_steps(self).step_count);
    listing->counts[id]++;
    return true;
}

static void list_technique(general_listing *listing, technique_id id, step_lister *list) {
    if (has_room(listing, id)) {
        nonet_run_lister(&listing->logic->search, id, list, add_step, listing);
    }
}

nonet_status nonet_general_list(general_logic *self, const nonet_steps_options *options,
                                nonet_explanation *steps) {
    begin_call(self, options->stop);
    general_listing listing = {.logic = self, .options = options};
    self->search.board = &self->board;
    for (int rung = 0; rung < nonet_general_rungs; rung++) {
        list_technique(&listing, nonet_general_order[rung].id, nonet_general_order[rung].list);
    }
    list_technique(&listing, ID_ALS_XZ, nonet_list_als_xz);
    list_technique(&listing, ID_ALS_XY_WING, nonet_list_als_xy_wings);
    for (technique_id id = ID_X_CHAIN; id <= ID_DEATH_BLOSSOM; id++) {
        nonet_use_links(self, &self->board, has_room(&listing, id));
        list_technique(&listing, id, nonet_list_chains);
    }
    nonet_use_links(self, &self->board, false);
    bool is_asked =
        options->technique_count ? has_room(&listing, ID_SUPPOSITION) : !self->steps.size;
    if (is_asked && self->board.empty_cells && self->control.status == NONET_OK) {
        nonet_list_last_resort(self, add_step, &listing);
    }
    *steps = told_steps(self);
    return self->control.status;
}
