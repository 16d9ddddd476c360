#include "collection/collection.h"
#include "generate/options.h"
#include "logic/logic.h"
#include "support/samples.h"

enum { EACH = 3 };

static nonet_generator *generator;
static nonet_logic *logic;

static nonet_generate_options options_for(nonet_level level, uint64_t seed) {
    nonet_generate_options options = {.size = sizeof options, .seed = seed};
    nonet_level_range(level, &options.lowest_rating, &options.highest_rating);
    return options;
}

static void generate(const nonet_generate_options *options, uint64_t start, size_t count,
                     nonet_grid *puzzles) {
    size_t made = 0;
    assert_int_equal(nonet_generate(generator, options, start, count, puzzles, &made), NONET_OK);
    assert_int_equal(made, count);
}

static int image_of(int cell, nonet_symmetry symmetry) {
    int row = cell / 9;
    int column = cell % 9;
    const int images[] = {[NONET_SYMMETRY_NONE] = cell,
                          [NONET_SYMMETRY_ROTATIONAL] = 9 * (8 - row) + 8 - column,
                          [NONET_SYMMETRY_QUARTER] = 9 * (8 - column) + row,
                          [NONET_SYMMETRY_MIRROR] = 9 * row + 8 - column,
                          [NONET_SYMMETRY_DIAGONAL] = 9 * column + row};
    return images[symmetry];
}

static bool has_symmetry(const nonet_grid *puzzle, nonet_symmetry symmetry) {
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        if (!puzzle->cells[cell] != !puzzle->cells[image_of(cell, symmetry)]) {
            return false;
        }
    }
    return true;
}

static int givens_in(const nonet_grid *puzzle) {
    int givens = 0;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        givens += puzzle->cells[cell] != 0;
    }
    return givens;
}

static void every_level_and_symmetry_is_proper_and_rated_so(void **state) {
    (void)state;
    for (nonet_level level = 0; level <= NONET_LEVEL_EXTREME; level++) {
        for (nonet_symmetry symmetry = NONET_SYMMETRY_NONE; symmetry <= NONET_SYMMETRY_DIAGONAL;
             symmetry++) {
            nonet_generate_options options = options_for(level, symmetry);
            options.symmetry = symmetry;
            nonet_grid puzzles[EACH];
            generate(&options, 0, EACH, puzzles);
            for (int i = 0; i < EACH; i++) {
                const nonet_rating *rating = NULL;
                assert_int_equal(reference_count(&puzzles[i], 2, NULL), 1);
                assert_true(has_symmetry(&puzzles[i], symmetry));
                assert_int_equal(nonet_rate(logic, &puzzles[i], NULL, &rating), NONET_OK);
                assert_int_equal(nonet_level_of(rating->er), level);
            }
        }
    }
}

static void gentle_puzzles_look_like_a_newspapers(void **state) {
    (void)state;
    for (nonet_level level = NONET_LEVEL_EASY; level <= NONET_LEVEL_MEDIUM; level++) {
        nonet_generate_options options = options_for(level, 7);
        nonet_grid puzzles[30];
        generate(&options, 0, 30, puzzles);
        for (int i = 0; i < 30; i++) {
            assert_true(has_symmetry(&puzzles[i], NONET_SYMMETRY_ROTATIONAL));
            assert_in_range(givens_in(&puzzles[i]), level == NONET_LEVEL_EASY ? 36 : 30, 40);
        }
    }
}

static void no_group_of_a_minimal_puzzle_can_go(void **state) {
    (void)state;
    for (nonet_symmetry symmetry = 0; symmetry <= NONET_SYMMETRY_DIAGONAL; symmetry++) {
        nonet_generate_options options = options_for(NONET_LEVEL_MEDIUM, 8);
        options.minimal = true;
        options.symmetry = symmetry;
        nonet_grid puzzles[EACH];
        generate(&options, 0, EACH, puzzles);
        for (int i = 0; i < EACH * NONET_CELLS; i++) {
            nonet_grid thinner = puzzles[i % EACH];
            bool was_given = thinner.cells[i / EACH];
            for (int cell = i / EACH; thinner.cells[cell];) {
                thinner.cells[cell] = 0;
                cell = image_of(cell, symmetry ? symmetry : NONET_SYMMETRY_NONE);
            }
            assert_int_equal(reference_count(&thinner, 2, NULL), was_given ? 2 : 1);
        }
    }
}

