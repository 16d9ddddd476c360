/* The search of one puzzle, on every kernel that this CPU runs. */
#include "solve/solve.h"
#include "solve/guard/guard.h"
#include "solve/kernel.h"
#include "support/samples.h"

#include <stdlib.h>
#include <string.h>

static const nonet_grid empty = {0};

static void solves_as_the_reference_does(void **state) {
    (void)state;
    const sample_set *set = samples();
    for (int i = 0; i < SAMPLES; i++) {
        nonet_grid solution;
        assert_int_equal(nonet_solve(&set->grids[i], &solution), verdict_for(set->counts[i]));
        assert_true(set->counts[i] == 0 || verify_solution(&set->grids[i], &solution));
        assert_int_equal(nonet_solve_candidates(&set->marked[i], &solution),
                         verdict_for(set->marked_counts[i]));
        assert_true(set->marked_counts[i] == 0 || lies_within(&set->marked[i], &solution));
    }
}

static void counts_as_the_reference_does(void **state) {
    (void)state;
    const sample_set *set = samples();
    for (int i = 0; i < SAMPLES; i++) {
        uint64_t limit = 1 + i % SAMPLE_LIMIT;
        uint64_t count = 0;
        assert_int_equal(nonet_count(&set->grids[i], limit, NULL, &count), NONET_OK);
        assert_int_equal(count, at_most(set->counts[i], limit));
        assert_int_equal(nonet_count_candidates(&set->marked[i], limit, NULL, &count), NONET_OK);
        assert_int_equal(count, at_most(set->marked_counts[i], limit));
    }
}

static void every_kernel_finds_the_same_solution_first(void **state) {
    (void)state;
    const sample_set *set = samples();
    for (nonet_kernel id = NONET_KERNEL_PORTABLE; id <= NONET_KERNEL_AVX512; id++) {
        for (int i = 0; i < SAMPLES && nonet_kernel_name(id); i++) {
            nonet_grid expected = {0};
            nonet_grid first = {0};
            nonet_solve(&set->grids[i], &expected);
            single_search search = {.limit = SAMPLE_LIMIT, .first = &first};
            nonet_find_kernel(id)->search_single((puzzle_list){.grids = &set->grids[i]}, &search);
            assert_int_equal(search.found, set->counts[i]);
            assert_memory_equal(&first, &expected, sizeof first);
        }
    }
}

typedef struct {
    const nonet_grid *puzzle;
    size_t count, wanted;
    nonet_grid solutions[3000];
} collection;

static bool collect(const nonet_grid *solution, void *context) {
    collection *all = context;
    assert_true(verify_solution(all->puzzle, solution));
    all->solutions[all->count++] = *solution;
    return all->count < all->wanted;
}

static int compare_grids(const void *a, const void *b) {
    return memcmp(a, b, sizeof(nonet_grid));
}

static size_t distinct_solutions(const nonet_grid *puzzle, size_t wanted) {
    static collection all;
    all.puzzle = puzzle;
    all.count = 0;
    all.wanted = wanted;
    assert_int_equal(nonet_enumerate(puzzle, collect, &all, NULL), NONET_OK);
    qsort(all.solutions, all.count, sizeof(nonet_grid), compare_grids);
    for (size_t i = 1; i < all.count; i++) {
        assert_int_not_equal(compare_grids(&all.solutions[i - 1], &all.solutions[i]), 0);
    }
    return all.count;
}

static void lists_each_solution_once(void **state) {
    (void)state;
    const sample_set *set = samples();
    for (int i = 0; i < SAMPLES; i++) {
        assert_int_equal(distinct_solutions(&set->grids[i], SAMPLE_LIMIT), set->counts[i]);
    }
}

static void the_guard_alone_agrees_with_the_reference(void **state) {
    (void)state;
    const sample_set *set = samples();
    for (int i = 0; i < SAMPLES; i++) {
        nonet_grid solution;
        nonet_status status =
            nonet_guard_find(&set->marked[i], &(uint64_t){UINT64_MAX}, NULL, &solution);
        assert_int_equal(status, set->marked_counts[i] > 0 ? NONET_OK : NONET_UNSOLVABLE);
        assert_true(status != NONET_OK || lies_within(&set->marked[i], &solution));
    }
}

