#include "check/slips/slips.h"
#include "support/support.h"

#include <string.h>

static nonet_report *check(const nonet_grid *puzzle, uint64_t limit) {
    nonet_check_options options = {.size = sizeof options, .limit = limit};
    nonet_report *report = NULL;
    assert_int_equal(nonet_check(puzzle, &options, &report), NONET_OK);
    return report;
}

static int times_listed(const nonet_report *report, int cell, int digit) {
    int times = 0;
    for (size_t i = 0; i < report->repair_count; i++) {
        times += report->repairs[i].cell == cell && report->repairs[i].digit == digit;
    }
    return times;
}

static nonet_grid with_a_slip(uint64_t *seed) {
    nonet_grid puzzle = random_puzzle(seed, 32);
    for (int slips = random_below(seed, 3); slips > 0; slips--) {
        puzzle.cells[random_below(seed, 81)] = random_below(seed, 10);
    }
    for (int cell = 0, lost = random_below(seed, 2) * 12; cell < lost; cell++) {
        puzzle.cells[cell] = 0;
    }
    return puzzle;
}

static void compare_with_trying_everything(const nonet_candidates *puzzle, uint64_t limit,
                                           const nonet_report *report) {
    uint64_t solutions = reference_count_candidates(puzzle, limit, NULL);
    assert_int_equal(report->solutions, solutions);
    assert_int_equal(report->more_solutions, solutions == limit);
    for (int cell = 0; cell < 81; cell++) {
        for (int digit = 0; digit <= 9; digit++) {
            nonet_candidates changed = *puzzle;
            changed.cells[cell] = digit ? 1 << (digit - 1) : NONET_ALL_DIGITS;
            uint64_t after = reference_count_candidates(&changed, 2, NULL);
            assert_int_equal(times_listed(report, cell, digit), solutions != 1 && after == 1);
            if (digit) {
                bool possible = after > 0 && (puzzle->cells[cell] & changed.cells[cell]);
                assert_int_equal(report->possible.cells[cell] >> (digit - 1) & 1, possible);
            }
        }
    }
}

static void finds_exactly_the_repairs_that_work(void **state) {
    (void)state;
    uint64_t seed = 1;
    int verdicts[3] = {0};
    for (int round = 0; round < 40; round++) {
        nonet_grid puzzle = with_a_slip(&seed);
        nonet_candidates allowed;
        for (int cell = 0; cell < 81; cell++) {
            int digit = puzzle.cells[cell];
            allowed.cells[cell] = digit ? 1 << (digit - 1) : NONET_ALL_DIGITS;
        }
        uint64_t limit = round % 2 ? 2 : 1000;
        nonet_report *report = check(&puzzle, limit);
        compare_with_trying_everything(&allowed, limit, report);
        verdicts[report->verdict]++;
        nonet_report_free(report);
    }
    assert_true(verdicts[NONET_UNIQUE] && verdicts[NONET_MULTIPLE] && verdicts[NONET_UNSOLVABLE]);
}

static void mends_pencil_marks(void **state) {
    (void)state;
    uint64_t seed = 2;
    size_t repairs = 0;
    for (int round = 0; round < 20; round++) {
        nonet_grid puzzle = random_puzzle(&seed, 32);
        nonet_candidates marks;
        nonet_legal_candidates(&puzzle, &marks);
        for (int strikes = 0; strikes < 4; strikes++) {
            marks.cells[random_below(&seed, 81)] &= ~(1 << random_below(&seed, 9));
        }
        nonet_report *report = NULL;
        assert_int_equal(nonet_check_candidates(&marks, NULL, &report), NONET_OK);
        compare_with_trying_everything(&marks, NONET_CHECK_LIMIT, report);
        repairs += report->repair_count;
        nonet_report_free(report);
    }
    assert_true(repairs > 0);
}

static nonet_grid symmetric_puzzle(uint64_t *seed) {
    nonet_grid puzzle = random_solution(seed);
    for (int cell = 0; cell < 40; cell++) {
        nonet_grid thinner = puzzle;
        thinner.cells[cell * 17 % 40] = thinner.cells[80 - cell * 17 % 40] = 0;
        puzzle = reference_count(&thinner, 2, NULL) == 1 ? thinner : puzzle;
    }
    return puzzle;
}

