/* New puzzles of other sizes and kinds. */
#include "support/samples.h"
#include "support/variants.h"

#include <stdio.h>
#include <stdlib.h>

static nonet_sudoku *sudoku;
static nonet_request *request;

static const char *const levels[] = {"easy", "medium", "hard", "expert", "extreme"};

static const nonet_result *try_to_make(int size, const char *variant, int level, int number,
                                       const nonet_stop *stop) {
    char text[2][16];
    snprintf(text[0], sizeof text[0], "%d", size);
    snprintf(text[1], sizeof text[1], "%d", number);
    nonet_request_start(request, "generate");
    nonet_request_set(request, "seed", "1");
    nonet_request_set(request, "size", text[0]);
    nonet_request_set(request, "start", text[1]);
    nonet_request_set(request, "variant", variant);
    nonet_request_set(request, "difficulty", level < 0 ? NULL : levels[level]);
    return nonet_ask(request, NULL, stop);
}

static void make(int size, const char *variant, int level, int number) {
    const nonet_result *result = try_to_make(size, variant, level, number, NULL);
    assert_int_equal(result->status, NONET_OK);
    assert_int_equal(nonet_sudoku_copy(sudoku, result->sudoku), NONET_OK);
}

static const nonet_result *ask(const char *verb) {
    nonet_request_start(request, verb);
    return nonet_ask(request, sudoku, NULL);
}

/* FNV-1a of the givens and rules as `convert` has them, which is a stored form too. */
static uint32_t mix_in_puzzle(uint32_t hash) {
    nonet_buffer json = {0};
    assert_int_equal(nonet_result_json(ask("convert"), NULL, 0, &json), NONET_OK);
    for (size_t i = 0; i < json.size; i++) {
        hash = (hash ^ (uint8_t)json.bytes[i]) * 16777619;
    }
    nonet_buffer_free(&json);
    return hash;
}

/* Users store seeds, so these hashes may never change. */
static void each_kind_is_proper_rated_as_asked_and_as_it_was(void **state) {
    (void)state;
    static const struct {
        int size, levels;
        const char *variant;
        uint32_t hash;
    } kinds[] = {
        {4, 1, NULL, 0xE939B59C},
        {6, 2, NULL, 0x7E123CC4},
        {7, 1, NULL, 0xDB54D212},
        {12, 5, NULL, 0x07C198EB},
        {16, 3, NULL, 0x15D2C09C},
        {25, 2, NULL, 0x327F1CDB},
        {9, 5, "diagonal", 0x200BC84F},
        {9, 5, "windoku", 0x9513C6AD},
        {9, 5, "disjoint-groups", 0xCC43FA75},
        {9, 5, "anti-knight", 0xB9719D3B},
        {9, 5, "anti-king", 0x2E62008C},
        {9, 2, "non-consecutive", 0xD4508CB4},
        {5, 2, "jigsaw", 0x2C3B0B47},
        {9, 5, "jigsaw", 0x896CDCE2},
        {12, 2, "jigsaw", 0x50762498},
        {4, 2, "killer", 0x0B477B6A},
        {6, 3, "killer", 0x058210B1},
        {9, 5, "killer", 0xEE7D26CF},
        {12, 2, "killer", 0xBA6FE1E3},
        {9, 5, "kropki", 0xFECD693E},
        {9, 5, "xv", 0xC14A7794},
        {9, 5, "greater", 0x47760930},
        {9, 5, "thermo", 0x20E5D483},
        {9, 5, "arrow", 0x92D6CF7D},
        {4, 1, "thermo", 0x72E844CA},
        {6, 3, "kropki,xv,greater", 0x5D452C2A},
        {9, 3, "thermo,arrow,anti-king", 0xACDEFFDB},
        {8, 3, "killer,jigsaw,diagonal", 0xD91E39C9},
        {9, 3, "killer,thermo", 0xAF1CA669},
        {24, 0, "disjoint-groups", 0xE10E4E85},
        {25, 0, "windoku", 0x1CBD74AD},
    };
    int changed = 0;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        uint32_t hash = 2166136261;
        for (int level = -1; level < kinds[i].levels; level++) {
            make(kinds[i].size, kinds[i].variant, level, level + 1);
            const nonet_result *rated = ask("rate");
            assert_int_equal(rated->status, NONET_UNIQUE);
            const char *found = nonet_member(nonet_result_data(rated), "level")->text;
            assert_true(level >= 0 || strcmp(found, "easy") == 0 || strcmp(found, "medium") == 0);
            assert_string_equal(found, level < 0 ? found : levels[level]);
            hash = mix_in_puzzle(hash);
        }
        if (hash != kinds[i].hash) {
            print_error("%d %s: 0x%08X\n", kinds[i].size,
                        kinds[i].variant ? kinds[i].variant : "plain", hash);
            changed++;
        }
    }
    assert_int_equal(changed, 0);
}

