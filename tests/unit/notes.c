#include "check/game/game.h"
#include "support/samples.h"

#include <stdlib.h>

/* r1c3 can hold 1, 2 or 4, and r2c3 2, 4 or 7. The solution has 4 and 2 there. */
static const char PUZZLE[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
enum { R1C3 = 2, R2C2 = 10, R2C3 = 11 };

static unsigned set_of(const char *digits) {
    unsigned set = 0;
    for (; *digits; digits++) {
        set |= 1u << (*digits - '1');
    }
    return set;
}

static int start(void **state) {
    game *made = *state = calloc(1, sizeof *made);
    made->sudoku = nonet_sudoku_create();
    nonet_sudoku_read(made->sudoku, PUZZLE, NONET_CELLS, NULL);
    nonet_use_entries(made->sudoku);
    nonet_use_notes(made->sudoku);
    return !nonet_map_units(&made->units, made->sudoku);
}

static int finish(void **state) {
    game *made = *state;
    nonet_sudoku_free(made->sudoku);
    release_unit_map(&made->units);
    free(made);
    return 0;
}

static void play(game *played, game_move move, uint16_t cell, const char *digits) {
    for (; *digits; digits++) {
        nonet_play(played, move, &cell, 1, *digits - '0');
    }
}

static void assert_cell(const game *played, int cell, const char *marks, const char *struck) {
    assert_int_equal(nonet_shown_marks(played, cell, false), set_of(marks));
    assert_int_equal(nonet_shown_strikes(played, cell), set_of(struck));
}

static void a_mark_taken_from_a_full_set_is_no_strike(void **state) {
    play(*state, MOVE_MARK, R1C3, "1244");
    assert_cell(*state, R1C3, "12", "");
    play(*state, MOVE_MARK, R1C3, "21");
    assert_cell(*state, R1C3, "", "");
}

static void a_strike_shows_and_can_be_taken_back(void **state) {
    play(*state, MOVE_STRIKE, R1C3, "15");
    assert_cell(*state, R1C3, "", "1");
    assert_int_equal(nonet_shown_marks(*state, R1C3, true), set_of("24"));
    play(*state, MOVE_MARK, R1C3, "24");
    play(*state, MOVE_STRIKE, R1C3, "2");
    assert_cell(*state, R1C3, "4", "12");
    play(*state, MOVE_STRIKE, R1C3, "21");
    assert_cell(*state, R1C3, "24", "");
    play(*state, MOVE_ELIMINATE, R1C3, "221");
    assert_cell(*state, R1C3, "4", "12");
    play(*state, MOVE_MARK, R1C3, "1");
    assert_cell(*state, R1C3, "14", "2");
    play(*state, MOVE_ERASE, R1C3, "0");
    assert_cell(*state, R1C3, "", "");
}

static void the_pencil_leaves_a_digit_alone(void **state) {
    game *played = *state;
    play(played, MOVE_MARK, R1C3, "1");
    play(played, MOVE_WRITE, R1C3, "4");
    play(played, MOVE_MARK, R1C3, "12");
    play(played, MOVE_STRIKE, R1C3, "4");
    assert_int_equal(played->sudoku->entries[R1C3], 4);
    play(played, MOVE_ERASE, R1C3, "0");
    assert_cell(played, R1C3, "1", "");
}

static void several_cells_all_gain_a_mark_before_any_loses_it(void **state) {
    const uint16_t cells[] = {0, R1C3, R2C3};
    play(*state, MOVE_MARK, R1C3, "2");
    nonet_play(*state, MOVE_MARK, cells, 3, 2);
    assert_cell(*state, R1C3, "2", "");
    assert_cell(*state, R2C3, "2", "");
    nonet_play(*state, MOVE_MARK, cells, 3, 2);
    assert_cell(*state, R1C3, "", "");
    assert_cell(*state, R2C3, "", "");
}

static void hidden_marks_return_with_the_last_digit_that_hid_them(void **state) {
    play(*state, MOVE_MARK, R1C3, "24");
    play(*state, MOVE_WRITE, R2C3, "4");
    play(*state, MOVE_WRITE, R2C2, "4");
    play(*state, MOVE_ERASE, R2C3, "0");
    assert_cell(*state, R1C3, "2", "");
    play(*state, MOVE_WRITE, R2C2, "2");
    assert_cell(*state, R1C3, "4", "");
    play(*state, MOVE_MARK, R1C3, "2");
    assert_cell(*state, R1C3, "24", "");
}

static void only_a_strike_strikes(void **state) {
    game *played = *state;
    uint64_t seed = 12;
    for (int round = 0; round < 5000; round++) {
        uint16_t cell = (uint16_t)random_below(&seed, NONET_CELLS);
        game_move move = (game_move)random_below(&seed, MOVE_STRIKE);
        nonet_play(played, move, &cell, 1,
                   move == MOVE_ERASE ? 0 : 1 + (int)random_below(&seed, 9));
        assert_int_equal(played->sudoku->eliminated[cell], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_mark_taken_from_a_full_set_is_no_strike, start, finish),
        cmocka_unit_test_setup_teardown(a_strike_shows_and_can_be_taken_back, start, finish),
        cmocka_unit_test_setup_teardown(the_pencil_leaves_a_digit_alone, start, finish),
        cmocka_unit_test_setup_teardown(several_cells_all_gain_a_mark_before_any_loses_it, start,
                                        finish),
        cmocka_unit_test_setup_teardown(hidden_marks_return_with_the_last_digit_that_hid_them,
                                        start, finish),
        cmocka_unit_test_setup_teardown(only_a_strike_strikes, start, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
