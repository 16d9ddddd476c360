/* The general search, held to the classic one and to the rules' own check. An argument is the
 * number of classic grids to try. */
#include "solve/general/general.h"
#include "rules/classic.h"
#include "support/variants.h"

#include <stdlib.h>

static long classic_grids = 2000;
static nonet_sudoku sudoku;
static general_solver *solver;

static void load(void) {
    assert_int_equal(nonet_general_load(solver, &sudoku, NULL), NONET_OK);
}

static nonet_grid random_classic(uint64_t *seed) {
    int kind = random_below(seed, 8);
    nonet_grid grid =
        random_givens(seed, kind == 0 ? 12 + random_below(seed, 12) : 26 + random_below(seed, 24));
    if (kind < 3) {
        grid.cells[random_below(seed, CELLS)] = 1 + random_below(seed, 9);
    }
    return grid;
}

static void it_agrees_with_the_classic_search(void **state) {
    (void)state;
    uint64_t seed = 23;
    long verdicts[3] = {0};
    for (long i = 0; i < classic_grids; i++) {
        nonet_grid grid = i % 500 ? random_classic(&seed) : random_puzzle(&seed, 17);
        set_classic(&sudoku, &grid);
        load();
        nonet_grid expected;
        nonet_grid found;
        nonet_grid rival;
        nonet_status verdict = nonet_general_solve(solver, NULL, NULL, found.cells, rival.cells);
        assert_int_equal(verdict, nonet_solve(&grid, &expected));
        verdicts[verdict]++;
        if (verdict == NONET_UNIQUE) {
            assert_memory_equal(&found, &expected, sizeof found);
        } else if (verdict == NONET_MULTIPLE) {
            assert_true(verify_solution(&grid, &found) && verify_solution(&grid, &rival));
            assert_memory_not_equal(&found, &rival, sizeof found);
        }
        uint64_t counts[2];
        nonet_count(&grid, 20, NULL, &counts[0]);
        assert_int_equal(nonet_general_count(solver, NULL, 20, NULL, &counts[1]), NONET_OK);
        assert_int_equal(counts[0], counts[1]);
    }
    for (int verdict = 0; verdict < 3; verdict++) {
        assert_true(verdicts[verdict] > classic_grids / 20);
    }
}

static void candidates_are_the_digits_that_some_solution_has(void **state) {
    (void)state;
    uint64_t seed = 5;
    for (int i = 0; i < 40; i++) {
        nonet_grid grid = random_classic(&seed);
        set_classic(&sudoku, &grid);
        load();
        digit_set possible[CELLS];
        assert_int_equal(nonet_general_candidates(solver, NULL, NULL, possible),
                         nonet_solve(&grid, NULL));
        for (int candidate = 0; candidate < 9 * CELLS; candidate++) {
            int cell = candidate / 9;
            nonet_grid tried = grid;
            tried.cells[cell] = 1 + candidate % 9;
            bool fits = (!grid.cells[cell] || grid.cells[cell] == tried.cells[cell]) &&
                        nonet_solve(&tried, NULL) != NONET_UNSOLVABLE;
            assert_int_equal(possible[cell] >> candidate % 9 & 1, fits);
        }
    }
}

/* ---- Puzzles that resist ------------------------------------------------------------------- */

/* Keeps `percent` of the cells of a patterned solution. */
static void make_large(uint64_t *seed, int side, int percent, uint8_t *solution) {
    int size = side * side;
    nonet_clear_sudoku(&sudoku, size, side, side);
    for (int cell = 0; cell < size * size; cell++) {
        int row = cell / size;
        solution[cell] = 1 + (row % side * side + row / side + cell) % size;
        sudoku.givens[cell] = random_below(seed, 100) < percent ? solution[cell] : 0;
    }
}

typedef struct listing {
    uint8_t solutions[60][MAX_CELLS];
    int count;
} listing;

