/* The teacher's path, as explanations and hints show it. */
#include "grid/position.h"
#include "logic/logic.h"
#include "logic/steps/technique.h"
#include "support/links.h"
#include "support/patterns.h"
#include "support/positions.h"
#include "support/samples.h"

#include <string.h>

static const nonet_logic_options teaching = {.size = sizeof teaching, .teach = true};

/* It needs forcing nets, and beyond them the nested chains of the rating scale. */
static const char very_hard[] =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

static void apply(const nonet_step *step, nonet_position *position) {
    for (size_t i = 0; i < step->elimination_count; i++) {
        nonet_cell_digit gone = step->eliminations[i];
        assert_true(step->candidates.cells[gone.cell] & digit_bit(gone.digit));
        position->eliminated.cells[gone.cell] |= digit_bit(gone.digit);
    }
    for (size_t i = 0; i < step->placement_count; i++) {
        position->entries.cells[step->placements[i].cell] = step->placements[i].digit;
    }
}

/* The step shows the position with no candidate missing that an earlier step did not remove. */
static void assert_starts_from(const nonet_step *step, const nonet_position *position) {
    nonet_grid grid;
    nonet_position_grid(position, &grid);
    assert_memory_equal(&step->grid, &grid, sizeof grid);
    nonet_candidates left;
    nonet_legal_candidates(&grid, &left);
    for (int cell = 0; cell < CELLS; cell++) {
        left.cells[cell] &= ~(position->excluded.cells[cell] | position->eliminated.cells[cell]);
        assert_int_equal(step->candidates.cells[cell], grid.cells[cell] ? 0 : left.cells[cell]);
    }
}

static bool is_pattern(const nonet_step *step) {
    const technique_info *technique = nonet_technique_with_id(step->id);
    return id_of_technique(technique) < ID_X_CHAIN && step->family != NONET_FAMILY_SINGLE;
}

static void play(const nonet_step *step, nonet_position *position, const nonet_grid *solution) {
    assert_starts_from(step, position);
    assert_true(step->placement_count + step->elimination_count > 0);
    if (is_alternating(step)) {
        assert_chain_holds(step);
    } else if (strcmp(step->technique, "Forcing net") == 0) {
        assert_net_holds(step);
    } else if (is_pattern(step)) {
        const char *fault = pattern_fault(step, &position->givens, true);
        if (fault) {
            fail_msg("%s: %s", fault, step->text);
        }
    }
    apply(step, position);
    for (int cell = 0; cell < CELLS; cell++) {
        int entry = position->entries.cells[cell];
        assert_true(entry ? entry == solution->cells[cell]
                          : !(position->eliminated.cells[cell] & digit_bit(solution->cells[cell])));
    }
}

static bool is_full(const nonet_position *position) {
    nonet_grid grid;
    nonet_position_grid(position, &grid);
    return !memchr(grid.cells, 0, CELLS);
}

/* Returns the number of steps other than singles. */
static int play_explanation(nonet_logic *logic, nonet_position position,
                            const nonet_logic_options *options, const nonet_grid *solution) {
    const nonet_explanation *path = NULL;
    assert_int_equal(nonet_explain(logic, &position, options, &path), NONET_OK);
    int count = 0;
    for (size_t i = 0; i < path->step_count; i++) {
        const nonet_step *step = path->steps[i];
        count += step->family != NONET_FAMILY_SINGLE;
        if (step->family == NONET_FAMILY_SINGLE || !options) {
            apply(step, &position);
        } else {
            play(step, &position, solution);
        }
    }
    nonet_grid reached;
    nonet_position_grid(&position, &reached);
    assert_memory_equal(&reached, solution, sizeof reached);
    return count;
}

static nonet_position hard_puzzle(nonet_logic *logic, uint64_t *seed, nonet_grid *solution) {
    for (;;) {
        nonet_position position = {.givens = quick_puzzle(seed, solution)};
        nonet_rate_options options = {.size = sizeof options, .ceiling = 64};
        const nonet_rating *rating = NULL;
        if (nonet_rate(logic, &position.givens, &options, &rating) == NONET_LIMIT) {
            return position;
        }
    }
}

static void thousands_of_paths_are_sound(void **state) {
    uint64_t seed = 1;
    for (int i = 0; i < 2000; i++) {
        nonet_grid solution;
        nonet_position position = {.givens = quick_puzzle(&seed, &solution)};
        play_explanation(*state, position, &teaching, &solution);
    }
}

static void the_path_is_much_shorter_than_the_ratings(void **state) {
    uint64_t seed = 2;
    int taught = 0;
    int rated = 0;
    for (int i = 0; i < 30; i++) {
        nonet_grid solution;
        nonet_position position = hard_puzzle(*state, &seed, &solution);
        taught += play_explanation(*state, position, &teaching, &solution);
        rated += play_explanation(*state, position, NULL, &solution);
    }
    assert_true(3 * taught < 2 * rated);
}

