/* QEMU does not run AVX-512. This builds the sliced search at 512 lanes from the compiler's generic
 * vectors, so that its width is tested on any CPU. `test_wide N` tries N grids. */
#include "support/samples.h"

#include <stdlib.h>

#define VECTOR_BYTES 64
#include "solve/sliced/search.h"

enum { AT_ONCE = 3 * LANES + 77, LIMIT = 3 };

static long grids_to_try = AT_ONCE;
static sliced_workspace workspace;
static nonet_grid grids[AT_ONCE], solutions[AT_ONCE];
static nonet_candidates marks[AT_ONCE];
static char lines[AT_ONCE][NONET_PLAIN_LINE_SIZE], solved_lines[AT_ONCE][NONET_PLAIN_LINE_SIZE];
static uint64_t counts[AT_ONCE];

static void make_puzzles(uint64_t *seed) {
    for (int i = 0; i < AT_ONCE; i++) {
        grids[i] = random_givens(seed, 28 + random_below(seed, 26));
        if (random_below(seed, 6) == 0) {
            grids[i].cells[random_below(seed, CELLS)] = 1 + random_below(seed, 9);
        }
        counts[i] = reference_count(&grids[i], LIMIT, NULL);
        nonet_write_line(&grids[i], lines[i]);
        lines[i][CELLS] = '\n';
        for (int cell = 0; cell < CELLS; cell++) {
            int given = grids[i].cells[cell];
            marks[i].cells[cell] = given ? digit_bit(given) : ALL_DIGITS;
        }
    }
}

static void check_search(puzzle_list puzzles) {
    uint64_t found[AT_ONCE] = {0};
    sliced_search all = {puzzles,
                         AT_ONCE,
                         LIMIT,
                         .stall_rounds = INT64_MAX,
                         .found = found,
                         .solutions = puzzles.lines ? NULL : solutions,
                         .solution_lines = puzzles.lines ? solved_lines[0] : NULL};
    assert_int_equal(search_sliced(&workspace, &all), NONET_OK);
    for (int i = 0; i < AT_ONCE; i++) {
        assert_int_equal(found[i], counts[i]);
        if (found[i] == 1) {
            nonet_grid solution = puzzles.lines ? grid_from(solved_lines[i]) : solutions[i];
            assert_true(verify_solution(&grids[i], &solution));
        }
    }
}

static void every_lane_solves_as_the_reference_does(void **state) {
    (void)state;
    uint64_t seed = 512;
    for (long tried = 0; tried < grids_to_try; tried += AT_ONCE) {
        make_puzzles(&seed);
        check_search((puzzle_list){.grids = grids});
        check_search((puzzle_list){.candidates = marks});
        check_search((puzzle_list){.lines = lines[0]});
    }
}

int main(int argc, char **argv) {
    grids_to_try = argc > 1 ? strtol(argv[1], NULL, 10) : grids_to_try;
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_lane_solves_as_the_reference_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
