/* How the rules correct what the network read, on made-up readings. */
#include "scan/choose.h"
#include "support/support.h"

static const char PUZZLE[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

enum { CERTAIN = 20, R1C1 = 0, R1C2 = 1, R1C3 = 2, R1C4 = 3 }; /* r1c3 is 4, and r1c4 is 6 */

static cell_reading clear_reading(int cell, int digit, bool is_handwritten) {
    cell_reading seen = {.digit = digit,
                         .handwritten = is_handwritten ? 8 : -8,
                         .height = 0.5f,
                         .stroke = 2,
                         .ink = {30, 30, is_handwritten ? 150 : 30},
                         .around = {200, 200, 200},
                         .paper = (float)(150 + cell),
                         .contrast = -150};
    for (int other = 0; other <= 9; other++) {
        seen.cost[other] = other == digit ? 0 : CERTAIN;
    }
    return seen;
}

static void read_puzzle(cell_reading readings[CELLS]) {
    nonet_grid givens = grid_from(PUZZLE);
    for (int cell = 0; cell < CELLS; cell++) {
        readings[cell] = clear_reading(cell, givens.cells[cell], false);
    }
}

/* Asserts that `doubtful` is the only such cell; -1 for none. */
static nonet_position choose(const cell_reading readings[CELLS], int doubtful) {
    nonet_scan scan = {0};
    nonet_choose_position(readings, &(markings){0}, NULL, &scan);
    assert_int_equal(scan.verdict, NONET_UNIQUE);
    for (int cell = 0; cell < CELLS; cell++) {
        assert_int_equal(scan.doubtful[cell], cell == doubtful);
    }
    return scan.position;
}

static void a_misread_given_is_overruled_and_doubtful(void **state) {
    (void)state;
    cell_reading readings[CELLS];
    read_puzzle(readings);
    readings[R1C2] = clear_reading(R1C2, 8, false);
    readings[R1C2].cost[3] = 6;
    assert_int_equal(choose(readings, R1C2).givens.cells[R1C2], 3);
}

static void a_rival_is_a_doubt_only_if_the_rules_allow_it(void **state) {
    (void)state;
    cell_reading readings[CELLS];
    read_puzzle(readings);
    readings[R1C1].cost[6] = 4;
    choose(readings, -1);
    readings[R1C1].cost[0] = 4;
    choose(readings, R1C1);
}

static void handwriting_leans_to_the_solution_but_a_clear_mistake_stays(void **state) {
    (void)state;
    cell_reading readings[CELLS];
    read_puzzle(readings);
    readings[R1C4] = clear_reading(R1C4, 6, true);
    readings[R1C3] = clear_reading(R1C3, 9, true);
    nonet_position position = choose(readings, R1C3);
    assert_true(position.entries.cells[R1C3] == 9 && position.entries.cells[R1C4] == 6);
    readings[R1C3].cost[4] = 2;
    assert_int_equal(choose(readings, R1C3).entries.cells[R1C3], 4);
}

/* Strokes that vary a little, on a screen. Every other empty cell has an entry, `lighter` by so
 * much. Returns the number of doubtful cells. */
static int choose_among_weights(float lighter, nonet_position *position) {
    nonet_grid givens = grid_from(PUZZLE);
    nonet_grid solution;
    nonet_solve(&givens, &solution);
    cell_reading readings[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        int digit = givens.cells[cell] || cell % 2 ? solution.cells[cell] : 0;
        readings[cell] = clear_reading(cell, digit, false);
        readings[cell].paper = 180;
        readings[cell].stroke += 0.04f * (float)(cell % 5) - (givens.cells[cell] ? 0 : lighter);
        readings[cell].stroke *= digit == 1 || digit == 4 ? 1.08f : 1;
    }
    nonet_scan scan = {0};
    nonet_choose_position(readings, &(markings){0}, NULL, &scan);
    *position = scan.position;
    int doubtful = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        doubtful += scan.doubtful[cell];
    }
    return doubtful;
}

static void a_slightly_lighter_weight_is_guessed_to_be_the_players(void **state) {
    (void)state;
    nonet_grid givens = grid_from(PUZZLE);
    nonet_position position;
    int doubtful = choose_among_weights(0.34f, &position);
    assert_memory_equal(&position.givens, &givens, sizeof givens);
    assert_int_equal(doubtful, count_filled(&position.entries));
    assert_int_equal(choose_among_weights(0, &position), 0);
    assert_int_equal(count_filled(&position.entries), 0);
}

static void an_empty_cell_gains_a_given_only_if_it_looks_like_it(void **state) {
    (void)state;
    enum { R3C8 = 25 }; /* its 6 is needed */
    cell_reading readings[CELLS];
    read_puzzle(readings);
    readings[R3C8] = clear_reading(R3C8, 0, false);
    readings[R3C8].cost[6] = 3;
    assert_int_equal(choose(readings, R3C8).givens.cells[R3C8], 6);

    nonet_scan scan = {0};
    const markings diagonals = {.kind = NONET_MARKING_LINES, .is_sure = true};
    nonet_choose_position(readings, &diagonals, NULL, &scan);
    assert_int_equal(scan.verdict, NONET_MULTIPLE);

    readings[R3C8].cost[6] = 8;
    nonet_choose_position(readings, &(markings){0}, NULL, &scan);
    assert_int_equal(scan.verdict, NONET_MULTIPLE);
}

static void an_improper_puzzle_is_kept_and_has_doubtful_cells(void **state) {
    (void)state;
    cell_reading readings[CELLS];
    nonet_scan scan = {0};
    read_puzzle(readings);
    readings[R1C3] = clear_reading(R1C3, 5, false);
    nonet_choose_position(readings, &(markings){0}, NULL, &scan);
    assert_int_equal(scan.verdict, NONET_UNSOLVABLE);
    assert_true(scan.doubtful[R1C1] && scan.doubtful[R1C3] && !scan.doubtful[R1C2]);

    for (int cell = 0; cell < 27; cell++) {
        readings[cell] = clear_reading(cell, 0, false);
    }
    readings[R1C2].cost[3] = 10;
    nonet_choose_position(readings, &(markings){0}, NULL, &scan);
    assert_int_equal(scan.verdict, NONET_MULTIPLE);
    assert_true(scan.doubtful[R1C2]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_misread_given_is_overruled_and_doubtful),
        cmocka_unit_test(a_rival_is_a_doubt_only_if_the_rules_allow_it),
        cmocka_unit_test(handwriting_leans_to_the_solution_but_a_clear_mistake_stays),
        cmocka_unit_test(a_slightly_lighter_weight_is_guessed_to_be_the_players),
        cmocka_unit_test(an_empty_cell_gains_a_given_only_if_it_looks_like_it),
        cmocka_unit_test(an_improper_puzzle_is_kept_and_has_doubtful_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
