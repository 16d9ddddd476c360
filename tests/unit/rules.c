/* The types of rule: what each means, what is refused, and that its constraints mean the same. */
#include "rules/units.h"
#include "solve/general/general.h"
#include "support/variants.h"

static nonet_sudoku *sudoku;
static general_solver *solver;

#define ROW "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9"
#define SLOPE "r3c3 r4c4 r5c5"

static bool breaks(const char *cells, const char *digits) {
    uint8_t grid[MAX_CELLS] = {0};
    for (; *digits; digits++, cells += strlen("r1c1 ")) {
        grid[nonet_cell_named(9, (span){cells, cells + 4})] = *digits == '.' ? 0 : *digits - '0';
    }
    return nonet_find_breach(sudoku, grid, NO_CELL, NULL);
}

static void each_type_has_its_meaning(void **state) {
    (void)state;
    static const struct {
        rule rule;
        const char *cells, *right, *wrong;
    } cases[] = {
        {{.type = RULE_REGION}, "r1c1 r4c4 r4c5 r4c6 r4c7 r4c8 r4c9 r5c1 r5c2", "12", "11"},
        {{.type = RULE_DIAGONAL}, "r1c1 r2c2 r3c3 r4c4 r5c5 r6c6 r7c7 r8c8 r9c9", "1234", "1231"},
        {{.type = RULE_WINDOW}, SLOPE, "123", "121"},
        {{.type = RULE_EXTRA_REGION}, SLOPE, "123", "1.1"},
        {{.type = RULE_DISJOINT_GROUPS}, "r1c1 r4c4 r5c8", "121", "112"},
        {{.type = RULE_ANTI_KNIGHT}, "r3c3 r4c5 r5c5", "121", "112"},
        {{.type = RULE_ANTI_KING}, "r3c4 r4c3 r5c5", "121", "112"},
        {{.type = RULE_NON_CONSECUTIVE}, "r1c1 r1c2 r2c2", "142", "132"},
        {{RULE_CAGE, .number = 10}, SLOPE, "127", "128"},
        {{RULE_CAGE, .number = 7}, SLOPE, "4..", "5.."},
        {{RULE_CAGE, .number = NO_NUMBER}, SLOPE, "987", "989"},
        {{.type = RULE_ODD}, SLOPE, "139", "138"},
        {{.type = RULE_EVEN}, SLOPE, "248", "249"},
        {{RULE_QUAD, .digits = {5, 5, 2}}, "r3c3 r3c4 r4c3 r4c4", "5215", "5216"},
        {{.type = RULE_WHITE_DOT}, "r1c1 r1c2", "54", "53"},
        {{.type = RULE_BLACK_DOT}, "r1c1 r2c1", "36", "39"},
        {{.type = RULE_X}, "r1c1 r1c2", "19", "18"},
        {{.type = RULE_V}, "r1c1 r1c2", "23", "24"},
        {{.type = RULE_GREATER}, "r1c2 r1c1", "21", "12"},
        {{RULE_NEGATIVE, .marks = MARK_BLACK_DOT | MARK_X}, "r1c1 r1c2 r2c1", "435", "436"},
        {{.type = RULE_THERMO}, SLOPE, "159", "551"},
        {{.type = RULE_THERMO}, SLOPE, "4.6", "4.5"},
        {{.type = RULE_SLOW_THERMO}, SLOPE, "556", "554"},
        {{RULE_ARROW, .circle_count = 1}, "r4c4 r3c3 r7c7", "633", "634"},
        {{RULE_ARROW, .circle_count = 2}, "r1c1 r1c2 r3c4 r4c5", "1899", "8199"},
        {{RULE_WHISPER, .number = 5}, SLOPE, "617", "615"},
        {{.type = RULE_RENBAN}, SLOPE, "645", "643"},
        {{.type = RULE_PALINDROME}, SLOPE, "272", "273"},
        {{.type = RULE_BETWEEN}, SLOPE, "852", "882"},
        {{.type = RULE_REGION_SUM}, SLOPE, "945", "946"},
        {{.type = RULE_ZIPPER}, SLOPE, "495", "496"},
        {{.type = RULE_ENTROPIC}, SLOPE, "374", "372"},
        {{.type = RULE_MODULAR}, SLOPE, "375", "374"},
        {{RULE_LITTLE_KILLER, .number = 11}, SLOPE, "551", "552"},
        {{RULE_SANDWICH, .number = 5}, ROW, "493215678", "942315678"},
        {{RULE_X_SUM, .number = 9}, ROW, "315246789", "316245789"},
        {{RULE_SKYSCRAPER, .number = 3}, ROW, "517293468", "157293468"},
    };
    uint64_t tested = 0;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        rule_type type = cases[i].rule.type;
        const rule_facts *facts = nonet_rule_facts(type);
        nonet_clear_sudoku(sudoku, 9, 3, 3);
        assert_false(breaks(cases[i].cells, cases[i].wrong));
        add_rule_at(sudoku, cases[i].rule, facts->shape == SHAPE_NONE ? "" : cases[i].cells);
        if (breaks(cases[i].cells, cases[i].right) || !breaks(cases[i].cells, cases[i].wrong)) {
            fail_msg("%s", facts->name);
        }
        assert_int_equal(nonet_rule_named((span){facts->name, strchr(facts->name, '\0')}), type);
        tested |= (uint64_t)1 << type;
    }
    assert_int_equal(tested, ((uint64_t)1 << RULE_TYPES) - 1);
}

