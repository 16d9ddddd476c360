/* The stages of the general search that small puzzles never reach by themselves, each held to the
 * plain search. An argument is the number of puzzles to try in the lanes. */
#include "rules/lower.h"
#include "solve/general/problem/derive.h"
#include "solve/general/solver.h"
#include "support/variants.h"

#include <stdlib.h>

static long lane_puzzles = 5 * RULE_TYPES;
static nonet_sudoku sudoku;
static model lowered;
static problem rules;
static encoding encoded;
static search boards;
static digit_set within[MAX_CELLS];

enum { TOO_MANY = 300 };

/* Returns the number of solutions, and stores the digits that they have. */
static uint64_t search_all(digit_set *possible) {
    uint64_t count = 0;
    uint64_t effort = UINT32_MAX;
    nonet_weigh_cells(&boards, &rules);
    assert_true(nonet_start_search(&boards, &rules, within));
    memset(possible, 0, MAX_CELLS * sizeof *possible);
    for (; count < TOO_MANY && nonet_search(&boards, effort, &effort, NULL) == NONET_OK; count++) {
        for (int cell = 0; cell < sudoku.cell_count; cell++) {
            possible[cell] |= boards.now.cells[cell];
        }
    }
    return count;
}

static int any_size(int round) {
    return round % 5 == 0 ? 9 : round % 2 ? 4 : 6;
}

/* Every fourth puzzle has rules that its solution need not keep. */
static void make_problem(uint64_t *seed, int round, int size) {
    uint8_t solution[MAX_CELLS];
    rule_type type = round % RULE_TYPES;
    size = type == RULE_ENTROPIC ? 9 : size;
    int gaps = size == 9 ? 66 : size == 6 ? 28 : 16;
    random_plain_puzzle(seed, size, type == RULE_REGION, gaps, &sudoku, solution);
    for (int i = 0; i < 6; i++) {
        rule_type added = i < 3   ? type
                          : i < 5 ? RULE_CAGE
                                  : (rule_type)random_below(seed, RULE_TYPES);
        add_random_rule(seed, added, i == 0 && round % 4 == 3 ? NULL : solution, &sudoku);
    }
    nonet_lower_rules(&sudoku, &lowered);
    assert_int_equal(nonet_build_problem(&rules, &lowered, NULL), NONET_OK);
    for (;;) {
        puzzle_digits(&sudoku, within);
        if (search_all((digit_set[MAX_CELLS]){0}) < TOO_MANY) {
            return;
        }
        for (int i = 0; i < 3; i++) {
            int cell = random_below(seed, sudoku.cell_count);
            sudoku.givens[cell] = solution[cell];
        }
    }
}

static void derive_all(nonet_buffer *scratch) {
    assert_int_equal(nonet_derive_claims(&rules), NONET_OK);
    assert_int_equal(nonet_derive_sums(&rules, scratch, NULL), NONET_OK);
}

static void derived_sums_lose_no_solution(void **state) {
    (void)state;
    uint64_t seed = 7;
    nonet_buffer scratch = {0};
    int derived_sums = 0;
    for (int round = 0; round < 10 * RULE_TYPES; round++) {
        make_problem(&seed, round, any_size(round));
        digit_set possible[MAX_CELLS];
        uint64_t count = search_all(possible);
        derive_all(&scratch);
        assert_int_equal(search_all(possible), count);
        for (uint32_t i = rules.own_count; i < propagator_count(&rules); i++) {
            const propagator *next = ITEMS(propagator, rules.propagators) + i;
            derived_sums += next->kind != PROPAGATE_CLAIMS;
        }
    }
    assert_true(derived_sums > 1000);
    nonet_buffer_free(&scratch);
}

static void assert_learnt_solution_holds(void) {
    uint8_t digits[MAX_CELLS] = {0};
    for (int candidate = 0; candidate < sudoku.cell_count * sudoku.size; candidate++) {
        int cell = candidate / sudoku.size;
        if (nonet_is_true(encoded.to, encoded.holds[cell][candidate % sudoku.size])) {
            digits[cell] = 1 + candidate % sudoku.size;
        }
    }
    assert_true(nonet_is_solution(&sudoku, digits));
}

