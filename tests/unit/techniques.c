/* Each rung of the rating scale on a position where it must be found, and on a near miss where it
 * must not. */
#include "logic/calls/workspace.h"
#include "logic/logic.h"
#include "support/drawn.h"
#include "support/positions.h"
#include "support/samples.h"

#include <stdio.h>
#include <stdlib.h>

/* `setup` is as draw_board takes it, and the near miss replaces its last word. */
typedef struct {
    int row_rating, rating;
    const char *name;
    const char *setup, *near_miss;
    const char *first_result;
    int results;
} drawn_case;

#define FLOOR "r1c1=12 r1c2=12 "
#define LONG_FLOOR FLOOR "r4c2=12 r4c3=12 r1c3=789 r4c1=789 r7c2=3478 "

static const drawn_case drawn[] = {
    {10, 10, "Last empty cell", "r1c1:1 r1c2:2 r1c3:3 r1c4:4 r1c5:5 r1c6:6 r1c7:7 r1c8:8", "r2c8:1",
     "r1c9=9", 1},
    {12, 12, "Hidden single", "7b4=5", "7b4=56", "r5c2=7", 1},
    {15, 15, "Hidden single", "7r4=5", "7r4=15", "r4c5=7", 1},
    {17, 17, "Direct pointing", "5b1=12 5b2=19", "5b2=159", "r3c6=5", 1},
    {19, 19, "Direct claiming", "5r1=12 5r2=39", "5r2=359", "r2c9=5", 1},
    {20, 20, "Direct hidden pair", "1r1=15 2r1=15 3r1=159", "3r1=1589", "r1c9=3", 1},
    {23, 23, "Naked single", "r5c5=4", "r5c5=45", "r5c5=4", 1},
    {25, 25, "Direct hidden triple", "1r1=14 2r1=47 3r1=17 4r1=149", "4r1=1489", "r1c9=4", 1},
    {26, 26, "Pointing", "5b1=12", "5b1=15", "r1c4-5", 6},
    {28, 28, "Claiming", "5r1=12", "5r1=14", "r2c1-5", 6},
    {30, 30, "Naked pair", "r1c1=12 r1c5=12", "r1c5=123", "r1c2-1", 14},
    {32, 32, "X-wing", "5r2=27 5r6=27", "5r6=278", "r1c2-5", 14},
    {34, 34, "Hidden pair", "1r1=15 2r1=15", "2r1=159", "r1c1-3", 14},
    {36, 36, "Naked triple", "r1c1=12 r1c4=23 r1c7=13", "r1c7=14", "r1c2-1", 18},
    {38, 38, "Swordfish", "5r1=14 5r4=47 5r7=17", "5r7=18", "r2c1-5", 18},
    {40, 40, "Hidden triple", "1r1=14 2r1=47 3r1=17", "3r1=18", "r1c1-4", 18},
    {42, 42, "XY-wing", "r1c1=12 r1c5=13 r5c1=23", "r5c1=24", "r5c5-3", 1},
    {44, 44, "XYZ-wing", "r1c1=123 r1c5=13 r2c2=23", "r5c1=23", "r1c2-3", 2},
    {45, 45, "Unique rectangle type 1", "r1c1=12 r5c1=12 r1c2=12", "r1c4=12", "r5c2-1", 2},
    {45, 45, "Unique rectangle type 2", FLOOR "r5c1=123 r5c2=123", "r5c2=124", "r4c1-3", 13},
    {45, 46, "Unique rectangle type 3", FLOOR "r5c1=123 r5c2=124 r5c7=34", "r5c7=35", "r5c3-3", 12},
    {45, 45, "Unique rectangle type 3", FLOOR "r5c1=123 r5c2=124 1r5=127 2r5=127", "2r5=1278",
     "r5c7-3", 7},
    {45, 45, "Unique rectangle type 4", FLOOR "1r5=12", "1r5=127", "r5c1-2", 2},
    {45, 46, "Unique loop type 1", LONG_FLOOR "r7c1=12", "r7c4=12", "r7c3-1", 2},
    {45, 46, "Unique loop type 2", LONG_FLOOR "r7c1=123 r7c3=123", "r7c3=124", "r7c2-3", 13},
    {45, 47, "Unique loop type 3", LONG_FLOOR "r7c1=123 r7c3=124 r7c7=34", "r7c7=35", "r7c2-3", 12},
    {45, 46, "Unique loop type 4", LONG_FLOOR "1r7=13", "1r7=137", "r7c1-2", 2},
    {50, 50, "Naked quad", "r1c1=12 r1c4=23 r1c7=34 r1c8=14", "r1c8=15", "r1c2-1", 20},
    {52, 52, "Jellyfish", "5r1=14 5r2=47 5r4=78 5r7=18", "5r7=19", "r3c1-5", 20},
    {54, 54, "Hidden quad", "1r1=14 2r1=47 3r1=78 4r1=18", "4r1=19", "r1c1-5", 20},
    {62, 62, "Aligned pair exclusion", "r1c1=14 r1c2=23 r1c5=12 r1c9=13", "r1c9=35", "r1c1-1", 1},
    {65, 65, "X-cycle", "5r2=27 5r6=27", "5r6=278", "r1c2-5", 14},
    {65, 66, "X-chain", "5r2=27 5r6=28", "5r6=48", "r1c8-5", 1},
    {65, 66, "Y-cycle", "r1c1=12 r1c5=23 r5c5=34 r5c1=14", "r5c1=45", "r1c2-2", 28},
    {65, 70, "Alternating cycle", "r1c1=12 1c5=15 2r5=15", "2r5=29", "r1c2-1", 14},
    {65, 71, "Alternating chain", "r1c1=12 r1c5=13 r5c1=23", "r5c1=24", "r5c5-3", 1},
    {75, 75, "Aligned triplet exclusion",
     "r1c1=14 r1c2=23 r2c1=56 r2c2=125 r2c3=126 r3c2=135 r3c3=136", "r3c3=789", "r1c1-1", 1},
};

