/* The public catalogue, the list of steps in a position, and practice. */
#include "grid/grid.h"
#include "logic/logic.h"
#include "logic/steps/technique.h"
#include "support/positions.h"
#include "support/samples.h"

#include <string.h>

static const nonet_explanation *steps_of(nonet_logic *logic, const nonet_position *position,
                                         const char *id) {
    nonet_steps_options options = {
        .size = sizeof options, .techniques = &id, .technique_count = id != NULL};
    const nonet_explanation *found = NULL;
    assert_int_equal(nonet_steps(logic, position, &options, &found), NONET_OK);
    return found;
}

static nonet_practice practice_for(const char *id, nonet_grid *solution) {
    nonet_practice practice = {0};
    for (uint64_t seed = 1; practice.need != NONET_NEED_ENOUGH;) {
        nonet_grid puzzle = quick_puzzle(&seed, solution);
        assert_int_equal(nonet_find_practice(&puzzle, id, NULL, &practice), NONET_OK);
    }
    return practice;
}

static void each_technique_is_found_by_its_id(void **state) {
    (void)state;
    for (const technique_info *row = nonet_techniques; row < nonet_techniques + TECHNIQUES; row++) {
        assert_ptr_equal(nonet_technique_with_id(row->id), row);
        assert_true(*row->name && *row->summary && nonet_family_name(row->family));
    }
    assert_null(nonet_technique_with_id("guess"));
}

static void practice_opens_where_the_basics_stall(void **state) {
    static const char *const ids[] = {
        "hidden-single",    "naked-single", "pointing",      "claiming",   "naked-pair",
        "hidden-pair",      "naked-triple", "hidden-triple", "skyscraper", "w-wing",
        "unique-rectangle", "als-xz",       "xy-chain"};
    for (size_t i = 0; i < sizeof ids / sizeof *ids; i++) {
        if (strcmp(ids[i], "hidden-triple") == 0) {
            continue; /* too rare to wait for */
        }
        nonet_grid solution;
        nonet_practice practice = practice_for(ids[i], &solution);
        assert_memory_equal(&practice.reached, &solution, sizeof solution);
        assert_true(steps_of(*state, &practice.position, ids[i])->step_count > 0);
        for (size_t basic = 0; basic < i && basic < 8; basic++) {
            assert_int_equal(steps_of(*state, &practice.position, ids[basic])->step_count, 0);
        }
    }
}

static void practice_does_not_depend_on_how_a_puzzle_is_turned(void **state) {
    (void)state;
    static const char *const ids[] = {"claiming", "finned-swordfish", "simple-colouring",
                                      "sue-de-coq", "als-xz"};
    uint64_t seed = 4;
    int needs[3] = {0};
    for (int i = 0; i < 500; i++) {
        nonet_grid solution;
        nonet_grid puzzle = quick_puzzle(&seed, &solution);
        nonet_grid turned = shuffled_copy(&seed, &puzzle);
        nonet_practice first;
        nonet_practice second;
        nonet_find_practice(&puzzle, ids[i % 5], NULL, &first);
        nonet_find_practice(&turned, ids[i % 5], NULL, &second);
        assert_int_equal(first.need, second.need);
        needs[first.need]++;
    }
    assert_true(needs[NONET_NEED_NONE] && needs[NONET_NEED_ENOUGH] && needs[NONET_NEED_MORE]);
}

static void an_avoidable_rectangle_can_be_practised(void **state) {
    nonet_grid puzzle = grid_from(
        ".59.....1.....6.2...6..43....32..986......4..1..6.5...6.5..7...9.....5.2.3.1....4");
    nonet_practice practice;
    assert_int_equal(nonet_find_practice(&puzzle, "avoidable-rectangle", NULL, &practice),
                     NONET_OK);
    assert_int_equal(practice.need, NONET_NEED_ENOUGH);
    assert_true(steps_of(*state, &practice.position, "avoidable-rectangle")->step_count > 0);
}

static size_t uniqueness_steps(const nonet_explanation *found) {
    size_t count = 0;
    for (size_t i = 0; i < found->step_count; i++) {
        count += found->steps[i]->family == NONET_FAMILY_UNIQUENESS;
    }
    return count;
}