static void a_puzzle_does_not_depend_on_its_company(void **state) {
    (void)state;
    enum { COUNT = 2100 }; /* more than one wave holds */
    static nonet_grid together[COUNT];
    nonet_generate_options options = options_for(NONET_LEVEL_EASY, 9);
    generate(&options, 5, COUNT, together);
    for (int i = 0; i < COUNT; i += 41) {
        nonet_grid alone;
        generate(&options, 5 + i, 1, &alone);
        assert_memory_equal(&alone, &together[i], sizeof alone);
    }
}

/* Rectangles of two digits in two boxes survive any shuffle, so their number tells grids apart. */
static int rectangles_in(const nonet_grid *grid) {
    const uint8_t *cells = grid->cells;
    int found = 0;
    for (int a = 0; a < NONET_CELLS; a++) {
        for (int b = a / 9 * 9 + 9; b < NONET_CELLS; b++) {
            found += a % 9 < b % 9 && cells[a] == cells[b] &&
                     cells[a / 9 * 9 + b % 9] == cells[b / 9 * 9 + a % 9];
        }
    }
    return found;
}

static void solutions_are_not_shuffles_of_a_few(void **state) {
    (void)state;
    enum { COUNT = 100 };
    nonet_generate_options options = {.size = sizeof options, .seed = 10};
    nonet_grid puzzles[COUNT];
    generate(&options, 0, COUNT, puzzles);
    uint64_t seen = 0;
    for (int i = 0; i < COUNT; i++) {
        nonet_grid solution;
        assert_int_equal(nonet_solve(&puzzles[i], &solution), NONET_UNIQUE);
        seen |= (uint64_t)1 << rectangles_in(&solution) % 64;
    }
    assert_true(__builtin_popcountll(seen) >= 12);
}

static void reports_a_limit_or_a_stop_with_what_was_made(void **state) {
    (void)state;
    nonet_grid puzzles[50];
    nonet_grid expected[50];
    size_t made = 0;
    nonet_generate_options options = options_for(NONET_LEVEL_MEDIUM, 6);
    generate(&options, 0, 50, expected);
    options.effort = 8;
    assert_int_equal(nonet_generate(generator, &options, 0, 50, puzzles, &made), NONET_LIMIT);
    assert_in_range(made, 1, 49);
    assert_memory_equal(puzzles, expected, made * sizeof(nonet_grid));

    int polls = 3;
    nonet_stop stop = stop_after(&polls);
    options.stop = &stop;
    assert_int_equal(nonet_generate(generator, &options, 0, 50, puzzles, &made), NONET_STOPPED);
    assert_int_equal(made, 0);
}

static void every_option_gives_other_solutions(void **state) {
    (void)state;
    const nonet_generate_options requests[] = {
        {0},
        {.seed = 1},
        {.highest_rating = 14},
        {.lowest_rating = 15, .highest_rating = 24},
        {.lowest_rating = 15},
        {.symmetry = NONET_SYMMETRY_NONE},
        {.symmetry = NONET_SYMMETRY_NONE, .minimal = true},
        {.most_givens = 40},
        {.most_givens = 41},
        {.fewest_givens = 30, .most_givens = 40},
        {.technique = "hidden-single"},
        {.technique = "naked-single"},
    };
    nonet_set *solutions = nonet_set_create();
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++) {
        nonet_generate_options options = requests[i];
        options.size = sizeof options;
        nonet_grid puzzles[20];
        generate(&options, 0, 20, puzzles);
        for (int k = 0; k < 20; k++) {
            nonet_grid solution;
            assert_int_equal(nonet_solve(&puzzles[k], &solution), NONET_UNIQUE);
            nonet_set_add(solutions, &solution, NULL);
        }
        assert_int_equal(nonet_set_size(solutions), 20 * (i + 1));
    }
    nonet_set_free(solutions);
}

/* Solutions that two of the three gentlest levels share, with `count` puzzles of each of `seeds`.
 */