static void a_mark_excuses_only_its_own_family(void **state) {
    (void)state;
    nonet_clear_sudoku(sudoku, 9, 3, 3);
    add_rule_at(sudoku, (rule){RULE_NEGATIVE, .marks = MARK_WHITE_DOT}, "");
    add_rule_at(sudoku, (rule){.type = RULE_BLACK_DOT}, "r2c1 r1c1");
    add_rule_at(sudoku, (rule){.type = RULE_V}, "r5c1 r5c2");
    assert_false(breaks("r1c1 r2c1", "12"));
    assert_true(breaks("r1c1 r1c2", "12"));
    assert_true(breaks("r5c1 r5c2", "23"));
}

static void rules_that_make_no_sense_are_refused(void **state) {
    (void)state;
    static const struct {
        rule rule;
        const char *cells, *cause;
    } cases[] = {
        {{RULE_CAGE, .number = 3}, "r1c1 r7c1", "outside the grid"},
        {{RULE_CAGE, .number = 3}, "r1c1 r1c1", "names r1c1 twice"},
        {{RULE_CAGE, .number = 3}, "", "at least one cell"},
        {{RULE_CAGE, .number = -3}, "r1c1", "whole number"},
        {{RULE_CAGE, .number = 3}, "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r2c1", "at most 6"},
        {{RULE_LITTLE_KILLER, .number = NO_NUMBER}, "r1c1", "whole number"},
        {{RULE_LITTLE_KILLER, .number = 5}, "r1c1 r2c2 r3c1", "along a diagonal"},
        {{.type = RULE_WHITE_DOT}, "r1c6 r2c1", "share an edge"},
        {{.type = RULE_REGION}, "r1c1 r1c2", "as many cells as a row"},
        {{.type = RULE_DIAGONAL}, "r1c1 r2c2 r3c3 r4c4 r5c5 r6c1", "corner"},
        {{RULE_SANDWICH, .number = 5}, "r1c1 r1c2 r1c3 r1c4 r1c6 r1c5", "whole row or column"},
        {{RULE_QUAD, .digits = {1}}, "r1c1 r1c2 r2c1 r3c1", "round a corner"},
        {{RULE_QUAD, .digits = {7}}, "r1c1 r1c2 r2c1 r2c2", "from 1 to 6"},
        {{RULE_ARROW, .circle_count = 2}, "r1c1 r1c2", "a shaft"},
        {{.type = RULE_THERMO}, "r1c1", "at least two"},
        {{.type = RULE_ANTI_KING}, "r1c1", "no cells"},
        {{.type = RULE_NEGATIVE}, "", "marks"},
        {{.type = RULE_ENTROPIC}, "r1c1 r1c2", "9x9"},
        {{.type = RULE_DISJOINT_GROUPS}, "", "boxes"},
    };
    char text[200];
    nonet_clear_sudoku(sudoku, 6, 0, 0);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        nonet_buffer why = string_buffer(text, sizeof text);
        assert_int_equal(try_rule_at(sudoku, cases[i].rule, cases[i].cells, &why), NONET_INVALID);
        if (!strstr(text, cases[i].cause) || rule_count(sudoku)) {
            fail_msg("%s", text);
        }
    }
    for (int count = 1; count <= 2; count++) {
        add_rule_at(sudoku, (rule){.type = RULE_REGION}, "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6");
        nonet_buffer why = string_buffer(text, sizeof text);
        assert_false(nonet_rules_fit(sudoku, &why));
        assert_non_null(strstr(text, count == 1 ? "r2c1 is in none" : "r1c1 is in two"));
    }
    while (try_rule_at(sudoku, (rule){.type = RULE_ODD}, "r1c1", NULL) == NONET_OK) {
    }
    assert_int_equal(rule_count(sudoku), MOST_RULES);
}

