/* The verbs that look into a puzzle that is not classic, held to the plain search. */
#include "support/variants.h"

#include <stdio.h>

static nonet_sudoku *sudoku;
static nonet_request *request;

static const nonet_value *answer(void) {
    const nonet_result *result = nonet_ask(request, sudoku, NULL);
    assert_null(result->error);
    return nonet_result_data(result);
}

static const nonet_value *ask(const char *verb, const char *option, const char *value) {
    nonet_request_start(request, verb);
    if (option) {
        assert_int_equal(nonet_request_set(request, option, value), NONET_OK);
    }
    return answer();
}

static const char *text(const nonet_value *object, const char *name) {
    return nonet_member(object, name)->text;
}

static void random_mix(uint64_t *seed, int round, int gaps_in_16, uint8_t *solution) {
    int size = round % 3 ? 4 : 6;
    random_plain_puzzle(seed, size, round % 5 == 4, size == 4 ? gaps_in_16 : gaps_in_16 + 10,
                        sudoku, solution);
    for (int left = 1 + round % 4; left > 0;) {
        bool is_cage = random_below(seed, 3) == 0;
        rule_type type = is_cage ? RULE_CAGE : RULE_DIAGONAL + random_below(seed, RULE_TYPES - 1);
        left -= add_random_rule(seed, type, solution, sudoku);
    }
}

/* A 4x4 killer with one solution, 1234 3412 2143 4321. */
static void small_killer(int first_sum) {
    nonet_clear_sudoku(sudoku, 4, 2, 2);
    sudoku->givens[13] = 3;
    static const struct {
        int sum;
        const char *cells;
    } cages[] = {{0, "r1c1 r1c2"}, {8, "r1c3 r1c4 r2c3"}, {5, "r2c1 r3c1"}, {5, "r2c2 r3c2"},
                 {5, "r2c4 r3c4"}, {7, "r3c3 r4c3 r4c4"}, {7, "r4c1 r4c2"}};
    for (size_t i = 0; i < sizeof cages / sizeof *cages; i++) {
        add_rule_at(sudoku, (rule){RULE_CAGE, .number = i ? cages[i].sum : first_sum},
                    cages[i].cells);
    }
}

static void check_finds_the_slip_in_a_sum(void **state) {
    (void)state;
    small_killer(3);
    assert_string_equal(text(ask("check", NULL, NULL), "status"), "unique");
    small_killer(8);
    const nonet_value *found = ask("check", NULL, NULL);
    assert_string_equal(text(found, "summary"),
                        "The puzzle has no solution: the cage at r1c1 cannot add up to 8; "
                        "the cages add up to 45, not 40.");
    assert_string_equal(text(found, "advice"),
                        "To mend it, give the cage at r1c1 the sum 3 instead of 8.");
    assert_string_equal(text(&nonet_member(found, "repairs")->items[0], "sum"), "3");
    assert_string_equal(text(&nonet_member(found, "broken")->items[0], "rule"), "0");
}

static bool lists_repair(const nonet_value *repairs, const char *key, int place, const char *what,
                         int value) {
    for (const nonet_value *it = repairs->items; it < repairs->items + repairs->count; it++) {
        const char *cell = text(it, "cell");
        int at = *key == 'c' ? nonet_cell_named(sudoku->size, (span){cell, strchr(cell, '\0')})
                             : (int)nonet_member(it, key)->number;
        if (*text(it, key) && at == place && *text(it, what) &&
            (int)nonet_member(it, what)->number == value) {
            return true;
        }
    }
    return false;
}

static void check_lists_the_changes_that_leave_one_solution(void **state) {
    (void)state;
    uint64_t seed = 3;
    int mended_sums = 0;
    for (int round = 0; round < 200; round++) {
        uint8_t solution[MAX_CELLS];
        random_mix(&seed, round, 11, solution);
        add_random_rule(&seed, round % 2 ? RULE_CAGE : RULE_LITTLE_KILLER,
                        round % 4 ? NULL : solution, sudoku);
        uint64_t count = plain_count(sudoku);
        const nonet_value *found = ask("check", NULL, NULL);
        const nonet_value *repairs = nonet_member(found, "repairs");
        assert_int_equal(nonet_member(found, "count")->number, count);
        assert_string_equal(text(found, "repairs_limit_reached"), "false");
        for (int i = 0; count != 1 && i < sudoku->cell_count * sudoku->size; i++) {
            int cell = i / sudoku->size;
            int given = sudoku->givens[cell];
            sudoku->givens[cell] = i % sudoku->size + 1;
            assert_int_equal(lists_repair(repairs, "cell", cell, "digit", sudoku->givens[cell]),
                             plain_count(sudoku) == 1);
            sudoku->givens[cell] = given;
        }
        int index = (int)rule_count(sudoku) - 1;
        rule *last = (rule *)rule_at(sudoku, index);
        bool has_sum = last->number != NO_NUMBER;
        for (last->number = 0; has_sum && count != 1 && last->number <= 36; last->number++) {
            bool mends = plain_count(sudoku) == 1;
            assert_int_equal(lists_repair(repairs, "rule", index, "sum", last->number), mends);
            mended_sums += mends;
        }
    }
    assert_true(mended_sums > 30);
}

