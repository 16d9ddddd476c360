#include "logic/calls/workspace.h"
#include "logic/logic.h"
#include "support/positions.h"
#include "support/samples.h"

#include <stdlib.h>
#include <string.h>

enum { PUZZLES = 2500 };

static nonet_rating rate(nonet_logic *logic, const nonet_grid *puzzle, nonet_rate_options options,
                         nonet_status expected) {
    const nonet_rating *rating = NULL;
    options.size = sizeof options;
    assert_int_equal(nonet_rate(logic, puzzle, &options, &rating), expected);
    return *rating;
}

/* Takes every step, checks it, and rates the puzzle by the plain definition. */
static nonet_rating explain(nonet_logic *logic, const nonet_grid *puzzle,
                            const nonet_candidates *marks, const nonet_grid *solution,
                            unsigned *families) {
    nonet_rating rating = {0};
    nonet_grid grid = *puzzle;
    assert_int_equal(start_explaining(logic, puzzle, marks), NONET_UNIQUE);
    for (;;) {
        const nonet_step *step = NULL;
        assert_int_equal(nonet_explain_next(logic, NULL, &step), NONET_OK);
        if (!step) {
            break;
        }
        assert_sound(step, solution);
        assert_memory_equal(&step->grid, &grid, sizeof grid);
        *families |= 1u << step->family;
        if (step->rating > rating.er) {
            rating.er = step->rating;
            rating.technique = step->technique;
        }
        rating.ed = rating.ed ? rating.ed : step->rating;
        if (step->placement_count) {
            rating.ep = rating.ep ? rating.ep : rating.er;
            grid.cells[step->placements[0].cell] = step->placements[0].digit;
        }
    }
    assert_true(verify_solution(puzzle, &grid));
    return rating;
}

static void assert_rated(nonet_logic *logic, const nonet_grid *puzzle,
                         const nonet_candidates *marks, nonet_rating expected) {
    nonet_rating rating = rate(logic, puzzle, (nonet_rate_options){.marks = marks}, NONET_OK);
    assert_int_equal(rating.er, expected.er);
    assert_int_equal(rating.ep, expected.ep);
    assert_int_equal(rating.ed, expected.ed);
    assert_string_equal(rating.technique, expected.technique);
    assert_false(rating.lower_bound || rating.start_lower_bound);
    assert_int_equal(rating.empty_cells, 0);
}

static void steps_are_sound_reach_the_solution_and_give_the_rating(void **state) {
    uint64_t seed = 1;
    unsigned families = 0;
    for (int i = 0; i < PUZZLES; i++) {
        nonet_grid solution;
        nonet_grid puzzle = quick_puzzle(&seed, &solution);
        nonet_rating rating = explain(*state, &puzzle, NULL, &solution, &families);
        assert_rated(*state, &puzzle, NULL, rating);

        nonet_rate_options within = {.ceiling = rating.er, .known_proper = true};
        assert_int_equal(rate(*state, &puzzle, within, NONET_OK).er, rating.er);
        within.ceiling = 10 + random_below(&seed, rating.er - 10);
        nonet_rating bound = rate(*state, &puzzle, within, NONET_LIMIT);
        assert_true(bound.lower_bound && bound.ep <= rating.ep && bound.ed <= rating.ed);
        assert_int_equal(bound.start_lower_bound, rating.ep > within.ceiling);
        assert_in_range(bound.er, within.ceiling + 1, rating.er);
    }
    assert_int_equal(families, (2 << NONET_FAMILY_FORCING) - 1);
}

/* Returns how many of the steps were cycles. */
static int assert_guided_alike(nonet_logic *logics[2], const nonet_grid *puzzle,
                               const nonet_candidates *marks, const nonet_grid *solution) {
    solving_path *plain = &logics[0]->path;
    solving_path *guided = &logics[1]->path;
    for (int i = 0; i < 2; i++) {
        nonet_logic_begin(logics[i], NULL, false);
        nonet_path_start(&logics[i]->path, puzzle, marks);
    }
    nonet_guide_load(&guided->guide, solution);
    guided->is_guided = guided->in_order = true;
    int cycles = 0;
    while (plain->board.empty_cells) {
        assert_int_equal(nonet_path_next(plain, false), NONET_OK);
        assert_int_equal(nonet_path_next(guided, false), NONET_OK);
        assert_string_equal(guided->found.name, plain->found.name);
        assert_int_equal(guided->found.rating, plain->found.rating);
        nonet_path_apply(plain);
        nonet_path_apply(guided);
        assert_memory_equal(guided->board.constraints, plain->board.constraints,
                            sizeof plain->board.constraints);
        cycles += strstr(plain->found.name, "cycle") != NULL;
    }
    return cycles;
}