static size_t shared_solutions(int recipe, uint64_t first_seed, size_t seeds, size_t count) {
    static nonet_grid puzzles[100];
    nonet_set *solutions = nonet_set_create();
    size_t distinct = 0;
    for (uint64_t seed = first_seed; seed < first_seed + seeds; seed++) {
        for (nonet_level level = NONET_LEVEL_EASY; level <= NONET_LEVEL_HARD; level++) {
            nonet_generate_options options = options_for(level, seed);
            options.recipe = recipe;
            generate(&options, 0, count, puzzles);
            for (size_t k = 0; k < count; k++) {
                nonet_grid solution;
                size_t number = 0;
                assert_int_equal(nonet_solve(&puzzles[k], &solution), NONET_UNIQUE);
                assert_int_equal(nonet_set_add(solutions, &solution, &number), NONET_OK);
                distinct += number == distinct;
            }
        }
    }
    nonet_set_free(solutions);
    return 3 * seeds * count - distinct;
}

static void levels_share_solutions_only_under_recipe_1(void **state) {
    (void)state;
    assert_int_equal(shared_solutions(0, 42, 1, 100), 0);
    assert_int_equal(shared_solutions(0, 20260101, 31, 1), 0);
    assert_int_equal(shared_solutions(1, 1, 1, 100), 300 - 258);
}

static void options_that_mean_the_same_give_the_same(void **state) {
    (void)state;
    nonet_generate_options plain = {.size = sizeof plain};
    nonet_generate_options spelt_out = {.size = sizeof plain,
                                        .lowest_rating = 10,
                                        .highest_rating = NONET_RATING_STUCK,
                                        .symmetry = NONET_SYMMETRY_ROTATIONAL,
                                        .recipe = 2,
                                        .effort = 7};
    nonet_grid puzzles[2];
    generate(&plain, 0, 1, &puzzles[0]);
    generate(&spelt_out, 0, 1, &puzzles[1]);
    assert_memory_equal(&puzzles[0], &puzzles[1], sizeof *puzzles);
}

static void givens_are_in_range_under_every_symmetry(void **state) {
    (void)state;
    const int ranges[][2] = {{24, 24}, {25, 25}, {17, 27}, {29, 29}, {44, 47}, {80, 81}};
    for (nonet_symmetry symmetry = NONET_SYMMETRY_NONE; symmetry <= NONET_SYMMETRY_DIAGONAL;
         symmetry++) {
        for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
            nonet_generate_options options = {.size = sizeof options,
                                              .symmetry = symmetry,
                                              .fewest_givens = ranges[i][0],
                                              .most_givens = ranges[i][1]};
            nonet_grid puzzles[EACH];
            generate(&options, 0, EACH, puzzles);
            for (int k = 0; k < EACH; k++) {
                assert_in_range(givens_in(&puzzles[k]), ranges[i][0], ranges[i][1]);
                assert_true(has_symmetry(&puzzles[k], symmetry));
                assert_int_equal(nonet_solve(&puzzles[k], NULL), NONET_UNIQUE);
            }
        }
    }
}

static void an_improved_puzzle_meets_the_rest_of_the_request(void **state) {
    (void)state;
    nonet_generate_options options = options_for(NONET_LEVEL_HARD, 2);
    options.fewest_givens = options.most_givens = 21;
    options.minimal = true;
    nonet_grid puzzle;
    generate(&options, 0, 1, &puzzle);
    const nonet_rating *rating = NULL;
    assert_int_equal(nonet_rate(logic, &puzzle, NULL, &rating), NONET_OK);
    assert_int_equal(nonet_level_of(rating->er), NONET_LEVEL_HARD);
    assert_int_equal(givens_in(&puzzle), 21);
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        nonet_grid thinner = puzzle;
        thinner.cells[cell] = 0;
        assert_int_equal(nonet_solve(&thinner, NULL),
                         puzzle.cells[cell] ? NONET_MULTIPLE : NONET_UNIQUE);
    }

    size_t made = 1;
    options.fewest_givens = options.most_givens = 17;
    options.effort = 100;
    assert_int_equal(nonet_generate(generator, &options, 0, 1, &puzzle, &made), NONET_LIMIT);
    int polls = 500;
    nonet_stop stop = stop_after(&polls);
    options.stop = &stop;
    options.effort = UINT64_MAX;
    assert_int_equal(nonet_generate(generator, &options, 0, 1, &puzzle, &made), NONET_STOPPED);
    assert_int_equal(made, 0);
}

