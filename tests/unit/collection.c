/* Sets, shuffles, minimal puzzles, redundant givens, proposed solutions and descriptions. */
#include "collection/collection.h"
#include "grid/grid.h"
#include "support/samples.h"

#include <string.h>

static const char PUZZLE[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
static const char SOLUTION[] =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/* Grids that differ in few cells, and those anywhere. */
static nonet_grid numbered(size_t number) {
    nonet_grid grid;
    memset(&grid, 9, sizeof grid);
    size_t cell = number % 77;
    for (size_t rest = number / 77; cell < number % 77 + 3; rest /= 9) {
        grid.cells[cell++] = rest % 9;
    }
    return grid;
}

static void a_set_numbers_each_grid_once(void **state) {
    (void)state;
    enum { COUNT = 77 * 729 };
    nonet_set *set = nonet_set_create();
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < COUNT; i++) {
            nonet_grid grid = numbered(i);
            size_t number = 0;
            assert_int_equal(nonet_set_size(set), pass ? COUNT : i);
            assert_int_equal(nonet_set_add(set, &grid, &number), NONET_OK);
            assert_int_equal(number, i);
        }
    }
    for (int cell = 0; cell < 81; cell++) {
        for (int digit = 1; digit <= 9; digit++) {
            nonet_grid grid = {0};
            grid.cells[cell] = digit;
            nonet_set_add(set, &grid, NULL);
        }
    }
    assert_int_equal(nonet_set_size(set), COUNT + 729);
    assert_int_equal(nonet_set_add(set, &(nonet_grid){{10}}, NULL), NONET_INVALID);
    nonet_set_free(set);
}

static void a_shuffle_is_equivalent_and_carries_over(void **state) {
    (void)state;
    const nonet_grid puzzle = grid_from(PUZZLE);
    const nonet_grid solution = grid_from(SOLUTION);
    nonet_grid form;
    nonet_canon(&puzzle, &form);
    nonet_set *seen = nonet_set_create();
    for (uint64_t i = 0; i < 125; i++) {
        nonet_shuffle_options options = {sizeof options, i % 5, i / 5 % 5, i / 25};
        nonet_grid copy;
        nonet_grid solved;
        assert_int_equal(nonet_shuffle(&puzzle, &options, &copy), NONET_OK);
        nonet_shuffle(&solution, &options, &solved);
        assert_true(verify_solution(&copy, &solved));

        nonet_candidates marks;
        nonet_candidates expected;
        nonet_legal_candidates(&puzzle, &marks);
        nonet_shuffle_candidates(&marks, &options, &marks);
        nonet_legal_candidates(&copy, &expected);
        assert_memory_equal(&marks, &expected, sizeof marks);

        nonet_set_add(seen, &copy, NULL);
        nonet_canon(&copy, &copy);
        assert_memory_equal(&copy, &form, sizeof form);
    }
    assert_int_equal(nonet_set_size(seen), 125);
    nonet_set_free(seen);
}

static void shuffles_reach_every_cell_digit_and_direction(void **state) {
    (void)state;
    nonet_set *singles = nonet_set_create();
    int in_one_row = 0;
    for (uint64_t copy = 0; copy < 10000; copy++) {
        nonet_shuffle_options options = {.size = sizeof options, .copy = copy};
        nonet_grid grid = {{1}};
        nonet_shuffle(&grid, &options, &grid);
        nonet_set_add(singles, &grid, NULL);
        grid = (nonet_grid){{1, 1}};
        nonet_shuffle(&grid, &options, &grid);
        nonet_clash clash;
        size_t count = 0;
        nonet_find_clashes(&grid, &clash, 1, &count);
        in_one_row += clash.unit < 9;
    }
    assert_int_equal(nonet_set_size(singles), 729);
    assert_in_range(in_one_row, 4800, 5200);
    nonet_set_free(singles);
}

static size_t assert_redundant_givens(const nonet_grid *puzzle) {
    nonet_report *report = NULL;
    nonet_check_options options = {.size = sizeof options, .find_redundant = true};
    assert_int_equal(nonet_check(puzzle, &options, &report), NONET_OK);
    size_t count = 0;
    for (int cell = 0; cell < 81; cell++) {
        nonet_grid without = *puzzle;
        without.cells[cell] = 0;
        if (puzzle->cells[cell] && reference_count(&without, 2, NULL) == 1) {
            assert_int_equal(report->redundant[count++], cell);
        }
    }
    assert_int_equal(report->redundant_count, count);
    nonet_report_free(report);
    return count;
}

static void a_minimal_puzzle_has_no_redundant_given(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (int i = 0; i < 6; i++) {
        nonet_grid puzzle = random_puzzle(&seed, 31 + 10 * i);
        assert_true(assert_redundant_givens(&puzzle) > 0);
        nonet_grid solution;
        nonet_grid minimal;
        nonet_minimize_options options = {.size = sizeof options, .seed = i};
        assert_int_equal(nonet_minimize(&puzzle, &options, &minimal), NONET_UNIQUE);
        assert_int_equal(reference_count(&minimal, 2, &solution), 1);
        assert_true(verify_solution(&puzzle, &solution));
        for (int cell = 0; cell < 81; cell++) {
            assert_true(puzzle.cells[cell] || !minimal.cells[cell]);
        }
        assert_int_equal(assert_redundant_givens(&minimal), 0);
    }
    nonet_grid grid = {0};
    assert_int_equal(nonet_minimize(&grid, NULL, &grid), NONET_MULTIPLE);
    assert_int_equal(nonet_minimize(&(nonet_grid){{1, 1}}, NULL, &grid), NONET_UNSOLVABLE);
    assert_int_equal(nonet_minimize(NULL, NULL, &grid), NONET_INVALID);
}