/* A wrong step seldom shows in the rating, so each is compared. Some puzzles get pencil marks. */
static void knowing_the_solution_changes_no_step(void **state) {
    const char *wanted = getenv("NONET_GUIDED_PUZZLES");
    nonet_logic *logics[] = {*state, nonet_logic_create()};
    uint64_t seed = 8;
    int cycles = 0;
    for (long left = wanted ? strtol(wanted, NULL, 10) : 1000; left > 0; left--) {
        nonet_grid solution;
        nonet_grid puzzle = quick_puzzle(&seed, &solution);
        nonet_candidates marks;
        for (int cell = 0; cell < CELLS; cell++) {
            marks.cells[cell] =
                (ALL_DIGITS & ~(1u << random_below(&seed, 20))) | digit_bit(solution.cells[cell]);
        }
        cycles += assert_guided_alike(logics, &puzzle, left % 4 ? NULL : &marks, &solution);
    }
    assert_true(cycles > 20);
    nonet_logic_free(logics[1]);
}

static void nested_chains_are_sound_too(void **state) {
    for (int rating = 90; rating <= 100; rating += 5) {
        nonet_grid grid;
        nonet_candidates marks;
        nonet_grid solution;
        unsigned families = 0;
        position_for(rating, &grid, &marks);
        assert_int_equal(nonet_solve_candidates(&marks, &solution), NONET_UNIQUE);
        assert_rated(*state, &grid, &marks, explain(*state, &grid, &marks, &solution, &families));
    }
}

/* No puzzle at hand needs the last rung, so it is tried where an earlier one would do. */
static void the_deepest_nesting_is_sound(void **state) {
    nonet_logic *logic = *state;
    nonet_grid grid;
    nonet_candidates marks;
    nonet_grid solution;
    position_for(85, &grid, &marks);
    assert_int_equal(nonet_solve_candidates(&marks, &solution), NONET_UNIQUE);
    nonet_logic_begin(logic, NULL, true);
    nonet_path_start(&logic->path, &grid, &marks);
    assert_true(nonet_path_try(&logic->path, RUNGS - 1));
    const nonet_step *step = &nonet_logic_build_found(logic, 0)->step;
    assert_true(step->rating >= 110);
    assert_sound(step, &solution);
}

static void improper_puzzles_get_their_verdict(void **state) {
    const sample_set *set = samples();
    for (int i = 0; i < SAMPLES; i++) {
        const nonet_rating *rating = NULL;
        nonet_status verdict = verdict_for(set->counts[i]);
        assert_int_equal(nonet_rate(*state, &set->grids[i], NULL, &rating), verdict);
        assert_int_equal(rating != NULL, verdict == NONET_UNIQUE);
        assert_int_equal(start_explaining(*state, &set->grids[i], NULL), verdict);
        if (verdict != NONET_UNIQUE) {
            nonet_rate_options options = {.size = sizeof options, .ceiling = 12};
            assert_int_equal(nonet_rate(*state, &set->grids[i], &options, &rating), verdict);
        }
    }
}

static void a_false_promise_of_one_solution_still_ends(void **state) {
    const sample_set *set = samples();
    for (int i = 0; i < SAMPLES; i += 7) {
        const nonet_rating *rating = NULL;
        nonet_rate_options options = {.size = sizeof options, .ceiling = 94, .known_proper = true};
        nonet_status status = nonet_rate(*state, &set->grids[i], &options, &rating);
        assert_true(status == NONET_OK || status == NONET_LIMIT || status == NONET_UNSOLVABLE);
    }
}

typedef struct {
    const nonet_rating *rating;
    int floor, highest_seen;
} watcher;