static void set_up(nonet_logic *logic, const char *setup, const char *last_word) {
    nonet_logic_begin(logic, NULL, true);
    nonet_path_start(&logic->path, &(nonet_grid){0}, NULL);
    draw_board(&logic->path.board, setup, last_word);
}

static bool is_named(const scale_rung *rung, const char *name) {
    return (nonet_techniques[rung->names[0].id].family == NONET_FAMILY_EXCLUSION) ==
           (strncmp(name, "Aligned", 7) == 0);
}

static int rung_of_case(int rating, const char *name) {
    for (int number = 0; number < RUNGS; number++) {
        const scale_rung *rung = &nonet_scale[number];
        if (rung->rating == rating && !rung->hints_only && is_named(rung, name)) {
            return number;
        }
    }
    fail_msg("no rung for %s", name);
    return 0;
}

static void assert_step(const nonet_step *step, const char *name, int rating, const char *result) {
    const nonet_cell_digit *first = step->placement_count ? step->placements : step->eliminations;
    char found[100];
    char expected[100];
    snprintf(found, sizeof found, "%s %d %s%c%d", step->technique, step->rating,
             nonet_cell_name(first->cell), step->placement_count ? '=' : '-', first->digit);
    snprintf(expected, sizeof expected, "%s %d %s", name, rating, result);
    assert_string_equal(found, expected);
    assert_non_null(strstr(step->text, nonet_cell_name(first->cell)));
    assert_true(step->cell_count > 0);
    assert_targets_match_look(step);
}

static void finds_each_drawn_pattern(void **state) {
    nonet_logic *logic = *state;
    for (const drawn_case *one = drawn; one < drawn + sizeof drawn / sizeof *drawn; one++) {
        int number = rung_of_case(one->row_rating, one->name);
        set_up(logic, one->setup, NULL);
        if (!nonet_path_try(&logic->path, number)) {
            fail_msg("%s is not found", one->name);
        }
        const nonet_step *step = &nonet_logic_build_found(logic, 0)->step;
        assert_step(step, one->name, one->rating, one->first_result);
        assert_int_equal(step->placement_count + step->elimination_count, one->results);

        set_up(logic, one->setup, one->near_miss);
        if (nonet_path_try(&logic->path, number)) {
            fail_msg("%s is found in its near miss", one->name);
        }
    }
}

/* The scale, tried in order, must come to each of these. With one candidate put back, its rung
 * must find nothing or, as dynamic chains abound, at least not the same step. */
static void finds_each_played_position(void **state) {
    nonet_logic *logic = *state;
    for (const played_case *one = played_cases; one->name; one++) {
        nonet_grid grid;
        nonet_candidates marks;
        read_position(one->position, &grid, &marks);
        const nonet_step *step = NULL;
        assert_int_equal(start_explaining(logic, &grid, &marks), NONET_UNIQUE);
        assert_int_equal(nonet_explain_next(logic, NULL, &step), NONET_OK);
        assert_step(step, one->name, one->rating, one->first_result);
        nonet_grid solution;
        nonet_logic_solve(&grid, &marks, NULL, &solution);
        assert_sound(step, &solution);

        nonet_path_start(&logic->path, &grid, &marks);
        assert_true(nonet_path_try(&logic->path, rung_of_case(one->row_rating, one->name)));
        assert_int_equal(logic->path.found.rating, one->rating);

        const char *back = one->put_back;
        marks.cells[(back[1] - '1') * 9 + back[3] - '1'] |= 1u << (back[5] - '1');
        int target = logic->path.found.chain.argument.target;
        nonet_path_start(&logic->path, &grid, &marks);
        if (nonet_path_try(&logic->path, rung_of_case(one->row_rating, one->name)) &&
            (one->row_rating < 85 || logic->path.found.chain.argument.target == target)) {
            fail_msg("%s is found in its near miss", one->name);
        }
    }
}

