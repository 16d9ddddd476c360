/* Holds the batch calls of every kernel to the reference solver, on seeded grids of the kinds that
 * have tripped fast solvers. `test_agreement N` tries N grids: after a change to the search, give
 * it a few million. */
#include "solve/solve.h"
#include "support/samples.h"

#include <stdlib.h>

enum { MOST_AT_ONCE = 1500, FEW = 40, KINDS = 8 };

static long grids_to_try = 1500;

typedef struct {
    size_t count;
    uint64_t limit;
    nonet_grid grids[MOST_AT_ONCE];
    nonet_candidates marks[MOST_AT_ONCE]; /* the same with some candidates struck */
    uint64_t counts[MOST_AT_ONCE], marked_counts[MOST_AT_ONCE];
} trial_set;

static void empty_cells(uint64_t *seed, nonet_grid *grid, int cells) {
    while (cells-- > 0) {
        grid->cells[random_below(seed, NONET_CELLS)] = 0;
    }
}

static void copy_cells(uint64_t *seed, nonet_grid *to, const nonet_grid *from, int cells) {
    while (cells-- > 0) {
        int cell = random_below(seed, NONET_CELLS);
        to->cells[cell] = from->cells[cell];
    }
}

/* Two or three digits that are given nowhere leave many swaps. */
static void empty_digits(uint64_t *seed, nonet_grid *grid) {
    int digits = 2 + random_below(seed, 2);
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        grid->cells[cell] *= grid->cells[cell] > digits;
    }
    empty_cells(seed, grid, random_below(seed, 20));
}

static void swap_two_cells(uint64_t *seed, nonet_grid *grid) {
    int first = random_below(seed, NONET_CELLS);
    int second = random_below(seed, NONET_CELLS);
    uint8_t digit = grid->cells[first];
    grid->cells[first] = grid->cells[second];
    grid->cells[second] = digit;
}

/* Arto Inkala's puzzle of 2012, with a few more digits of its solution and perhaps one fewer. */
static nonet_grid near_a_hard_puzzle(uint64_t *seed) {
    static nonet_grid solution;
    nonet_grid grid = grid_from(
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
    if (!solution.cells[0]) {
        reference_count(&grid, 1, &solution);
    }
    copy_cells(seed, &grid, &solution, random_below(seed, 12));
    empty_cells(seed, &grid, random_below(seed, 3));
    return grid;
}

static nonet_grid grid_of_kind(uint64_t *seed, int kind) {
    nonet_grid grid = kind == 0 ? near_a_hard_puzzle(seed) : random_solution(seed);
    if (kind == 1) {
        empty_cells(seed, &grid, random_below(seed, 16));
    } else if (kind == 2) {
        swap_two_cells(seed, &grid);
        empty_cells(seed, &grid, random_below(seed, 50));
    } else if (kind == 3) {
        empty_digits(seed, &grid);
    } else if (kind > 3) {
        empty_cells(seed, &grid, 30 + random_below(seed, 70));
    }
    if (random_below(seed, 4) == 0) {
        grid.cells[random_below(seed, NONET_CELLS)] = random_below(seed, 10);
    }
    return shuffled_copy(seed, &grid);
}

/* Sets differ in size, in limit, and in whether their kinds are mixed. */
static void make_trials(uint64_t *seed, trial_set *set) {
    set->count = 1 + random_below(seed, MOST_AT_ONCE);
    set->limit = 2 + random_below(seed, FEW);
    int only_kind = random_below(seed, 2 * KINDS);
    for (size_t i = 0; i < set->count; i++) {
        int kind = only_kind < KINDS ? only_kind : random_below(seed, KINDS);
        set->grids[i] = grid_of_kind(seed, kind);
        set->marks[i] = with_marks(seed, &set->grids[i]);
        set->counts[i] = reference_count(&set->grids[i], set->limit, NULL);
        set->marked_counts[i] = reference_count_candidates(&set->marks[i], set->limit, NULL);
    }
}

static void assert_counts(nonet_batch *batch, const trial_set *set) {
    uint64_t counts[MOST_AT_ONCE];
    assert_int_equal(nonet_batch_count(batch, set->grids, set->count, set->limit, NULL, counts),
                     NONET_OK);
    assert_memory_equal(counts, set->counts, set->count * sizeof *counts);
    assert_int_equal(
        nonet_batch_count_candidates(batch, set->marks, set->count, set->limit, NULL, counts),
        NONET_OK);
    assert_memory_equal(counts, set->marked_counts, set->count * sizeof *counts);
}

static void assert_solutions(nonet_batch *batch, const trial_set *set) {
    static nonet_grid solutions[MOST_AT_ONCE];
    uint8_t verdicts[MOST_AT_ONCE];
    assert_int_equal(nonet_batch_solve(batch, set->grids, set->count, NULL, solutions, verdicts),
                     NONET_OK);
    for (size_t i = 0; i < set->count; i++) {
        assert_int_equal(verdicts[i], verdict_for(set->counts[i]));
        assert_true(set->counts[i] == 0 || verify_solution(&set->grids[i], &solutions[i]));
    }
    assert_int_equal(
        nonet_batch_solve_candidates(batch, set->marks, set->count, NULL, solutions, verdicts),
        NONET_OK);
    for (size_t i = 0; i < set->count; i++) {
        assert_int_equal(verdicts[i], verdict_for(set->marked_counts[i]));
        assert_true(set->marked_counts[i] == 0 || lies_within(&set->marks[i], &solutions[i]));
    }
}

/* The proper puzzles as lines, and then the others, at the first of which the call must end. */
static void assert_lines(nonet_batch *batch, const trial_set *set) {
    static char lines[MOST_AT_ONCE][NONET_PLAIN_LINE_SIZE];
    static char answers[MOST_AT_ONCE][NONET_PLAIN_LINE_SIZE];
    const nonet_grid *order[MOST_AT_ONCE];
    size_t proper = 0;
    size_t rest = set->count;
    for (size_t i = 0; i < set->count; i++) {
        order[set->counts[i] == 1 ? proper++ : --rest] = &set->grids[i];
    }
    for (size_t i = 0; i < set->count; i++) {
        nonet_write_line(order[i], lines[i]);
        lines[i][NONET_CELLS] = '\n';
    }
    assert_int_equal(nonet_batch_solve_lines(batch, *lines, set->count, NULL, *answers), proper);
    for (size_t i = 0; i < proper; i++) {
        nonet_grid solution;
        assert_int_equal(nonet_read_plain_lines(answers[i], sizeof answers[i], &solution, 1), 1);
        assert_true(verify_solution(order[i], &solution));
    }
}

static void every_kernel_agrees_with_the_reference(void **state) {
    (void)state;
    static trial_set set;
    uint64_t seed = grids_to_try;
    for (long tried = 0; tried < grids_to_try; tried += (long)set.count) {
        make_trials(&seed, &set);
        for (nonet_kernel kernel = NONET_KERNEL_PORTABLE; kernel <= NONET_KERNEL_AVX512; kernel++) {
            nonet_batch *batch = nonet_batch_create(kernel);
            assert_int_equal(batch != NULL, nonet_kernel_name(kernel) != NULL);
            if (batch) {
                assert_counts(batch, &set);
                assert_solutions(batch, &set);
                assert_lines(batch, &set);
            }
            nonet_batch_free(batch);
        }
    }
}

int main(int argc, char **argv) {
    if (argc > 1) {
        grids_to_try = strtol(argv[1], NULL, 10);
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_kernel_agrees_with_the_reference)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