static bool add_new_solution(const uint8_t *solution, void *context) {
    listing *list = context;
    assert_true(nonet_is_solution(&sudoku, solution));
    for (int i = 0; i < list->count; i++) {
        assert_memory_not_equal(list->solutions[i], solution, sudoku.cell_count);
    }
    memcpy(list->solutions[list->count++], solution, sudoku.cell_count);
    return list->count < 60;
}

/* Depth first alone does not finish these. */
static void a_sparse_25x25_lists_each_solution_once(void **state) {
    (void)state;
    uint64_t seed = 1;
    static listing list;
    uint8_t solution[MAX_CELLS];
    for (int round = 0; round < 3; round++) {
        make_large(&seed, 5, 48, solution);
        load();
        list.count = 0;
        assert_int_equal(nonet_general_enumerate(solver, NULL, add_new_solution, &list, NULL),
                         NONET_OK);
        assert_int_equal(list.count, 60);
    }
}

static void large_cages_keep_their_sums(void **state) {
    (void)state;
    uint64_t seed = 2;
    uint8_t solution[MAX_CELLS];
    uint8_t found[MAX_CELLS];
    for (int side = 4; side <= 5; side++) {
        make_large(&seed, side, 55, solution);
        for (int first = 0; first < sudoku.cell_count; first += side) {
            uint16_t cells[5];
            rule cage = {.type = RULE_CAGE, .cell_count = side};
            for (int i = 0; i < side; i++) {
                cells[i] = first + i;
                cage.number += solution[first + i];
            }
            assert_int_equal(nonet_add_rule(&sudoku, cage, cells, NULL), NONET_OK);
        }
        load();
        assert_int_equal(nonet_general_find(solver, NULL, NULL, NULL, found), NONET_OK);
        assert_true(nonet_is_solution(&sudoku, found));
        ((rule *)buffer_items(&sudoku.rules))->number++;
        load();
        assert_int_equal(nonet_general_find(solver, NULL, NULL, NULL, found), NONET_UNSOLVABLE);
    }
}

static bool after_polls(void *left) {
    return --*(int *)left < 0;
}

static void a_stop_ends_every_stage(void **state) {
    (void)state;
    uint64_t seed = 3;
    uint8_t solution[MAX_CELLS];
    make_large(&seed, 5, 42, solution);
    for (int polls = 0; polls < 200; polls = 2 * polls + 1) {
        nonet_stop stop = {after_polls, &(int){polls}};
        uint64_t count = 0;
        load();
        assert_int_equal(nonet_general_count(solver, NULL, 0, &stop, &count), NONET_STOPPED);
    }
}

static void digits_beyond_the_givens_can_be_asked_for(void **state) {
    (void)state;
    uint64_t seed = 4;
    uint8_t solution[MAX_CELLS];
    digit_set within[16];
    make_large(&seed, 2, 100, solution);
    load();
    for (int cell = 0; cell < 16; cell++) {
        within[cell] = all_digits_of(&sudoku);
    }
    uint64_t count = 0;
    assert_int_equal(nonet_general_count(solver, within, 0, NULL, &count), NONET_OK);
    assert_int_equal(count, 288);
    assert_int_equal(nonet_general_solve(solver, within, NULL, NULL, NULL), NONET_MULTIPLE);
}

int main(int argc, char **argv) {
    classic_grids = argc > 1 ? strtol(argv[1], NULL, 10) : classic_grids;
    solver = nonet_general_create();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_the_classic_search),
        cmocka_unit_test(candidates_are_the_digits_that_some_solution_has),
        cmocka_unit_test(a_sparse_25x25_lists_each_solution_once),
        cmocka_unit_test(large_cages_keep_their_sums),
        cmocka_unit_test(a_stop_ends_every_stage),
        cmocka_unit_test(digits_beyond_the_givens_can_be_asked_for),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    nonet_general_free(solver);
    return failures;
}