static void a_technique_is_needed_and_enough(void **state) {
    (void)state;
    const char *const ids[] = {"naked-single", "pointing", "x-wing", "xy-wing", "bug", "aic"};
    for (size_t i = 0; i < sizeof ids / sizeof *ids; i++) {
        nonet_generate_options options = {.size = sizeof options, .technique = ids[i]};
        options.minimal = i == 1;
        options.most_givens = i == 3 ? 25 : 0;
        nonet_grid puzzles[EACH];
        generate(&options, 0, EACH, puzzles);
        for (int k = 0; k < EACH; k++) {
            nonet_practice practice;
            nonet_grid alone;
            assert_int_equal(nonet_find_practice(&puzzles[k], ids[i], NULL, &practice), NONET_OK);
            assert_int_equal(practice.need, NONET_NEED_ENOUGH);
            assert_true(options.minimal || has_symmetry(&puzzles[k], NONET_SYMMETRY_ROTATIONAL));
            assert_true(!options.most_givens || givens_in(&puzzles[k]) <= options.most_givens);
            generate(&options, k, 1, &alone);
            assert_memory_equal(&alone, &puzzles[k], sizeof alone);
        }
    }
}

static void refuses_options_that_make_no_sense(void **state) {
    (void)state;
    const size_t size = sizeof(nonet_generate_options);
    const nonet_generate_options refused[] = {
        {.size = 0},
        {.size = size, .lowest_rating = 30, .highest_rating = 20},
        {.size = size, .highest_rating = 9},
        {.size = size, .lowest_rating = -1},
        {.size = size, .symmetry = (nonet_symmetry)6},
        {.size = size, .recipe = NONET_LATEST_RECIPE + 1},
        {.size = size, .recipe = 1, .most_givens = 30},
        {.size = size, .most_givens = 16},
        {.size = size, .fewest_givens = 30, .most_givens = 29},
        {.size = size, .fewest_givens = 22, .most_givens = 23, .symmetry = NONET_SYMMETRY_QUARTER},
        {.size = size, .pattern = &(nonet_grid){{1}}},
        {.size = size, .technique = "guessing"},
    };
    nonet_grid puzzles[2];
    for (size_t i = 0; i < sizeof refused / sizeof refused[0]; i++) {
        assert_int_equal(nonet_generate(generator, &refused[i], 0, 1, puzzles, NULL),
                         NONET_INVALID);
        assert_non_null(nonet_settle_options(&refused[i], &(settled_options){0}));
    }
    const nonet_generate_options plain = {.size = size};
    assert_int_equal(nonet_generate(NULL, &plain, 0, 1, puzzles, NULL), NONET_INVALID);
    assert_int_equal(nonet_generate(generator, NULL, 0, 1, puzzles, NULL), NONET_INVALID);
    assert_int_equal(nonet_generate(generator, &plain, 0, 1, NULL, NULL), NONET_INVALID);
    assert_int_equal(nonet_generate(generator, &plain, UINT64_MAX, 2, puzzles, NULL),
                     NONET_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_and_symmetry_is_proper_and_rated_so),
        cmocka_unit_test(gentle_puzzles_look_like_a_newspapers),
        cmocka_unit_test(no_group_of_a_minimal_puzzle_can_go),
        cmocka_unit_test(a_puzzle_does_not_depend_on_its_company),
        cmocka_unit_test(solutions_are_not_shuffles_of_a_few),
        cmocka_unit_test(reports_a_limit_or_a_stop_with_what_was_made),
        cmocka_unit_test(every_option_gives_other_solutions),
        cmocka_unit_test(levels_share_solutions_only_under_recipe_1),
        cmocka_unit_test(options_that_mean_the_same_give_the_same),
        cmocka_unit_test(givens_are_in_range_under_every_symmetry),
        cmocka_unit_test(an_improved_puzzle_meets_the_rest_of_the_request),
        cmocka_unit_test(a_technique_is_needed_and_enough),
        cmocka_unit_test(refuses_options_that_make_no_sense),
    };
    generator = nonet_generator_create(NONET_KERNEL_BEST);
    logic = nonet_logic_create();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    nonet_generator_free(generator);
    nonet_logic_free(logic);
    return failures;
}
