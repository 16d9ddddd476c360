/* The search of many puzzles. Every test runs on each kernel that this CPU has. */
#include "solve/kernel.h"
#include "solve/solve.h"
#include "support/samples.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static const size_t sizes[] = {0, 1, 23, 24, 127, 128, 129, 255, 256, 257, SAMPLES};
enum { SIZES = sizeof sizes / sizeof sizes[0], UNTOUCHED = 77 };

static nonet_kernel kernel;
static nonet_batch *batch;

static void solves_as_the_reference_does(void **state) {
    (void)state;
    const sample_set *set = samples();
    static nonet_grid solutions[SAMPLES];
    uint8_t verdicts[SAMPLES + 1];
    for (int s = 0; s < SIZES; s++) {
        size_t first = SAMPLES - sizes[s];
        verdicts[sizes[s]] = UNTOUCHED;
        assert_int_equal(
            nonet_batch_solve(batch, set->grids + first, sizes[s], NULL, solutions, verdicts),
            NONET_OK);
        assert_int_equal(verdicts[sizes[s]], UNTOUCHED);
        for (size_t i = 0; i < sizes[s]; i++) {
            nonet_grid alone;
            assert_int_equal(verdicts[i], verdict_for(set->counts[first + i]));
            if (nonet_solve(&set->grids[first + i], &alone) != NONET_UNSOLVABLE) {
                assert_true(verify_solution(&set->grids[first + i], &solutions[i]));
                assert_memory_equal(&solutions[i], &alone, sizeof alone);
            }
        }
    }
}

static void solves_within_candidates(void **state) {
    (void)state;
    const sample_set *set = samples();
    static nonet_grid solutions[SAMPLES];
    uint8_t verdicts[SAMPLES];
    assert_int_equal(
        nonet_batch_solve_candidates(batch, set->marked, SAMPLES, NULL, solutions, verdicts),
        NONET_OK);
    for (size_t i = 0; i < SAMPLES; i++) {
        assert_int_equal(verdicts[i], verdict_for(set->marked_counts[i]));
        assert_true(set->marked_counts[i] == 0 || lies_within(&set->marked[i], &solutions[i]));
    }
}

static void counts_as_the_reference_does(void **state) {
    (void)state;
    const sample_set *set = samples();
    uint64_t counts[SAMPLES];
    uint64_t marked[SAMPLES];
    for (int s = 0; s < SIZES; s++) {
        uint64_t limit = (uint64_t[]){1, SAMPLE_LIMIT, 2, 7}[(s + 3) % 4];
        assert_int_equal(nonet_batch_count(batch, set->grids, sizes[s], limit, NULL, counts),
                         NONET_OK);
        assert_int_equal(
            nonet_batch_count_candidates(batch, set->marked, sizes[s], limit, NULL, marked),
            NONET_OK);
        for (size_t i = 0; i < sizes[s]; i++) {
            assert_int_equal(counts[i], at_most(set->counts[i], limit));
            assert_int_equal(marked[i], at_most(set->marked_counts[i], limit));
        }
    }
}

static void lanes_share_one_long_count(void **state) {
    (void)state;
    uint64_t seed = 5;
    for (int i = 0; i < 4; i++) {
        nonet_grid grid = random_givens(&seed, 26);
        uint64_t count = 0;
        assert_int_equal(nonet_batch_count(batch, &grid, 1, 0, NULL, &count), NONET_OK);
        assert_int_equal(count, reference_count(&grid, UINT64_MAX, NULL));
    }
}

/* Returns how many of the puzzles the lanes left to the single search. */
static int left_undecided(const nonet_grid *grids, size_t count) {
    const search_kernel *chosen = nonet_find_kernel(kernel);
    void *workspace = aligned_alloc(WORKSPACE_ALIGNMENT,
                                    (chosen->workspace_size | (WORKSPACE_ALIGNMENT - 1)) + 1);
    uint64_t found[SAMPLES];
    sliced_search search = {
        .puzzles.grids = grids, .count = count, .limit = 2, .stall_rounds = 4096, .found = found};
    assert_int_equal(chosen->search_sliced(workspace, &search), NONET_OK);
    free(workspace);
    int undecided = 0;
    for (size_t i = 0; i < count; i++) {
        undecided += is_unfinished(found[i]);
    }
    return undecided;
}