static bool has_reached_floor(void *context) {
    watcher *self = context;
    assert_true(self->rating->er >= self->highest_seen && self->rating->lower_bound);
    self->highest_seen = self->rating->er;
    return self->rating->er >= self->floor;
}

static void the_bound_is_known_before_each_search(void **state) {
    nonet_grid grid;
    nonet_candidates marks;
    position_for(95, &grid, &marks);
    for (int floor = 75; floor <= 95; floor += 5) {
        watcher seen = {.floor = floor};
        nonet_rate_options options = {.size = sizeof options,
                                      .marks = &marks,
                                      .stop = &(nonet_stop){has_reached_floor, &seen}};
        assert_int_equal(nonet_rate(*state, &grid, &options, &seen.rating), NONET_STOPPED);
        assert_int_equal(seen.rating->er, floor);
        assert_int_equal(seen.rating->ed, floor);
    }
}

static void an_explanation_goes_on_after_a_stop(void **state) {
    nonet_grid grid;
    nonet_candidates marks;
    position_for(95, &grid, &marks);
    const nonet_step *step = NULL;
    start_explaining(*state, &grid, &marks);
    nonet_explain_next(*state, NULL, &step);
    size_t size = strlen(step->text) + 1;
    char *expected = memcpy(test_malloc(size), step->text, size);

    start_explaining(*state, &grid, &marks);
    int stops = 0;
    for (nonet_status status = NONET_STOPPED; status == NONET_STOPPED; stops++) {
        int polls_left = stops;
        nonet_stop stop = stop_after(&polls_left);
        status = nonet_explain_next(*state, &stop, &step);
    }
    assert_true(stops > 8);
    assert_string_equal(step->text, expected);
    test_free(expected);
}

static void assert_verdict(nonet_logic *logic, const nonet_position *position,
                           nonet_status verdict) {
    nonet_rate_options options = {.size = sizeof options, .position = position};
    const nonet_rating *rating = NULL;
    const nonet_explanation *explanation = NULL;
    assert_int_equal(nonet_rate(logic, NULL, &options, &rating), verdict);
    assert_int_equal(rating != NULL, verdict == NONET_UNIQUE);
    assert_int_equal(nonet_explain(logic, position, NULL, &explanation), verdict);
    assert_int_equal(explanation != NULL, verdict == NONET_UNIQUE);
}

static void a_position_is_taken_as_it_stands(void **state) {
    uint64_t seed = 6;
    nonet_grid solution = random_solution(&seed);
    nonet_position position = {.givens = solution};
    position.givens.cells[0] = position.givens.cells[40] = 0;
    assert_verdict(*state, &position, NONET_UNIQUE);
    position.excluded.cells[40] = ALL_DIGITS;
    assert_verdict(*state, &position, NONET_UNSOLVABLE);
    position.entries.cells[40] = solution.cells[40];
    assert_verdict(*state, &position, NONET_UNSOLVABLE);
    position.excluded.cells[40] = 0;
    position.eliminated.cells[40] = ALL_DIGITS; /* stale under a digit */
    assert_verdict(*state, &position, NONET_UNIQUE);
    position.eliminated.cells[0] = digit_bit(solution.cells[0]);
    assert_verdict(*state, &position, NONET_UNSOLVABLE);
    position.eliminated.cells[0] = ALL_DIGITS + 1;
    assert_verdict(*state, &position, NONET_INVALID);
}

static void options_of_the_first_release_end_before_the_position(void **state) {
    nonet_rate_options options = {.size = offsetof(nonet_rate_options, position),
                                  .position = &(nonet_position){.givens = {{5, 5}}}};
    const nonet_rating *rating = NULL;
    assert_int_equal(nonet_rate(*state, &(nonet_grid){0}, &options, &rating), NONET_MULTIPLE);
}

