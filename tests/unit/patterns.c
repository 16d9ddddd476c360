/* The catalogue's patterns: a case and a near miss for each, and every step in many puzzles. */
#include "support/patterns.h"
#include "logic/calls/workspace.h"
#include "logic/techniques/techniques.h"
#include "support/drawn.h"
#include "support/positions.h"

#include <stdio.h>
#include <stdlib.h>

/* `setup` is as draw_board takes it, and `near_miss` replaces its last word. Some step of the name
 * has that first result and that many in all; in the near miss, none has that result. */
typedef struct {
    technique_id id;
    int results;
    const char *name, *setup, *near_miss, *first_result;
} pattern_case;

#define FLOOR "r1c1=12 r1c2=12 "

static const pattern_case cases[] = {
    {ID_HIDDEN_SINGLE, 1, "Hidden single", "7r4=5", "7r4=15", "r4c5=7"},
    {ID_NAKED_SINGLE, 1, "Naked single", "r5c5=4", "r5c5=45", "r5c5=4"},
    {ID_POINTING, 6, "Pointing", "5b1=12", "5b1=15", "r1c4-5"},
    {ID_CLAIMING, 6, "Claiming", "5r1=12", "5r1=14", "r2c1-5"},
    {ID_NAKED_PAIR, 14, "Naked pair", "r1c1=12 r1c5=12", "r1c5=123", "r1c2-1"},
    {ID_NAKED_PAIR, 26, "Naked pair", "r1c1=12 r1c2=12", "r1c2=13", "r1c3-1"},
    {ID_HIDDEN_PAIR, 14, "Hidden pair", "1r1=15 2r1=15", "2r1=159", "r1c1-3"},
    {ID_NAKED_TRIPLE, 18, "Naked triple", "r1c1=12 r1c4=23 r1c7=13", "r1c7=14", "r1c2-1"},
    {ID_HIDDEN_TRIPLE, 18, "Hidden triple", "1r1=14 2r1=47 3r1=17", "3r1=18", "r1c1-4"},
    {ID_NAKED_QUAD, 20, "Naked quad", "r1c1=12 r1c4=23 r1c7=34 r1c8=14", "r1c8=15", "r1c2-1"},
    {ID_HIDDEN_QUAD, 20, "Hidden quad", "1r1=14 2r1=47 3r1=78 4r1=18", "4r1=19", "r1c1-5"},
    {ID_X_WING, 14, "X-wing", "5r2=27 5r6=27", "5r6=278", "r1c2-5"},
    {ID_SWORDFISH, 18, "Swordfish", "5r1=14 5r4=47 5r7=17", "5r7=18", "r2c1-5"},
    {ID_JELLYFISH, 20, "Jellyfish", "5r1=14 5r2=47 5r4=78 5r7=18", "5r7=19", "r3c1-5"},
    {ID_FINNED_X_WING, 2, "Finned X-wing", "5r2=27 5r6=278", "5r6=257", "r4c7-5"},
    {ID_FINNED_X_WING, 2, "Sashimi X-wing", "5r2=27 5r6=289", "5r6=268", "r4c7-5"},
    {ID_FINNED_SWORDFISH, 2, "Finned swordfish", "5r1=14 5r4=47 5r7=178", "5r7=1578", "r8c7-5"},
    {ID_FINNED_SWORDFISH, 2, "Sashimi swordfish", "5r1=14 5r4=47 5r7=189", "5r7=159", "r8c7-5"},
    {ID_FINNED_JELLYFISH, 2, "Finned jellyfish", "5r1=14 5r2=47 5r4=57 5r7=125", "5r7=1259",
     "r8c1-5"},
    {ID_SKYSCRAPER, 4, "Skyscraper", "5r2=27 5r6=28", "5r6=38", "r1c8-5"},
    {ID_TWO_STRING_KITE, 1, "Two-string kite", "5r1=27 5c1=38", "5c1=48", "r8c7-5"},
    {ID_TURBOT_FISH, 1, "Turbot fish", "5b1=15 5r7=26", "5r7=36", "r1c6-5"},
    {ID_EMPTY_RECTANGLE, 1, "Empty rectangle", "5r7=26 5b1=1358", "5b1=1359", "r1c6-5"},
    {ID_SIMPLE_COLOURING, 4, "Simple colouring", "5r1=15 5c5=15 5r5=58 5c8=59 5r9=38", "5r9=238",
     "r2c3-5"},
    {ID_SIMPLE_COLOURING, 3, "Simple colouring", "5r1=15 5c5=15 5r5=25 5c2=25", "5c2=58", "r1c1-5"},
    {ID_XY_WING, 1, "XY-wing", "r1c1=12 r1c5=13 r5c1=23", "r5c1=24", "r5c5-3"},
    {ID_XYZ_WING, 2, "XYZ-wing", "r1c1=123 r1c5=13 r2c2=23", "r5c1=23", "r1c2-3"},
    {ID_W_WING, 2, "W-wing", "r1c1=12 r5c5=12 1r9=15", "1r9=159", "r1c5-2"},
    {ID_REMOTE_PAIRS, 40, "Remote pairs", "r1c1=12 r1c5=12 r5c5=12 r4c6=12", "r4c6=13", "r1c2-1"},
    {ID_UNIQUE_RECTANGLE, 2, "Unique rectangle type 1", "r1c1=12 r5c1=12 r1c2=12", "r1c4=12",
     "r5c2-1"},
    {ID_UNIQUE_RECTANGLE, 1, "Unique rectangle type 1", FLOOR "r5c2=134 r5c1=12", "r5c1=15",
     "r5c2-1"},
    {ID_UNIQUE_RECTANGLE, 13, "Unique rectangle type 2", FLOOR "r5c1=123 r5c2=123", "r5c2=124",
     "r4c1-3"},
    {ID_UNIQUE_RECTANGLE, 12, "Unique rectangle type 3", FLOOR "r5c1=123 r5c2=124 r5c7=34",
     "r5c7=35", "r5c3-3"},
    {ID_UNIQUE_RECTANGLE, 2, "Unique rectangle type 4", FLOOR "1r5=12", "1r5=127", "r5c1-2"},
    {ID_UNIQUE_RECTANGLE, 4, "Unique rectangle type 5", "r1c1=12 r5c2=12 r1c2=123 r5c1=123",
     "r5c1=124", "r2c1-3"},
    {ID_UNIQUE_RECTANGLE, 2, "Unique rectangle type 6", "r1c1=12 r5c2=12 1r1=12 1r5=12", "1r5=127",
     "r1c2-1"},
    {ID_HIDDEN_RECTANGLE, 1, "Hidden rectangle", "r1c1=12 1r5=12 1c2=15", "1c2=159", "r5c2-2"},
    {ID_AVOIDABLE_RECTANGLE, 1, "Avoidable rectangle type 1", "r1c1:1 r1c2:2 r5c1:2", "r5c1:3",
     "r5c2-1"},
    {ID_AVOIDABLE_RECTANGLE, 13, "Avoidable rectangle type 2", "r1c1:1 r1c2:2 r5c1=23 r5c2=13",
     "r5c2=14", "r4c1-3"},
    {ID_SUE_DE_COQ, 24, "Sue de Coq", "r1c1=1234 r1c2=1234 r1c7=12 r2c3=34", "r2c3=24", "r1c3-1"},
    {ID_ALS_XZ, 6, "ALS-XZ", "r1c1=12 r1c4=23 r5c1=14 r5c5=34", "r5c5=45", "r1c5-3"},
    {ID_ALS_XZ, 28, "ALS-XZ", "r1c1=13 r1c4=23 r5c1=14 r5c4=24", "r5c4=25", "r1c2-3"},
    {ID_ALS_XY_WING, 2, "ALS-XY-wing", "r1c1=12 r1c5=14 r2c5=34 r5c1=23", "r5c1=25", "r2c1-3"},
};