/* These levels are told by the generator's own solver alone, which must agree with the teacher. */
static void the_gentle_levels_are_the_teachers(void **state) {
    (void)state;
    static const char *const variants[] = {
        "killer", "killer,anti-knight", "kropki,xv", "greater", "thermo", "arrow", "jigsaw,killer"};
    for (int round = 0; round < 280; round++) {
        int level = round / 7 % 2;
        make(round % 3 ? 9 : 6, variants[round % 7], level, round);
        assert_string_equal(nonet_member(nonet_result_data(ask("rate")), "level")->text,
                            levels[level]);
    }
}

static bool is_connected(const uint16_t *cells, int count) {
    uint32_t reached = 1;
    for (int step = 0; step < count * count * count; step++) {
        int a = step % count;
        int b = step / count % count;
        int distance = abs(cells[a] / sudoku->size - cells[b] / sudoku->size) +
                       abs(cells[a] % sudoku->size - cells[b] % sudoku->size);
        reached |= (uint32_t)(distance == 1 && reached >> a & 1) << b;
    }
    return digit_count(reached) == count;
}

/* The area of the least rectangle that holds the cells. */
static int extent_of(const uint16_t *cells, int count) {
    uint32_t rows = 0;
    uint32_t columns = 0;
    for (int i = 0; i < count; i++) {
        rows |= 1u << cells[i] / sudoku->size;
        columns |= 1u << cells[i] % sudoku->size;
    }
    return digit_count(rows) * digit_count(columns);
}

static void cages_and_regions_look_made_by_a_person(void **state) {
    (void)state;
    for (int round = 0; round < 40; round++) {
        int size = 5 + round % 8;
        make(size, "jigsaw,killer", round % 2, round);
        assert_true(nonet_rules_fit(sudoku, NULL));
        assert_memory_equal(sudoku->givens, (uint8_t[MAX_CELLS]){0}, sudoku->cell_count);
        int caged = 0;
        for (size_t i = 0; i < rule_count(sudoku); i++) {
            const rule *part = rule_at(sudoku, i);
            int extent = extent_of(cells_of_rule(sudoku, part), part->cell_count);
            assert_true(is_connected(cells_of_rule(sudoku, part), part->cell_count));
            assert_true(part->type == RULE_REGION ? extent > size : extent <= 6);
            caged += part->type == RULE_CAGE ? part->cell_count : 0;
        }
        assert_int_equal(caged, sudoku->cell_count);
    }
}

static void lines_neither_share_a_cell_nor_cross(void **state) {
    (void)state;
    for (int round = 0; round < 40; round++) {
        make(9, "thermo,arrow", 0, round);
        /* In halves of a cell: the middle of each cell, and of each step. */
        bool is_taken[17][17] = {0};
        for (size_t i = 0; i < rule_count(sudoku); i++) {
            const uint16_t *cells = cells_of_rule(sudoku, rule_at(sudoku, i));
            for (int half = 0; half < 2 * rule_at(sudoku, i)->cell_count - 1; half++) {
                int a = cells[half / 2];
                int b = cells[(half + 1) / 2];
                assert_true(abs(a / 9 - b / 9) <= 1 && abs(a % 9 - b % 9) <= 1);
                assert_false(is_taken[a / 9 + b / 9][a % 9 + b % 9]);
                is_taken[a / 9 + b / 9][a % 9 + b % 9] = true;
            }
        }
    }
}

