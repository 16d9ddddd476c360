/* "survey": what the rules alone say of a position, with no search. "combinations": the sets of
 * digits that are left for the cages at one cell. */
#include "answer/verbs/verbs.h"
#include "check/position/any.h"
#include "check/position/position.h"

typedef struct survey_state {
    unit_map map;
    position_survey found;
    int cell; /* of "combinations" */
} survey_state;

static void release(void *state) {
    release_unit_map(&((survey_state *)state)->map);
}

static nonet_status survey(nonet_request *self, const nonet_sudoku *sudoku) {
    survey_state *state = self->state;
    if (nonet_settle_sudoku(&self->made, sudoku) != NONET_OK ||
        !nonet_map_units(&state->map, sudoku)) {
        return NONET_NO_MEMORY;
    }
    nonet_survey_sudoku(&self->made, &state->map, &state->found);
    return NONET_OK;
}

static void write_survey(json_writer *json, const nonet_request *self) {
    const position_survey *found = &((const survey_state *)self->state)->found;
    const nonet_sudoku *sudoku = &self->made;
    nonet_buffer text = {0};
    nonet_put_sets(json, "fits", found->fits, sudoku->cell_count);
    nonet_put_flagged_cells(json, "clashing", sudoku->size, found->clashing);
    if (found->has_clash) {
        const breach *clash = &found->first_clash;
        nonet_put_open(json, "first_clash", '{');
        nonet_put_cell(json, "first", sudoku->size, clash->first);
        nonet_put_cell(json, "second", sudoku->size, clash->second);
        nonet_put_number(json, "digit", found->grid[clash->first]);
        nonet_name_breached(&text, sudoku, clash);
        nonet_put_words(json, "unit", &text);
        nonet_put_close(json, '}');
    }
    /* A repeat under a rule with no cells, such as anti-knight, needs a sentence too. */
    bool needs_words =
        found->has_clash && found->first_clash.rule && !found->first_clash.rule->cell_count;
    if (found->has_broken || needs_words) {
        nonet_say_breach(&text, sudoku, found->grid,
                         needs_words ? &found->first_clash : &found->first_broken);
        add_char(&text, '.');
        if (!buffer_failed(&text) && *text.bytes == 't') {
            *text.bytes = 'T';
        }
        nonet_put_words(json, "broken", &text);
    }
    nonet_put_bool(json, "finished", found->is_finished);
    nonet_buffer_free(&text);
}

const verb nonet_survey_verb = {.name = "survey",
                                .input = INPUT_POSITION,
                                .state_size = sizeof(survey_state),
                                .release = release,
                                .run = survey,
                                .write = write_survey};

/* ---- Combinations -------------------------------------------------------------------------- */

/* A 9x9 cage has at most 12. */
enum { CELL, MOST_COMBINATIONS = 200 };

static nonet_status survey_at_cell(nonet_request *self, const nonet_sudoku *sudoku) {
    survey_state *state = self->state;
    span name = whole_text(is_given(self, CELL) ? text_of(self, CELL) : "");
    state->cell = nonet_cell_named(sudoku->size, name);
    return state->cell < 0 ? nonet_refuse(self, "cell takes a name such as r4c3, not %q", name)
                           : survey(self, sudoku);
}

static void put_cage(json_writer *json, const nonet_sudoku *sudoku, const position_survey *found,
                     const rule *cage) {
    digit_set sets[MOST_COMBINATIONS];
    int count = nonet_cage_combinations(sudoku, found, cage, sets, MOST_COMBINATIONS);
    nonet_put_open(json, NULL, '{');
    nonet_put_cells(json, "cells", sudoku->size, cells_of_rule(sudoku, cage), cage->cell_count);
    nonet_put_number(json, "sum", cage->number);
    nonet_put_sets(json, "combinations", sets, count);
    nonet_put_bool(json, "limit_reached", count == MOST_COMBINATIONS);
    nonet_put_close(json, '}');
}

static void write_combinations(json_writer *json, const nonet_request *self) {
    const survey_state *state = self->state;
    const nonet_sudoku *sudoku = &self->made;
    nonet_put_open(json, "cages", '[');
    for (size_t i = 0; i < rule_count(sudoku); i++) {
        const rule *cage = rule_at(sudoku, i);
        for (int k = 0;
             cage->type == RULE_CAGE && cage->number != NO_NUMBER && k < cage->cell_count; k++) {
            if (cells_of_rule(sudoku, cage)[k] == state->cell) {
                put_cage(json, sudoku, &state->found, cage);
            }
        }
    }
    nonet_put_close(json, ']');
}

const verb nonet_combinations_verb = {.name = "combinations",
                                      .options =
                                          (const option[]){{"cell", .kind = OPTION_TEXT}, {0}},
                                      .input = INPUT_POSITION,
                                      .state_size = sizeof(survey_state),
                                      .release = release,
                                      .run = survey_at_cell,
                                      .write = write_combinations};