static void a_minimal_puzzle_needs_each_given_and_keeps_its_rules(void **state) {
    (void)state;
    uint64_t seed = 4;
    for (int round = 0; round < 30; round++) {
        uint8_t solution[MAX_CELLS];
        random_mix(&seed, 3 * round + 1, 0, solution); /* 4x4, since the plain search is slow */
        memcpy(sudoku->givens, solution, sudoku->cell_count);
        size_t rules = rule_count(sudoku);
        nonet_request_start(request, "minimize");
        nonet_sudoku_copy(sudoku, nonet_ask(request, sudoku, NULL)->sudoku);
        assert_int_equal(rule_count(sudoku), rules);
        assert_true(nonet_is_solution(sudoku, solution));
        assert_int_equal(plain_count(sudoku), 1);
        assert_string_equal(text(ask("check", NULL, NULL), "minimal"), "true");
        for (int cell = 0; cell < sudoku->cell_count; cell++) {
            int given = sudoku->givens[cell];
            sudoku->givens[cell] = 0;
            assert_true(!given || plain_count(sudoku) > 1);
            sudoku->givens[cell] = given;
        }
    }
}

static void dedupe_drops_only_exact_repeats(void **state) {
    (void)state;
    static const struct {
        const char *cage, *thermo;
        int sum;
        bool cage_first;
        uint64_t number;
    } puzzles[] = {{"r1c1 r1c2", "r2c1 r2c2", 3, true, 0},
                   {"r1c2 r1c1", "r2c1 r2c2", 3, false, 0},
                   {"r1c1 r1c2", "r2c2 r2c1", 3, true, 1},
                   {"r1c1 r1c2", "r2c1 r2c2", 4, true, 2},
                   {"r1c1 r1c2", "r2c2 r2c1", 3, false, 1}};
    nonet_request_start(request, "dedupe");
    for (size_t i = 0; i < sizeof puzzles / sizeof *puzzles; i++) {
        nonet_clear_sudoku(sudoku, 9, 3, 3);
        for (int turn = 0; turn < 2; turn++) {
            bool is_cage = turn != puzzles[i].cage_first;
            add_rule_at(sudoku, (rule){is_cage ? RULE_CAGE : RULE_THERMO, .number = puzzles[i].sum},
                        is_cage ? puzzles[i].cage : puzzles[i].thermo);
        }
        assert_int_equal(nonet_ask(request, sudoku, NULL)->number, puzzles[i].number);
    }
    nonet_clear_sudoku(sudoku, 9, 3, 3);
    assert_int_equal(nonet_ask(request, sudoku, NULL)->number, 3);
}

static void a_position_is_surveyed_and_completed(void **state) {
    (void)state;
    small_killer(3);
    const nonet_value *cage = nonet_member(ask("combinations", "cell", "r2c1"), "cages")->items;
    assert_int_equal(nonet_member(cage, "combinations")->count, 2);
    nonet_use_entries(sudoku)[0] = 1;
    cage = nonet_member(answer(), "cages")->items;
    assert_int_equal(nonet_member(cage, "combinations")->count, 1);
    assert_string_equal(nonet_member(cage, "combinations")->items[0].text, "23");

    sudoku->entries[1] = 3;
    const nonet_value *found = ask("survey", NULL, NULL);
    assert_string_equal(text(found, "broken"), "The cage at r1c1 adds up to 4, not 3.");
    assert_int_equal(nonet_member(found, "clashing")->count, 3); /* with the 3 below */
    assert_string_equal(nonet_member(found, "fits")->items[4].text, "24");
    found = ask("complete", NULL, NULL);
    assert_string_equal(text(found, "solution"), "1234341221434321");
    assert_int_equal(nonet_member(found, "blockers")->count, 1);

    buffer_clear(&sudoku->rules);
    sudoku->entries[1] = 4;
    found = answer();
    assert_memory_equal(text(found, "solution"), "14", 2);
    assert_string_not_equal(text(found, "solution"), text(found, "rival"));
}