static void a_puzzle_that_needs_its_marks_gets_no_uniqueness(void **state) {
    static const char *const ids[] = {"unique-rectangle", "hidden-rectangle", "bug"};
    for (int i = 0; i < 3; i++) {
        nonet_grid solution;
        nonet_position position = practice_for(ids[i], &solution).position;
        assert_true(uniqueness_steps(steps_of(*state, &position, NULL)) > 0);

        /* The same board, but its givens are now pencil marks that the player has filled in. */
        for (int cell = 0; cell < CELLS; cell++) {
            if (position.givens.cells[cell]) {
                position.excluded.cells[cell] = ALL_DIGITS & ~digit_bit(solution.cells[cell]);
                position.entries.cells[cell] = solution.cells[cell];
                position.givens.cells[cell] = 0;
            }
        }
        assert_int_equal(uniqueness_steps(steps_of(*state, &position, NULL)), 0);
        assert_int_equal(uniqueness_steps(steps_of(*state, &position, "unique-loop")), 0);
        const nonet_explanation *path = NULL;
        nonet_logic_options teach = {.size = sizeof teach, .teach = true};
        assert_int_equal(nonet_explain(*state, &position, &teach, &path), NONET_OK);
        assert_int_equal(uniqueness_steps(path), 0);
    }
}

static void the_scale_gives_a_step_when_nothing_else_applies(void **state) {
    nonet_position position = {0};
    nonet_candidates marks;
    position_for(95, &position.givens, &marks);
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        position.eliminated.cells[cell] = NONET_ALL_DIGITS & ~marks.cells[cell];
    }
    const nonet_explanation *found = steps_of(*state, &position, NULL);
    assert_int_equal(found->step_count, 1);
    assert_int_equal(found->steps[0]->family, NONET_FAMILY_FORCING);
}

static void a_stop_keeps_the_steps_so_far(void **state) {
    nonet_grid solution;
    nonet_position position = {.givens = practice_for("als-xz", &solution).position.givens};
    size_t all = steps_of(*state, &position, NULL)->step_count;
    int polls = 1;
    nonet_stop stop = stop_after(&polls);
    nonet_steps_options options = {.size = sizeof options, .stop = &stop};
    const nonet_explanation *found = NULL;
    assert_int_equal(nonet_steps(*state, &position, &options, &found), NONET_STOPPED);
    assert_in_range(found->step_count, 1, all - 1);
    assert_int_equal(steps_of(*state, &position, NULL)->step_count, all);
}

static void wrong_arguments_are_refused(void **state) {
    nonet_position empty = {0};
    nonet_practice practice;
    const nonet_explanation *found = NULL;
    nonet_steps_options options = {.size = sizeof options, .technique_count = 1};
    assert_int_equal(nonet_steps(*state, &empty, NULL, &found), NONET_MULTIPLE);
    assert_null(found);
    assert_int_equal(nonet_steps(*state, &empty, &options, &found), NONET_INVALID);
    options.techniques = (const char *[]){"guess"};
    assert_int_equal(nonet_steps(*state, &empty, &options, &found), NONET_INVALID);
    assert_int_equal(nonet_steps(NULL, &empty, NULL, &found), NONET_INVALID);
    assert_int_equal(nonet_steps(*state, NULL, NULL, &found), NONET_INVALID);
    assert_int_equal(nonet_steps(*state, &empty, NULL, NULL), NONET_INVALID);
    assert_int_equal(nonet_find_practice(&empty.givens, "x-wing", NULL, &practice), NONET_MULTIPLE);
    assert_int_equal(nonet_find_practice(&empty.givens, "nishio", NULL, &practice), NONET_INVALID);
    assert_int_equal(nonet_find_practice(NULL, "x-wing", NULL, &practice), NONET_INVALID);
    assert_int_equal(nonet_find_practice(&empty.givens, "x-wing", NULL, NULL), NONET_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_technique_is_found_by_its_id),
        cmocka_unit_test(practice_opens_where_the_basics_stall),
        cmocka_unit_test(practice_does_not_depend_on_how_a_puzzle_is_turned),
        cmocka_unit_test(an_avoidable_rectangle_can_be_practised),
        cmocka_unit_test(a_puzzle_that_needs_its_marks_gets_no_uniqueness),
        cmocka_unit_test(the_scale_gives_a_step_when_nothing_else_applies),
        cmocka_unit_test(a_stop_keeps_the_steps_so_far),
        cmocka_unit_test(wrong_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, open_logic, close_logic);
}