static void a_hard_puzzle_needs_each_mark(void **state) {
    (void)state;
    static const char *const variants[] = {"thermo", "xv", "arrow"};
    for (int round = 0; round < 9; round++) {
        make(9, variants[round % 3], NONET_LEVEL_HARD + round / 3, round);
        size_t count = rule_count(sudoku);
        rule *rules = buffer_items(&sudoku->rules);
        sudoku->rules.size -= sizeof *rules;
        for (size_t i = 0; i < count; i++) {
            assert_int_equal(ask("solve")->status, NONET_MULTIPLE);
            rule left_out = rules[count - 1];
            rules[count - 1] = rules[i];
            rules[i] = left_out;
        }
    }
}

static void a_request_that_cannot_be_met_ends_with_the_cause(void **state) {
    (void)state;
    assert_non_null(
        strstr(try_to_make(4, NULL, NONET_LEVEL_HARD, 0, NULL)->error, "only at the level easy"));
    assert_non_null(strstr(try_to_make(6, "windoku", 0, 0, NULL)->error, "size 4, 9, 16 or 25"));
    assert_non_null(strstr(try_to_make(7, "disjoint-groups", 0, 0, NULL)->error, "boxes"));
    assert_non_null(strstr(try_to_make(4, "anti-king", 0, 0, NULL)->error, "no grid of size 4"));
    assert_non_null(strstr(try_to_make(9, "killers", 0, 0, NULL)->error, "killers"));

    assert_non_null(strstr(try_to_make(7, NULL, NONET_LEVEL_MEDIUM, 0, NULL)->error, "no medium"));

    int polls = 5;
    nonet_stop stop = stop_after(&polls);
    assert_int_equal(try_to_make(5, "anti-knight", NONET_LEVEL_EXTREME, 0, &stop)->status,
                     NONET_STOPPED);
    nonet_request_set(request, "effort", "10");
    const nonet_result *result = nonet_ask(request, NULL, NULL);
    assert_int_equal(result->status, NONET_LIMIT);
    assert_non_null(
        strstr(result->error, "none of 10 grids tried for the next reached that level"));
    nonet_request_set(request, "givens", "10");
    assert_string_equal(nonet_request_error(request), "givens is only for classic 9x9 puzzles");
}

static void a_puzzle_does_not_depend_on_those_before_it(void **state) {
    (void)state;
    make(9, "jigsaw,thermo", NONET_LEVEL_HARD, 2);
    uint32_t alone = mix_in_puzzle(0);
    try_to_make(6, "killer", NONET_LEVEL_MEDIUM, 0, NULL);
    const char *const options[][2] = {
        {"size", "9"}, {"variant", "Thermo, jigsaw"}, {"difficulty", "easy,hard"}, {"number", "3"}};
    for (size_t i = 0; i < sizeof options / sizeof *options; i++) {
        nonet_request_set(request, options[i][0], options[i][1]);
    }
    nonet_sudoku_copy(sudoku, nonet_ask(request, NULL, NULL)->sudoku);
    assert_int_equal(mix_in_puzzle(0), alone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_is_proper_rated_as_asked_and_as_it_was),
        cmocka_unit_test(the_gentle_levels_are_the_teachers),
        cmocka_unit_test(cages_and_regions_look_made_by_a_person),
        cmocka_unit_test(lines_neither_share_a_cell_nor_cross),
        cmocka_unit_test(a_hard_puzzle_needs_each_mark),
        cmocka_unit_test(a_request_that_cannot_be_met_ends_with_the_cause),
        cmocka_unit_test(a_puzzle_does_not_depend_on_those_before_it),
    };
    sudoku = nonet_sudoku_create();
    request = nonet_request_create();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    nonet_request_free(request);
    nonet_sudoku_free(sudoku);
    return failures;
}