static void a_variant_by_name_is_a_rule(void **state) {
    (void)state;
    nonet_clear_sudoku(sudoku, 9, 3, 3);
    sudoku->givens[0] = sudoku->givens[80] = 5;
    const nonet_value *found = ask("check", "variant", "anti-king, Diagonal");
    assert_int_equal(nonet_member(found, "rules")->count, 3);
    assert_non_null(
        strstr(text(found, "summary"), "r1c1 and r9c9 clash (two 5s in the falling diagonal)"));
    nonet_request_start(request, "canon");
    nonet_request_set(request, "variant", "windoku");
    assert_non_null(strstr(nonet_ask(request, sudoku, NULL)->error, "only classic"));
    assert_int_equal(nonet_request_set(request, "variant", "killer"), NONET_INVALID);
}

static const char *const methods[] = {"backtrack", "propagate"};

static void a_watched_search_ends_as_the_plain_one_does(void **state) {
    (void)state;
    uint64_t seed = 5;
    for (int round = 0; round < 400; round++) {
        uint8_t solution[MAX_CELLS];
        random_mix(&seed, round / 2, 14, solution);
        add_random_rule(&seed, RULE_DIAGONAL + round / 2 % (RULE_TYPES - 1),
                        round % 7 ? solution : NULL, sudoku);
        nonet_request_start(request, "watch");
        nonet_request_set(request, "method", methods[round % 2]);
        const nonet_result *result = nonet_ask(request, sudoku, NULL);
        bool is_solvable = plain_count(sudoku) > 0;
        assert_string_equal(text(nonet_result_data(result), "status"),
                            is_solvable ? "solved" : "unsolvable");
        assert_int_equal(nonet_is_solution(sudoku, result->solution), is_solvable);
    }
}

static void assert_same(const nonet_value *found, const nonet_value *wanted) {
    assert_string_equal(found->text, wanted->text);
    assert_int_equal(found->count, wanted->count);
    for (size_t i = 0; i < wanted->count; i++) {
        assert_same(&found->items[i], &wanted->items[i]);
    }
}

/* A cage of one cell with no sum says nothing, but takes the puzzle to the other machines. */
static void both_machines_show_the_same_scenes(void **state) {
    (void)state;
    static const char *const members[] = {
        "event",  "cell",        "digit",   "clash",  "dead_end",  "text", "grid", "candidates",
        "struck", "last_placed", "guesses", "counts", "dead_ends", "line", "chart"};
    uint64_t seed = 6;
    nonet_sudoku *classic = nonet_sudoku_create();
    nonet_request *other = nonet_request_create();
    for (int round = 0; round < 6; round++) {
        memcpy(classic->givens, random_puzzle(&seed, 24).cells, CELLS);
        nonet_clear_sudoku(sudoku, 9, 3, 3);
        memcpy(sudoku->givens, classic->givens, CELLS);
        add_rule_at(sudoku, (rule){RULE_CAGE, .number = NO_NUMBER}, "r1c1");
        nonet_request *const both[] = {request, other};
        for (int i = 0; i < 2; i++) {
            nonet_request_start(both[i], "scene");
            nonet_request_set(both[i], "method", methods[round % 2]);
        }
        for (int turn = 0; turn < 150; turn++) {
            char events[16];
            snprintf(events, sizeof events, "%d", random_below(&seed, round % 2 ? 200 : 3000));
            nonet_request_set(request, "events", events);
            nonet_request_set(other, "events", events);
            const nonet_value *found = answer();
            const nonet_value *wanted = nonet_result_data(nonet_ask(other, classic, NULL));
            for (size_t i = 0; i < sizeof members / sizeof *members; i++) {
                assert_same(nonet_member(found, members[i]), nonet_member(wanted, members[i]));
            }
        }
    }
    nonet_request_free(other);
    nonet_sudoku_free(classic);
}

static void a_rejected_digit_names_its_rule(void **state) {
    (void)state;
    small_killer(7);
    const nonet_value *scene = ask("scene", "events", "1");
    assert_string_equal(text(scene, "rule_name"), "the cage at r1c1");
    assert_string_equal(
        text(scene, "text"),
        "1 cannot go in r1c1: then the cage at r1c1 cannot add up to 7 with 1 in r1c1.");
    assert_string_equal(nonet_member(scene, "code")->items[3].text, "  for digit = 1 to 4:");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_finds_the_slip_in_a_sum),
        cmocka_unit_test(check_lists_the_changes_that_leave_one_solution),
        cmocka_unit_test(a_minimal_puzzle_needs_each_given_and_keeps_its_rules),
        cmocka_unit_test(dedupe_drops_only_exact_repeats),
        cmocka_unit_test(a_position_is_surveyed_and_completed),
        cmocka_unit_test(a_variant_by_name_is_a_rule),
        cmocka_unit_test(a_watched_search_ends_as_the_plain_one_does),
        cmocka_unit_test(both_machines_show_the_same_scenes),
        cmocka_unit_test(a_rejected_digit_names_its_rule),
    };
    sudoku = nonet_sudoku_create();
    request = nonet_request_create();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    nonet_request_free(request);
    nonet_sudoku_free(sudoku);
    return failures;
}