enum { CASES = sizeof cases / sizeof *cases };

typedef struct checker {
    nonet_logic *logic;
    step_search search;
    nonet_grid givens, solution;
    const pattern_case *sought;
    int matches, near_matches;
    long counts[TECHNIQUES];
    found_step next;
    bool has_next;
} checker;

static const step_builder *checked_step(checker *self, const found_step *found) {
    self->logic->path.found = *found;
    const step_builder *builder = nonet_logic_build_found(self->logic, 0);
    const char *fault = pattern_fault(&builder->step, &self->givens, true);
    if (fault) {
        fail_msg("%s: %s\nnot so: %s", found->name, builder->step.text, fault);
    }
    assert_targets_match_look(&builder->step);
    return builder;
}

static bool match_case(void *context, const found_step *found) {
    checker *self = context;
    const nonet_step *step = &checked_step(self, found)->step;
    const nonet_cell_digit *first = step->placement_count ? step->placements : step->eliminations;
    char result[16];
    snprintf(result, sizeof result, "%s%c%d", nonet_cell_name(first->cell),
             step->placement_count ? '=' : '-', first->digit);
    if (!strcmp(step->technique, self->sought->name) &&
        !strcmp(result, self->sought->first_result)) {
        self->near_matches++;
        self->matches +=
            (int)(step->placement_count + step->elimination_count) == self->sought->results;
    }
    return true;
}