static void the_scale_takes_over_where_nets_fail(void **state) {
    nonet_position position = {.givens = grid_from(very_hard)};
    nonet_grid solution;
    assert_int_equal(nonet_solve(&position.givens, &solution), NONET_UNIQUE);
    const nonet_hint *hint = NULL;
    assert_int_equal(nonet_find_hint_at(*state, &position, &teaching, &hint), NONET_OK);
    bool any_nested = false;
    for (size_t i = 0; i < hint->step_count; i++) {
        const nonet_step *step = hint->steps[i];
        if (strcmp(step->id, "nested-forcing-chain") == 0 || strstr(step->technique, "patterns")) {
            any_nested = true;
            assert_starts_from(step, &position);
            apply(step, &position);
        } else {
            play(step, &position, &solution);
        }
    }
    assert_true(any_nested);
}

/* A player may take a whole hint, or only its first step, before asking again. */
static void hints_lead_to_the_solution_by_a_short_way(void **state) {
    uint64_t seed = 3;
    int planned = 0;
    int hinted[2] = {0};
    for (int i = 0; i < 8; i++) {
        nonet_grid solution;
        const nonet_position start = hard_puzzle(*state, &seed, &solution);
        planned += play_explanation(*state, start, &teaching, &solution);
        for (int takes_all = 0; takes_all < 2; takes_all++) {
            for (nonet_position position = start; !is_full(&position);) {
                const nonet_hint *hint = NULL;
                assert_int_equal(nonet_find_hint_at(*state, &position, &teaching, &hint), NONET_OK);
                assert_true(hint->step_count > 0);
                for (size_t j = 0; j < hint->step_count; j++) {
                    const nonet_step *step = hint->steps[j];
                    assert_int_equal(step->placement_count, j + 1 == hint->step_count);
                    if (takes_all || j == 0) {
                        play(step, &position, &solution);
                        hinted[takes_all] += step->family != NONET_FAMILY_SINGLE;
                    }
                }
            }
        }
    }
    assert_true(4 * hinted[0] <= 5 * planned && 4 * hinted[1] <= 5 * planned);
}

/* A third of the givens become pencil marks of two digits, as long as one solution remains. */
static nonet_position needing_marks(nonet_position position, const nonet_grid *solution) {
    for (int cell = 0; cell < CELLS; cell += 3) {
        nonet_position fewer = position;
        fewer.givens.cells[cell] = 0;
        int digit = solution->cells[cell];
        fewer.excluded.cells[cell] = ALL_DIGITS & ~digit_bit(digit) & ~digit_bit(digit % 9 + 1);
        nonet_candidates sets;
        nonet_position_puzzle(&fewer, &sets);
        if (position.givens.cells[cell] && nonet_solve_candidates(&sets, NULL) == NONET_UNIQUE) {
            position = fewer;
        }
    }
    return position;
}

static int uniqueness_steps(nonet_logic *logic, const nonet_position *position) {
    const nonet_explanation *path = NULL;
    assert_int_equal(nonet_explain(logic, position, &teaching, &path), NONET_OK);
    int count = 0;
    for (size_t i = 0; i < path->step_count; i++) {
        count += path->steps[i]->family == NONET_FAMILY_UNIQUENESS;
    }
    return count;
}

static void a_puzzle_that_needs_its_marks_gets_no_uniqueness(void **state) {
    uint64_t seed = 4;
    int without_marks = 0;
    int tried = 0;
    for (int i = 0; i < 40; i++) {
        nonet_grid solution;
        nonet_position position = hard_puzzle(*state, &seed, &solution);
        without_marks += uniqueness_steps(*state, &position);
        position = needing_marks(position, &solution);
        if (nonet_solve(&position.givens, NULL) == NONET_MULTIPLE) {
            tried++;
            assert_int_equal(uniqueness_steps(*state, &position), 0);
            play_explanation(*state, position, &teaching, &solution);
        }
    }
    assert_true(without_marks > 0 && tried > 20);
}

static void stops_do_not_change_the_path(void **state) {
    uint64_t seed = 5;
    nonet_logic *other = nonet_logic_create();
    int stops = 0;
    for (int i = 0; i < 6; i++) {
        nonet_grid solution;
        nonet_position position = hard_puzzle(*state, &seed, &solution);
        const nonet_explanation *whole = NULL;
        assert_int_equal(nonet_explain(*state, &position, &teaching, &whole), NONET_OK);
        assert_int_equal(nonet_begin_explanation(other, &position, &teaching), NONET_OK);
        for (size_t j = 0; j < whole->step_count; j++) {
            const nonet_step *step = NULL;
            for (int allowed = 1; !step; allowed += 1 + allowed / 4) {
                int polls = allowed - 1;
                nonet_stop stop = stop_after(&polls);
                nonet_status status = nonet_explain_next(other, &stop, &step);
                assert_int_equal(status, step ? NONET_OK : NONET_STOPPED);
                stops += !step;
            }
            assert_string_equal(step->text, whole->steps[j]->text);
        }
    }
    assert_true(stops > 0);
    nonet_logic_free(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thousands_of_paths_are_sound),
        cmocka_unit_test(the_path_is_much_shorter_than_the_ratings),
        cmocka_unit_test(the_scale_takes_over_where_nets_fail),
        cmocka_unit_test(hints_lead_to_the_solution_by_a_short_way),
        cmocka_unit_test(a_puzzle_that_needs_its_marks_gets_no_uniqueness),
        cmocka_unit_test(stops_do_not_change_the_path),
    };
    return cmocka_run_group_tests(tests, open_logic, close_logic);
}