static void the_lanes_decide_ordinary_puzzles_themselves(void **state) {
    (void)state;
    assert_int_equal(left_undecided(samples()->grids, SAMPLES), 0);
}

static void decides_sparse_traps_among_other_puzzles(void **state) {
    (void)state;
    static nonet_grid grids[SAMPLES];
    uint64_t expected[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        expected[i] = at_most(samples()->counts[i], 2);
        grids[i] = i % 20 ? samples()->grids[i] : sparse_trap(i / 20, &expected[i]);
    }
    assert_int_not_equal(left_undecided(grids, SAMPLES), 0);
    uint64_t counts[SAMPLES];
    int polls = 2500;
    nonet_stop stop = stop_after(&polls);
    assert_int_equal(nonet_batch_count(batch, grids, SAMPLES, 2, &stop, counts), NONET_OK);
    assert_memory_equal(counts, expected, sizeof counts);
}

static void solves_hard_pencil_marks_as_one_call_does(void **state) {
    (void)state;
    nonet_candidates marks[2] = {hard_marks(), hard_marks()};
    for (int cell = 0; cell < 9; cell++) {
        marks[1].cells[cell] = NONET_ALL_DIGITS;
    }
    nonet_grid solutions[2];
    uint8_t verdicts[2];
    assert_int_equal(nonet_batch_solve_candidates(batch, marks, 2, NULL, solutions, verdicts),
                     NONET_OK);
    assert_int_equal(verdicts[0], NONET_UNIQUE);
    for (int i = 0; i < 2; i++) {
        nonet_grid alone;
        assert_int_equal(nonet_solve_candidates(&marks[i], &alone), verdicts[i]);
        assert_true(lies_within(&marks[i], &solutions[i]));
        assert_memory_equal(&solutions[i], &alone, sizeof alone);
    }
}

static void takes_more_puzzles_than_it_holds_at_once(void **state) {
    (void)state;
    enum { MANY = 17000 };
    static nonet_grid grids[MANY];
    static nonet_grid solutions[MANY];
    static uint8_t verdicts[MANY];
    uint64_t seed = 3;
    nonet_grid easy = random_puzzle(&seed, 60);
    for (int i = 0; i < MANY; i++) {
        grids[i] = shuffled_copy(&seed, &easy);
    }
    assert_int_equal(nonet_batch_solve(batch, grids, MANY, NULL, solutions, verdicts), NONET_OK);
    for (int i = 0; i < MANY; i++) {
        assert_true(verdicts[i] == NONET_UNIQUE && verify_solution(&grids[i], &solutions[i]));
    }
}

/* Grids that the sieve finishes, refutes or passes on: from full to sparse, some with a slip. */
static void decides_grids_that_need_no_guess(void **state) {
    (void)state;
    enum { GRIDS = 1500 };
    static nonet_grid grids[GRIDS];
    static nonet_grid solutions[GRIDS];
    uint8_t verdicts[GRIDS];
    uint8_t bare_verdicts[GRIDS];
    uint64_t seed = 11;
    for (int i = 0; i < GRIDS; i++) {
        grids[i] = random_givens(&seed, NONET_CELLS - i % 50);
        if (i % 3 == 0) {
            grids[i].cells[random_below(&seed, NONET_CELLS)] = 1 + random_below(&seed, 9);
        }
    }
    nonet_grid untouched;
    memset(&untouched, UNTOUCHED, sizeof untouched);
    memset(solutions, UNTOUCHED, sizeof solutions);
    assert_int_equal(nonet_batch_solve(batch, grids, GRIDS, NULL, solutions, verdicts), NONET_OK);
    assert_int_equal(nonet_batch_solve(batch, grids, GRIDS, NULL, NULL, bare_verdicts), NONET_OK);
    assert_memory_equal(verdicts, bare_verdicts, GRIDS);
    for (int i = 0; i < GRIDS; i++) {
        assert_int_equal(verdicts[i], verdict_for(reference_count(&grids[i], 2, NULL)));
        nonet_grid alone;
        bool has_none = nonet_solve(&grids[i], &alone) == NONET_UNSOLVABLE;
        assert_memory_equal(&solutions[i], has_none ? &untouched : &alone, sizeof alone);
    }
}