static void ranks_first_what_restores_the_symmetry(void **state) {
    (void)state;
    uint64_t seed = 3;
    nonet_grid puzzle = symmetric_puzzle(&seed);
    int tried = 0;
    for (int cell = 41; cell < 81; cell++) {
        nonet_grid copied = puzzle;
        copied.cells[cell] = 0;
        nonet_report *report = check(&copied, 0);
        if (report->verdict == NONET_MULTIPLE) {
            assert_int_equal(report->repairs[0].cell, cell);
            assert_true(report->repairs[0].symmetric);
            assert_non_null(strstr(report->advice, "restores the symmetry"));
            tried++;
        }
        nonet_report_free(report);
    }
    assert_true(tried > 0);
}

static void assert_wording(const nonet_grid *puzzle, const char *summary, const char *advice) {
    nonet_report *report = check(puzzle, 50);
    assert_string_equal(report->summary, summary);
    assert_string_equal(report->advice, advice);
    nonet_report_free(report);
}

static void says_what_is_wrong(void **state) {
    (void)state;
    nonet_grid full = grid_from("123456789456789123789123456231564897564897231"
                                "897231564312645978645978312978312645");
    assert_wording(&full, "The puzzle is proper: it has exactly one solution.", "");
    full.cells[1] = 1;
    assert_wording(&full,
                   "The puzzle has no solution: r1c1 and r1c2 clash (two 1s in row 1); r1c2 and "
                   "r7c2 clash (two 1s in column 2).",
                   "To mend it, put 2 in r1c2 instead of 1, or remove the 1 from r1c2.");
    assert_wording(&(nonet_grid){.cells = {1, 2, 3, 4, 5, 6, 7, 8, [80] = 9}},
                   "The puzzle has no solution: no digit fits r1c9.",
                   "No change to one cell makes it proper: it has 9 givens, and a proper puzzle "
                   "has at least 17.");
    assert_wording(&(nonet_grid){.cells = {1, 2, 3, [12] = 9, [24] = 9}},
                   "The puzzle has no solution: row 1 has no place for 9.",
                   "No change to one cell makes it proper: it has 5 givens, and a proper puzzle "
                   "has at least 17.");
    assert_wording(&(nonet_grid){.cells = {1}},
                   "The puzzle has at least 50 solutions, which differ in 80 cells: r1c2, r1c3, "
                   "r1c4, r1c5, r1c6, r1c7, r1c8, r1c9, r2c1, r2c2, r2c3, r2c4 and 68 others.",
                   "No change to one cell makes it proper: it has 1 given, and a proper puzzle "
                   "has at least 17.");
}

static bool at_once(void *context) {
    (void)context;
    return true;
}

static void checks_its_arguments_and_stops(void **state) {
    (void)state;
    nonet_grid empty = {0};
    nonet_report *report = NULL;
    assert_int_equal(nonet_check(NULL, NULL, &report), NONET_INVALID);
    assert_int_equal(nonet_check(&empty, NULL, NULL), NONET_INVALID);
    assert_int_equal(nonet_check(&(nonet_grid){.cells = {10}}, NULL, &report), NONET_INVALID);
    nonet_check_options options = {0};
    assert_int_equal(nonet_check(&empty, &options, &report), NONET_INVALID);
    options = (nonet_check_options){.size = sizeof options, .limit = 1};
    assert_int_equal(nonet_check(&empty, &options, &report), NONET_INVALID);
    nonet_stop stop = {.requested = at_once};
    options = (nonet_check_options){.size = sizeof options, .stop = &stop};
    assert_int_equal(nonet_check(&empty, &options, &report), NONET_STOPPED);
    assert_null(report);
    nonet_report_free(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_exactly_the_repairs_that_work),
        cmocka_unit_test(mends_pencil_marks),
        cmocka_unit_test(ranks_first_what_restores_the_symmetry),
        cmocka_unit_test(says_what_is_wrong),
        cmocka_unit_test(checks_its_arguments_and_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