static void assert_flaw(const nonet_grid *puzzle, const nonet_candidates *marks,
                        const char *proposed, nonet_flaw flaw, const char *reason) {
    nonet_verification result;
    assert_int_equal(nonet_verify(puzzle, marks, proposed, &result), NONET_OK);
    assert_string_equal(result.reason, reason);
    assert_int_equal(result.flaw, flaw);
}

static void assert_change(int cell, char character, nonet_flaw flaw, const char *reason) {
    char proposed[sizeof SOLUTION + 1] = "";
    memcpy(proposed, SOLUTION, sizeof SOLUTION);
    proposed[cell] = character;
    nonet_grid puzzle = grid_from(PUZZLE);
    assert_flaw(&puzzle, NULL, proposed, flaw, reason);
}

static void each_flaw_of_a_solution_is_named(void **state) {
    (void)state;
    assert_change(0, '5', NONET_FLAW_NONE, "");
    assert_change(0, '\0', NONET_FLAW_MISSING, "no solution is proposed");
    assert_change(80, '\0', NONET_FLAW_LENGTH, "it has 80 cells, not 81");
    assert_change(81, '1', NONET_FLAW_LENGTH, "it has 82 cells, not 81");
    assert_change(2, 'z', NONET_FLAW_CHARACTER, "r1c3 is not a digit");
    assert_change(0, '4', NONET_FLAW_GIVEN, "r1c1 is 4, but the given is 5");
    assert_change(2, '0', NONET_FLAW_EMPTY, "r1c3 is empty");
    assert_change(2, '5', NONET_FLAW_CLASH,
                  "r1c1 and r1c3 clash: both hold 5 in row 1 (and 1 more pair)");

    const nonet_grid empty = {0};
    assert_flaw(&empty, NULL, SOLUTION, NONET_FLAW_NONE, "");
    nonet_candidates marks;
    nonet_legal_candidates(&empty, &marks);
    marks.cells[0] = 3;
    assert_flaw(&empty, &marks, SOLUTION, NONET_FLAW_EXCLUDED,
                "r1c1 is 5, which its pencil marks rule out");

    /* A player's wrong marks do not make the solution wrong. */
    nonet_grid puzzle = grid_from(PUZZLE);
    nonet_legal_candidates(&puzzle, &marks);
    marks.cells[2] = 3;
    assert_flaw(&puzzle, &marks, SOLUTION, NONET_FLAW_NONE, "");
}

static void a_rounded_number_is_named(void **state) {
    (void)state;
    for (int kept = 15; kept <= 22; kept += 7) {
        nonet_grid puzzle = grid_from(PUZZLE);
        memset(&puzzle.cells[kept], 0, 81 - kept);
        nonet_report *report = NULL;
        nonet_check(&puzzle, &(nonet_check_options){sizeof(nonet_check_options), .limit = 2},
                    &report);
        assert_int_equal(strstr(report->advice, "spreadsheet") != NULL, kept == 15);
        nonet_report_free(report);
    }
}

/* A step's candidates have none in a filled cell, and a blank sheet of marks has all nine. */
static void a_description_ignores_the_marks_under_givens(void **state) {
    (void)state;
    nonet_logic *logic = nonet_logic_create();
    const nonet_grid puzzle = grid_from(PUZZLE);
    const nonet_grid solution = grid_from(SOLUTION);
    for (int under = 0; under <= NONET_ALL_DIGITS; under += NONET_ALL_DIGITS) {
        nonet_candidates marks;
        for (int cell = 0; cell < NONET_CELLS; cell++) {
            marks.cells[cell] = puzzle.cells[cell] ? under : NONET_ALL_DIGITS;
        }
        nonet_describe_options options = {.size = sizeof options, .marks = &marks};
        nonet_description description;
        assert_int_equal(nonet_describe_puzzle(logic, &puzzle, &options, &description), NONET_OK);
        assert_memory_equal(&description.solution, &solution, sizeof solution);
        assert_int_equal(description.rating->er, 12);
    }
    nonet_logic_free(logic);
}

static void long_calls_stop(void **state) {
    (void)state;
    int polls = 0;
    const nonet_stop stop = stop_after(&polls);
    nonet_grid puzzle = grid_from(SOLUTION);
    nonet_minimize_options options = {.size = sizeof options, .stop = &stop};
    assert_int_equal(nonet_minimize(&puzzle, &options, &puzzle), NONET_STOPPED);
    nonet_report *report = NULL;
    nonet_check_options check = {.size = sizeof check, .stop = &stop, .find_redundant = true};
    assert_int_equal(nonet_check(&puzzle, &check, &report), NONET_STOPPED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_set_numbers_each_grid_once),
        cmocka_unit_test(a_shuffle_is_equivalent_and_carries_over),
        cmocka_unit_test(shuffles_reach_every_cell_digit_and_direction),
        cmocka_unit_test(a_minimal_puzzle_has_no_redundant_given),
        cmocka_unit_test(each_flaw_of_a_solution_is_named),
        cmocka_unit_test(a_rounded_number_is_named),
        cmocka_unit_test(a_description_ignores_the_marks_under_givens),
        cmocka_unit_test(long_calls_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