enum { LINES = 17000, LINE_SIZE = NONET_PLAIN_LINE_SIZE };
static char lines[LINES][LINE_SIZE], expected_lines[LINES][LINE_SIZE], answers[LINES][LINE_SIZE];

/* Copies of an easy puzzle and a hard one, with dots or zeros, and their solutions. */
static void write_lines(int count) {
    uint64_t seed = 7;
    nonet_grid puzzles[2] = {random_puzzle(&seed, 50), random_puzzle(&seed, 0)};
    for (int i = 0; i < count; i++) {
        nonet_grid puzzle = shuffled_copy(&seed, &puzzles[i % 7 == 0]);
        nonet_grid solution;
        assert_int_equal(nonet_solve(&puzzle, &solution), NONET_UNIQUE);
        nonet_write_line(&puzzle, lines[i]);
        nonet_write_line(&solution, expected_lines[i]);
        lines[i][NONET_CELLS] = expected_lines[i][NONET_CELLS] = '\n';
        for (int cell = i % 3; cell < NONET_CELLS; cell += 3) {
            lines[i][cell] = (char)('0' + puzzle.cells[cell]);
        }
    }
}

static void solves_lines_into_lines(void **state) {
    (void)state;
    write_lines(LINES);
    for (int s = 0; s <= SIZES; s++) {
        size_t count = s < SIZES ? sizes[s] : LINES - 1;
        memset(answers, UNTOUCHED, sizeof answers);
        assert_int_equal(nonet_batch_solve_lines(batch, *lines, count, NULL, *answers), count);
        assert_memory_equal(answers, expected_lines, count * LINE_SIZE);
        assert_int_equal(answers[count][0], UNTOUCHED);
    }
    assert_int_equal(nonet_batch_solve_lines(NULL, *lines, 1, NULL, *answers), 0);
    assert_int_equal(nonet_batch_solve_lines(batch, NULL, 1, NULL, *answers), 0);
    assert_int_equal(nonet_batch_solve_lines(batch, *lines, 1, NULL, NULL), 0);
}

static void lines_end_at_any_that_is_not_plain_or_proper(void **state) {
    (void)state;
    enum { FEW = 5, ODD = 3 };
    write_lines(FEW);
    for (int byte = 0; byte < 256; byte++) {
        const int places[] = {byte % NONET_CELLS, NONET_CELLS - 1, NONET_CELLS};
        for (int i = 0; i < 3; i++) {
            int place = places[i];
            memcpy(lines[ODD], expected_lines[ODD], LINE_SIZE);
            lines[ODD][place] = (char)byte;
            bool is_same = lines[ODD][place] == expected_lines[ODD][place];
            bool is_blank = place < NONET_CELLS && (byte == '.' || byte == '0');
            bool is_digit = place < NONET_CELLS && byte >= '1' && byte <= '9';
            assert_int_equal(nonet_read_plain_lines(lines, sizeof lines, NULL, FEW),
                             is_same || is_blank || is_digit ? FEW : ODD);
            assert_int_equal(nonet_batch_solve_lines(batch, *lines, FEW, NULL, *answers),
                             is_same || is_blank ? FEW : ODD);
            assert_memory_equal(answers, expected_lines, ODD * sizeof *answers);
        }
    }
    memset(lines[ODD], '.', NONET_CELLS);
    lines[ODD][NONET_CELLS] = '\n';
    assert_int_equal(nonet_batch_solve_lines(batch, *lines, FEW, NULL, *answers), ODD);
}