static void decides_sparse_traps_in_few_guesses(void **state) {
    (void)state;
    for (int i = 0; i < 40; i++) {
        uint64_t expected = 0;
        uint64_t count = 0;
        nonet_grid trap = sparse_trap(i, &expected);
        int polls = 60; /* one for each 256 guesses, and for each call of the guard */
        nonet_stop stop = stop_after(&polls);
        assert_int_equal(nonet_count(&trap, 2, &stop, &count), NONET_OK);
        assert_int_equal(count, expected);
    }
}

static void the_guard_lists_no_solution_twice(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        uint64_t count = 0;
        nonet_grid trap = sparse_trap(i, &count);
        assert_int_equal(distinct_solutions(&trap, 3000), 3000);
    }
}

static void goes_on_guessing_where_the_guard_fails(void **state) {
    (void)state;
    nonet_candidates marks = hard_marks();
    nonet_grid solution;
    single_search search = {.limit = 2, .most_turns = 1};
    assert_int_equal(nonet_find_kernel(NONET_KERNEL_BEST)
                         ->search_single((puzzle_list){.candidates = &marks}, &search),
                     NONET_LIMIT);
    assert_int_equal(nonet_solve_candidates(&marks, &solution), NONET_UNIQUE);
    assert_true(lies_within(&marks, &solution));
}

/* Long enough for the guard to forget clauses many times. */
static void the_guard_refutes_every_other_digit_of_a_hard_puzzle(void **state) {
    (void)state;
    nonet_candidates marks = hard_marks();
    nonet_grid solution;
    uint64_t conflicts = UINT64_MAX;
    assert_int_equal(nonet_guard_find(&marks, &conflicts, NULL, &solution), NONET_OK);
    assert_true(lies_within(&marks, &solution));
    for (int cell = 0; cell < NONET_CELLS; cell += 40) {
        nonet_candidates others = marks;
        others.cells[cell] ^= digit_bit(solution.cells[cell]);
        assert_int_equal(nonet_guard_find(&others, &conflicts, NULL, &(nonet_grid){0}),
                         NONET_UNSOLVABLE);
    }
    assert_true(UINT64_MAX - conflicts > 1000);
}

static void stops_when_asked(void **state) {
    (void)state;
    int polls = 3;
    nonet_stop stop = stop_after(&polls);
    uint64_t count = 0;
    assert_int_equal(nonet_count(&empty, 0, &stop, &count), NONET_STOPPED);
    assert_int_not_equal(count, 0);
}

static void refuses_what_is_not_a_puzzle(void **state) {
    (void)state;
    uint64_t count = 0;
    assert_int_equal(nonet_solve(NULL, NULL), NONET_INVALID);
    assert_int_equal(nonet_solve_candidates(NULL, NULL), NONET_INVALID);
    assert_int_equal(nonet_count(&empty, 1, NULL, NULL), NONET_INVALID);
    assert_int_equal(nonet_enumerate(&empty, NULL, NULL, NULL), NONET_INVALID);
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        nonet_grid grid = {0};
        grid.cells[cell] = 10 + 3 * cell;
        assert_int_equal(nonet_solve(&grid, NULL), NONET_INVALID);
        nonet_candidates marks;
        nonet_legal_candidates(&empty, &marks);
        marks.cells[cell] = 0;
        assert_int_equal(nonet_solve_candidates(&marks, NULL), NONET_UNSOLVABLE);
        marks.cells[cell] = 0x200 << cell % 7;
        assert_int_equal(nonet_count_candidates(&marks, 1, NULL, &count), NONET_INVALID);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solves_as_the_reference_does),
        cmocka_unit_test(counts_as_the_reference_does),
        cmocka_unit_test(every_kernel_finds_the_same_solution_first),
        cmocka_unit_test(lists_each_solution_once),
        cmocka_unit_test(the_guard_alone_agrees_with_the_reference),
        cmocka_unit_test(decides_sparse_traps_in_few_guesses),
        cmocka_unit_test(the_guard_lists_no_solution_twice),
        cmocka_unit_test(goes_on_guessing_where_the_guard_fails),
        cmocka_unit_test(the_guard_refutes_every_other_digit_of_a_hard_puzzle),
        cmocka_unit_test(stops_when_asked),
        cmocka_unit_test(refuses_what_is_not_a_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