static void the_learner_allows_just_the_digits_of_solutions(void **state) {
    (void)state;
    uint64_t seed = 11;
    nonet_buffer scratch = {0};
    int refuted = 0;
    for (int round = 0; round < 6 * RULE_TYPES; round++) {
        make_problem(&seed, round, any_size(round));
        digit_set possible[MAX_CELLS];
        search_all(possible);
        if (round % 3 == 0) {
            derive_all(&scratch);
        }
        if (rules.is_impossible) {
            continue;
        }
        for (int cell = 0; cell < sudoku.cell_count; cell++) {
            within[cell] &= rules.allowed[cell];
        }
        assert_int_equal(nonet_encode(&encoded, &rules, within, NULL), NONET_OK);
        for (int candidate = 0; candidate < sudoku.cell_count * sudoku.size; candidate++) {
            int cell = candidate / sudoku.size;
            int digit = candidate % sudoku.size;
            nonet_status status =
                nonet_learner_search(encoded.to, &encoded.holds[cell][digit], 1, UINT32_MAX);
            assert_int_equal(status, possible[cell] >> digit & 1 ? NONET_OK : NONET_UNSOLVABLE);
            refuted += status == NONET_UNSOLVABLE;
            if (status == NONET_OK) {
                assert_learnt_solution_holds();
            }
        }
    }
    assert_true(refuted > 1000);
    nonet_buffer_free(&scratch);
}

/* ---- The lanes ----------------------------------------------------------------------------- */

static void read_solution(const digit_set *cells, uint8_t *digits) {
    for (int cell = 0; cell < sudoku.cell_count; cell++) {
        assert_int_equal(count_digits(cells[cell]), 1);
        digits[cell] = (uint8_t)lowest_digit(cells[cell]);
    }
}

static void both_kernels_list_the_solutions_in_one_order(void **state) {
    (void)state;
    uint64_t seed = 13;
    nonet_buffer scratch = {0};
    static lane_search lanes[2];
    uint64_t solutions = 0;
    for (int round = 0; round < lane_puzzles; round++) {
        make_problem(&seed, round, 9);
        digit_set possible[MAX_CELLS];
        uint64_t count = search_all(possible);
        if (round % 2) {
            derive_all(&scratch);
        }
        if (rules.is_impossible) {
            continue;
        }
        for (int cell = 0; cell < LANE_CELLS; cell++) {
            within[cell] &= rules.allowed[cell];
        }
        assert_true(nonet_start_lanes(&lanes[0], &rules, within, boards.weights));
        assert_true(nonet_start_lanes(&lanes[1], &rules, within, boards.weights));
        lanes[1].play = nonet_play_portable_round;
        digit_set found[2][LANE_CELLS];
        for (uint64_t left = count; left > 0; left--) {
            uint8_t digits[MAX_CELLS];
            assert_int_equal(nonet_search_lanes(&lanes[0], UINT64_MAX, NULL, found[0]), NONET_OK);
            assert_int_equal(nonet_search_lanes(&lanes[1], UINT64_MAX, NULL, found[1]), NONET_OK);
            assert_memory_equal(found[0], found[1], sizeof found[0]);
            read_solution(found[0], digits);
            assert_true(nonet_is_solution(&sudoku, digits));
        }
        assert_int_equal(nonet_search_lanes(lanes, UINT64_MAX, NULL, found[0]), NONET_UNSOLVABLE);
        solutions += count;
    }
    assert_true(solutions > 10 * (uint64_t)lane_puzzles);
    nonet_buffer_free(&scratch);
}

/* With turns this short, the lanes and the learner break in at every point of the search. */
static void short_turns_count_each_solution_once(void **state) {
    (void)state;
    uint64_t seed = 17;
    general_solver *solver = nonet_general_create();
    long with_lanes = 0;
    long with_learner = 0;
    for (int round = 0; round < lane_puzzles; round++) {
        make_problem(&seed, round, 9);
        digit_set possible[MAX_CELLS];
        uint64_t expected = search_all(possible);
        assert_int_equal(nonet_general_load(solver, &sudoku, NULL), NONET_OK);
        solver->turns = (schedule){.first = 2 << random_below(&seed, 8),
                                   .learner_start = round % 2 ? 0 : UINT64_MAX};
        solver->lanes.play = NULL;
        uint64_t count = 0;
        assert_int_equal(nonet_general_count(solver, NULL, 0, NULL, &count), NONET_OK);
        assert_int_equal(count, expected);
        with_lanes += solver->lanes.play != NULL;
        with_learner += solver->learning == LEARNER_READY;
    }
    assert_true(with_lanes > lane_puzzles / 4 && with_learner > lane_puzzles / 10);
    nonet_general_free(solver);
}

int main(int argc, char **argv) {
    lane_puzzles = argc > 1 ? strtol(argv[1], NULL, 10) : lane_puzzles;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(derived_sums_lose_no_solution),
        cmocka_unit_test(the_learner_allows_just_the_digits_of_solutions),
        cmocka_unit_test(both_kernels_list_the_solutions_in_one_order),
        cmocka_unit_test(short_turns_count_each_solution_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