static void a_whole_explanation_keeps_every_step(void **state) {
    nonet_logic *stepper = nonet_logic_create();
    uint64_t seed = 7;
    int cut_short = 0;
    for (int i = 0; i < 100; i++) {
        nonet_grid solution;
        nonet_position position = {.givens = quick_puzzle(&seed, &solution)};
        int polls_left = i % 2 ? 0 : INT32_MAX;
        nonet_stop stop = stop_after(&polls_left);
        nonet_logic_options options = {.size = sizeof options, .stop = &stop};
        const nonet_explanation *whole = NULL;
        nonet_status status = nonet_explain(*state, &position, &options, &whole);
        cut_short += status == NONET_STOPPED && whole->step_count > 0;
        assert_int_equal(nonet_begin_explanation(stepper, &position, NULL), NONET_UNIQUE);
        const nonet_step *step = NULL;
        for (size_t j = 0; j < whole->step_count; j++) {
            assert_int_equal(nonet_explain_next(stepper, NULL, &step), NONET_OK);
            assert_string_equal(whole->steps[j]->text, step->text);
            assert_sound(whole->steps[j], &solution);
        }
        assert_int_equal(nonet_explain_next(stepper, NULL, &step), NONET_OK);
        assert_int_equal(status, step ? NONET_STOPPED : NONET_OK);
    }
    assert_true(cut_short > 0);
    nonet_logic_free(stepper);
}

static void a_full_grid_rates_nothing(void **state) {
    uint64_t seed = 2;
    nonet_grid grid = random_solution(&seed);
    assert_rated(*state, &grid, NULL, (nonet_rating){.technique = ""});
    grid.cells[40] = 0;
    assert_rated(*state, &grid, NULL,
                 (nonet_rating){.er = 10, .ep = 10, .ed = 10, .technique = "Last empty cell"});
}

static void levels_meet_at_their_bounds(void **state) {
    (void)state;
    const int firsts[] = {15, 25, 42, 65};
    for (int level = 1; level < NONET_LEVELS; level++) {
        int lowest = 0;
        int highest = 0;
        assert_int_equal(nonet_level_range(level, &lowest, &highest), NONET_OK);
        assert_int_equal(lowest, firsts[level - 1]);
        assert_int_equal(nonet_level_of(lowest - 1), level - 1);
        assert_int_equal(nonet_level_of(lowest), level);
        assert_int_equal(nonet_level_of(highest), level);
    }
    assert_string_equal(nonet_level_name(NONET_LEVEL_EXPERT), "expert");
    assert_null(nonet_level_name((nonet_level)NONET_LEVELS));
}

static void refuses_wrong_arguments(void **state) {
    const nonet_grid empty = {0};
    const nonet_rating *rating = NULL;
    const nonet_step *step = NULL;
    assert_int_equal(nonet_rate(NULL, &empty, NULL, &rating), NONET_INVALID);
    assert_int_equal(nonet_rate(*state, NULL, NULL, &rating), NONET_INVALID);
    assert_int_equal(nonet_rate(*state, &empty, NULL, NULL), NONET_INVALID);
    assert_int_equal(nonet_rate(*state, &(nonet_grid){{10}}, NULL, &rating), NONET_INVALID);
    assert_int_equal(nonet_rate(*state, &empty, &(nonet_rate_options){0}, &rating), NONET_INVALID);
    assert_int_equal(nonet_begin_explanation(*state, &(nonet_position){.excluded = {{512}}}, NULL),
                     NONET_INVALID);
    assert_int_equal(nonet_explain_next(*state, NULL, &step), NONET_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_are_sound_reach_the_solution_and_give_the_rating),
        cmocka_unit_test(knowing_the_solution_changes_no_step),
        cmocka_unit_test(nested_chains_are_sound_too),
        cmocka_unit_test(the_deepest_nesting_is_sound),
        cmocka_unit_test(improper_puzzles_get_their_verdict),
        cmocka_unit_test(a_false_promise_of_one_solution_still_ends),
        cmocka_unit_test(the_bound_is_known_before_each_search),
        cmocka_unit_test(an_explanation_goes_on_after_a_stop),
        cmocka_unit_test(a_position_is_taken_as_it_stands),
        cmocka_unit_test(options_of_the_first_release_end_before_the_position),
        cmocka_unit_test(a_whole_explanation_keeps_every_step),
        cmocka_unit_test(a_full_grid_rates_nothing),
        cmocka_unit_test(levels_meet_at_their_bounds),
        cmocka_unit_test(refuses_wrong_arguments),
    };
    return cmocka_run_group_tests(tests, open_logic, close_logic);
}