static checker *start_checker(nonet_logic *logic) {
    checker *self = calloc(1, sizeof *self);
    self->logic = logic;
    nonet_logic_begin(logic, NULL, true);
    self->search = (step_search){
        .board = &logic->path.board, .control = &logic->path.control, .has_proper_givens = true};
    return self;
}

static void end_checker(checker *self) {
    nonet_search_free(&self->search);
    free(self);
}

static void finds_each_case_and_not_its_near_miss(void **state) {
    checker *self = start_checker(*state);
    int failures = 0;
    for (const pattern_case *one = cases; one < cases + CASES; one++) {
        self->sought = one;
        self->matches = 0;
        draw_board(&self->logic->path.board, one->setup, NULL);
        nonet_list_steps(&self->search, one->id, match_case, self);
        int matches = self->matches;
        self->near_matches = 0;
        draw_board(&self->logic->path.board, one->setup, one->near_miss);
        nonet_list_steps(&self->search, one->id, match_case, self);
        if (matches != 1 || self->near_matches) {
            print_error("%s (%s): found %d times, and %d in its near miss\n", one->name, one->setup,
                        matches, self->near_matches);
            failures++;
        }
    }
    end_checker(self);
    assert_int_equal(failures, 0);
}

static void finds_each_grave_and_not_its_near_miss(void **state) {
    checker *self = start_checker(*state);
    int graves = 0;
    for (const played_case *one = played_cases; one->name; one++) {
        if (strncmp(one->name, "BUG", 3) != 0) {
            continue;
        }
        nonet_grid grid;
        nonet_candidates marks;
        read_position(one->position, &grid, &marks);
        self->sought = &(pattern_case){.name = one->name, .first_result = one->first_result};
        self->near_matches = 0;
        nonet_board_load(&self->logic->path.board, &grid, &marks);
        nonet_list_steps(&self->search, ID_BUG, match_case, self);
        assert_int_equal(self->near_matches, 1);

        const char *back = one->put_back;
        marks.cells[(back[1] - '1') * 9 + back[3] - '1'] |= 1u << (back[5] - '1');
        nonet_board_load(&self->logic->path.board, &grid, &marks);
        assert_false(nonet_first_step(&self->search, ID_BUG, &self->next));
        self->sought = NULL;
        graves++;
    }
    end_checker(self);
    assert_true(graves >= 4);
}

static void a_given_corner_is_no_avoidable_rectangle(void **state) {
    checker *self = start_checker(*state);
    draw_board(&self->logic->path.board, "r1c1:1 r1c2:2 r5c1:2", NULL);
    assert_true(nonet_first_step(&self->search, ID_AVOIDABLE_RECTANGLE, &self->next));
    for (const int *corner = (const int[]){0, 1, 36, NONE}; *corner != NONE; corner++) {
        self->search.givens = just(*corner);
        assert_false(nonet_first_step(&self->search, ID_AVOIDABLE_RECTANGLE, &self->next));
    }
    end_checker(self);
}