/* The search for a step, and the lower bounds of a rating, both rely on this. */
static void the_scale_never_steps_down(void **state) {
    (void)state;
    int reached = 0;
    for (int number = 0; number < RUNGS; number++) {
        if (!nonet_scale[number].hints_only) {
            assert_in_range(nonet_scale[number].rating, reached, NONET_RATING_STUCK);
            reached = nonet_scale[number].rating;
        }
    }
}

/* Every cell holds 1, 2 and perhaps 3, which makes more loops than could ever be walked. */
static void the_search_for_loops_can_be_stopped(void **state) {
    nonet_logic *logic = *state;
    nonet_candidates marks;
    for (int cell = 0; cell < CELLS; cell++) {
        marks.cells[cell] = cell ? 0x7 : 0x3;
    }
    int polls_left = 3;
    nonet_stop stop = stop_after(&polls_left);
    nonet_logic_begin(logic, &stop, true);
    nonet_path_start(&logic->path, &(nonet_grid){0}, &marks);
    assert_false(nonet_path_try(&logic->path, rung_of_case(45, "Unique loop")));
    assert_int_equal(logic->path.control.status, NONET_STOPPED);
}

static void a_path_knows_when_it_has_lost_the_solution(void **state) {
    solving_path *path = &((nonet_logic *)*state)->path;
    uint64_t seed = 5;
    nonet_grid solution;
    nonet_grid puzzle = quick_puzzle(&seed, &solution);
    nonet_path_start(path, &puzzle, NULL);
#ifdef NDEBUG
    path->solution = solution;
#endif
    assert_true(nonet_path_keeps_solution(path));
    int cell = first_cell(nonet_board_cells_with(&path->board, 1, 9));
    board_remove(&path->board, cell, solution.cells[cell] - 1);
    assert_false(nonet_path_keeps_solution(path));
    path->solution = (nonet_grid){0};
}

/* Whichever this CPU takes, the portable scans must give the same. */
static void every_width_of_scan_agrees(void **state) {
    (void)state;
    const board_scans *scans[] = {&nonet_portable_scans, best_scans()};
    uint64_t seed = 6;
    for (int number = 0; number < 300; number++) {
        nonet_grid solution;
        nonet_grid puzzle = quick_puzzle(&seed, &solution);
        logic_board boards[2];
        for (int i = 0; i < 2; i++) {
            assert_true(scans[i]->load(&boards[i], &puzzle));
            scans[i]->place_singles(&boards[i], number % 3 ? ALL_UNITS : BOXES, number % 2);
            assert_true(nonet_board_is_consistent(&boards[i]));
        }
        assert_memory_equal(boards[0].constraints, boards[1].constraints,
                            sizeof boards->constraints);
        solution_guide guide;
        nonet_guide_load(&guide, &solution);
        board_changes subsets[] = {scans[0]->find_subsets(boards, &guide),
                                   scans[1]->find_subsets(boards, &guide)};
        assert_int_equal(subsets[0].units, subsets[1].units);
        assert_int_equal(subsets[0].digits, subsets[1].digits);
        for (int direct = 0; direct < 2; direct++) {
            assert_int_equal(scans[0]->units_with_hidden_pairs(boards, direct),
                             scans[1]->units_with_hidden_pairs(boards, direct));
        }
        for (int pointing = 0; pointing < 2; pointing++) {
            unsigned kinds = pointing ? POINTING : CLAIMING;
            unsigned digits = scans[0]->intersecting_digits(boards, kinds);
            assert_int_equal(digits, scans[1]->intersecting_digits(boards, kinds));
            for (int i = 0; i < 9 * UNITS; i++) {
                bool is_found = nonet_locking_unit(boards, i / 9, i % 9) != NONE &&
                                (i / 9 >= FIRST_BOX) == pointing;
                assert_true(!is_found || digits >> i % 9 & 1);
            }
        }
        for (int i = 0; i < 2; i++) {
            scans[i]->take_intersections(&boards[i], POINTING | CLAIMING);
            assert_true(nonet_board_is_consistent(&boards[i]));
        }
        assert_memory_equal(boards[0].constraints, boards[1].constraints,
                            sizeof boards->constraints);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_each_drawn_pattern),
        cmocka_unit_test(finds_each_played_position),
        cmocka_unit_test(every_width_of_scan_agrees),
        cmocka_unit_test(the_scale_never_steps_down),
        cmocka_unit_test(the_search_for_loops_can_be_stopped),
        cmocka_unit_test(a_path_knows_when_it_has_lost_the_solution),
    };
    return cmocka_run_group_tests(tests, open_logic, close_logic);
}