static void passes_over_invalid_puzzles(void **state) {
    (void)state;
    static nonet_grid grids[SAMPLES];
    memcpy(grids, samples()->grids, sizeof grids);
    for (int i = 0; i < SAMPLES; i += 3) {
        grids[i].cells[i / 3 % NONET_CELLS] = 10 + i / 3;
    }
    uint8_t verdicts[SAMPLES];
    uint64_t counts[SAMPLES];
    assert_int_equal(nonet_batch_solve(batch, grids, SAMPLES, NULL, NULL, verdicts), NONET_OK);
    assert_int_equal(nonet_batch_count(batch, grids, SAMPLES, 2, NULL, counts), NONET_INVALID);
    for (int i = 0; i < SAMPLES; i++) {
        assert_int_equal(verdicts[i], i % 3 ? verdict_for(samples()->counts[i]) : NONET_INVALID);
        assert_int_equal(counts[i], i % 3 ? at_most(samples()->counts[i], 2) : 0);
    }
    assert_int_equal(nonet_batch_solve(NULL, grids, 1, NULL, NULL, verdicts), NONET_INVALID);
    assert_int_equal(nonet_batch_solve(batch, NULL, 1, NULL, NULL, verdicts), NONET_INVALID);
    assert_int_equal(nonet_batch_solve(batch, grids, 1, NULL, NULL, NULL), NONET_INVALID);
    assert_int_equal(nonet_batch_count(batch, grids, 1, 2, NULL, NULL), NONET_INVALID);
    assert_null(nonet_batch_create((nonet_kernel)99));
}

static void stops_when_asked_and_can_be_used_again(void **state) {
    int polls = 2;
    nonet_stop stop = stop_after(&polls);
    uint64_t count = 0;
    assert_int_equal(nonet_batch_count(batch, &(nonet_grid){0}, 1, 0, &stop, &count),
                     NONET_STOPPED);
    solves_within_candidates(state);
}

static void *count_samples(void *counts) {
    nonet_batch *own = nonet_batch_create(kernel);
    nonet_batch_count(own, samples()->grids, SAMPLES, SAMPLE_LIMIT, NULL, counts);
    nonet_batch_free(own);
    return NULL;
}

static void runs_on_many_threads(void **state) {
    (void)state;
    enum { THREADS = 3 };
    const sample_set *set = samples();
    pthread_t threads[THREADS];
    uint64_t counts[THREADS][SAMPLES];
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, count_samples, counts[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        assert_memory_equal(counts[i], set->counts, sizeof set->counts);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solves_as_the_reference_does),
        cmocka_unit_test(solves_within_candidates),
        cmocka_unit_test(counts_as_the_reference_does),
        cmocka_unit_test(lanes_share_one_long_count),
        cmocka_unit_test(the_lanes_decide_ordinary_puzzles_themselves),
        cmocka_unit_test(decides_sparse_traps_among_other_puzzles),
        cmocka_unit_test(solves_hard_pencil_marks_as_one_call_does),
        cmocka_unit_test(takes_more_puzzles_than_it_holds_at_once),
        cmocka_unit_test(decides_grids_that_need_no_guess),
        cmocka_unit_test(solves_lines_into_lines),
        cmocka_unit_test(lines_end_at_any_that_is_not_plain_or_proper),
        cmocka_unit_test(passes_over_invalid_puzzles),
        cmocka_unit_test(stops_when_asked_and_can_be_used_again),
        cmocka_unit_test(runs_on_many_threads),
    };
    int failures = 0;
    for (kernel = NONET_KERNEL_PORTABLE; kernel <= NONET_KERNEL_AVX512; kernel++) {
        if (nonet_kernel_name(kernel)) {
            batch = nonet_batch_create(kernel);
            failures += cmocka_run_group_tests_name(nonet_kernel_name(kernel), tests, NULL, NULL);
            nonet_batch_free(batch);
        }
    }
    return failures;
}