/* A path may leave out any earlier step whose removals this one does not claim to need. */
static void assert_needs_suffice(checker *self, const step_builder *builder) {
    logic_board *board = &self->logic->path.board;
    logic_board real = *board;
    nonet_candidates allowed;
    for (int cell = 0; cell < CELLS; cell++) {
        allowed.cells[cell] = ALL_DIGITS & ~builder->needs_gone.cells[cell];
    }
    nonet_board_load(board, &real.grid, &allowed);
    const nonet_step *step = &nonet_logic_build_found(self->logic, 0)->step;
    const char *fault = pattern_fault(step, &self->givens, false);
    if (fault) {
        fail_msg("with only its needs met, %s: %s\nnot so: %s", step->technique, step->text, fault);
    }
    *board = real;
}

/* Every step is held to the solution. The first of a technique, and then one in so many, is worded
 * and has its pattern checked. */
static bool check_step(void *context, const found_step *found) {
    checker *self = context;
    for (int i = 0; i < found->removal_count; i++) {
        assert_int_not_equal(self->solution.cells[cell_of(found->removals[i])],
                             digit_of(found->removals[i]) + 1);
    }
    if (found->placed != NONE) {
        assert_int_equal(self->solution.cells[cell_of(found->placed)], digit_of(found->placed) + 1);
    }
    long count = self->counts[id_of_technique(found->technique)]++;
    if (count < 300 || count % 16 == 0) {
        assert_needs_suffice(self, checked_step(self, found));
    }
    if (!self->has_next) {
        self->next = *found;
        self->has_next = true;
    }
    return true;
}

static void every_step_is_sound_and_as_stated(void **state) {
    const char *asked = getenv("NONET_PATTERN_PUZZLES");
    long puzzles = asked ? strtol(asked, NULL, 10) : 2000;
    checker *self = start_checker(*state);
    logic_board *board = &self->logic->path.board;
    uint64_t seed = 13;
    for (long i = 0; i < puzzles; i++) {
        self->givens = quick_puzzle(&seed, &self->solution);
        self->search.givens = filled_cells(&self->givens);
        nonet_board_load(board, &self->givens, NULL);
        /* Patterns must hold where singles are still open, too. */
        for (bool keeps_singles = i % 16 == 0; board->empty_cells; keeps_singles = false) {
            if (!keeps_singles) {
                place_singles(board, ALL_UNITS, true);
            }
            self->has_next = false;
            for (technique_id id = 0; id <= ID_ALS_XY_WING; id++) {
                /* These are slow and abound, so most puzzles try them only when stuck. */
                if (nonet_techniques[id].family != NONET_FAMILY_ALS || !self->has_next ||
                    i % 16 == 0) {
                    nonet_list_steps(&self->search, id, check_step, self);
                }
            }
            if (!self->has_next) {
                break;
            }
            nonet_apply(board, &self->next);
        }
    }
    for (technique_id id = 0; id <= ID_ALS_XY_WING; id++) {
        if (asked || !self->counts[id]) {
            print_message("%s: %ld steps\n", nonet_techniques[id].id, self->counts[id]);
        }
        assert_true(self->counts[id] > 0);
    }
    end_checker(self);
}

static void the_check_refuses_a_wrong_reason(void **state) {
    checker *self = start_checker(*state);
    for (const pattern_case *one = cases; one < cases + CASES; one++) {
        draw_board(&self->logic->path.board, one->setup, NULL);
        assert_true(nonet_first_step(&self->search, one->id, &self->next));
        nonet_step step = checked_step(self, &self->next)->step;
        draw_board(&self->logic->path.board, one->setup, one->near_miss);
        step.grid = self->logic->path.board.grid;
        memcpy(&step.candidates, self->logic->path.board.candidates, sizeof step.candidates);
        if (!pattern_fault(&step, &self->givens, false)) {
            fail_msg("%s passes in its near miss", one->name);
        }
    }
    end_checker(self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_each_case_and_not_its_near_miss),
        cmocka_unit_test(finds_each_grave_and_not_its_near_miss),
        cmocka_unit_test(a_given_corner_is_no_avoidable_rectangle),
        cmocka_unit_test(every_step_is_sound_and_as_stated),
        cmocka_unit_test(the_check_refuses_a_wrong_reason),
    };
    return cmocka_run_group_tests(tests, open_logic, close_logic);
}