static void units_and_peers_follow_the_rules(void **state) {
    (void)state;
    static unit_map map;
    uint16_t peers[MAX_CELLS];
    nonet_clear_sudoku(sudoku, 6, 2, 3);
    assert_true(nonet_map_units(&map, sudoku));
    assert_int_equal(map.unit_count, 18);
    assert_string_equal(map.units[15].name, "box 4");
    assert_memory_equal(map.units[15].cells, ((uint16_t[]){15, 16, 17, 21, 22, 23}), 12);
    assert_int_equal(nonet_peers_in(&map, 0, peers), 12);
    assert_int_equal(nonet_add_variant(sudoku, 1, NULL), NONET_INVALID);

    nonet_clear_sudoku(sudoku, 9, 3, 3);
    for (int twice = 0; twice < 2; twice++) {
        for (int index = 0; nonet_variant_name(index); index++) {
            assert_int_equal(nonet_add_variant(sudoku, index, NULL), NONET_OK);
        }
    }
    assert_int_equal(rule_count(sudoku), 2 + 4 + 4);
    assert_true(nonet_map_units(&map, sudoku));
    assert_int_equal(map.unit_count, 27 + 2 + 4 + 9);
    assert_string_equal(map.units[28].name, "the rising diagonal");
    assert_string_equal(map.units[32].name, "window 4");
    assert_memory_equal(map.units[32].cells, ((uint16_t[]){50, 51, 52, 59, 60, 61, 68, 69, 70}),
                        18);
    assert_true(is_peer(&map, 2, 13) && is_peer(&map, 0, 80) && !is_peer(&map, 0, 13));
    release_unit_map(&map);
}

/* Returns the count. */
static uint64_t assert_search_agrees(void) {
    uint64_t count = 0;
    assert_int_equal(nonet_general_load(solver, sudoku, NULL), NONET_OK);
    assert_int_equal(nonet_general_count(solver, NULL, 0, NULL, &count), NONET_OK);
    if (count != plain_count(sudoku)) {
        fail_msg("size %d, last rule %s: %d, not %d", sudoku->size,
                 nonet_rule_facts(rule_at(sudoku, rule_count(sudoku) - 1)->type)->name, (int)count,
                 (int)plain_count(sudoku));
    }
    return count;
}

static void assert_parts_break_nothing(uint64_t *seed, const uint8_t *solution) {
    for (int share = 1; share < 8; share++) {
        uint8_t part[MAX_CELLS];
        for (int cell = 0; cell < sudoku->cell_count; cell++) {
            part[cell] = random_below(seed, 8) < share ? solution[cell] : 0;
        }
        assert_false(nonet_find_breach(sudoku, part, NO_CELL, NULL));
    }
}

static void start_round(uint64_t *seed, int round, bool needs_nine, uint8_t *solution) {
    int size = needs_nine || round % 5 == 4 ? 9 : round % 5 == 3 ? 6 : 4;
    random_plain_puzzle(seed, size, round % 7 == 6,
                        size == 4   ? 15
                        : size == 6 ? 22
                                    : 41,
                        sudoku, solution);
}

static void each_type_counts_as_its_check_does(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (rule_type type = RULE_DIAGONAL; type < RULE_TYPES; type++) {
        int narrowed = 0;
        for (int round = 0; round < 60; round++) {
            uint8_t solution[MAX_CELLS];
            start_round(&seed, round, type == RULE_ENTROPIC, solution);
            uint64_t before = plain_count(sudoku);
            bool is_kept = round % 2 && add_random_rule(&seed, type, solution, sudoku);
            if (is_kept) {
                assert_parts_break_nothing(&seed, solution);
            }
            if (is_kept || add_random_rule(&seed, type, NULL, sudoku)) {
                narrowed += assert_search_agrees() < before;
            }
        }
        assert_true(narrowed >= 5);
    }
}

static void mixes_count_as_their_checks_do(void **state) {
    (void)state;
    uint64_t seed = 2;
    int several = 0;
    for (int round = 0; round < 600; round++) {
        uint8_t solution[MAX_CELLS];
        start_round(&seed, round, false, solution);
        for (int left = 2 + round % 4; left > 0;) {
            rule_type type = RULE_DIAGONAL + random_below(&seed, RULE_TYPES - 1);
            left -= add_random_rule(&seed, type, solution, sudoku);
        }
        assert_parts_break_nothing(&seed, solution);
        several += assert_search_agrees() > 1;
    }
    assert_true(several > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_type_has_its_meaning),
        cmocka_unit_test(a_mark_excuses_only_its_own_family),
        cmocka_unit_test(rules_that_make_no_sense_are_refused),
        cmocka_unit_test(units_and_peers_follow_the_rules),
        cmocka_unit_test(each_type_counts_as_its_check_does),
        cmocka_unit_test(mixes_count_as_their_checks_do),
    };
    sudoku = nonet_sudoku_create();
    solver = nonet_general_create();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    nonet_general_free(solver);
    nonet_sudoku_free(sudoku);
    return failures;
}
