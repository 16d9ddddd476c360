#include "check/game/game.h"
#include "support/samples.h"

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

static nonet_game new_game(void) {
    return (nonet_game){.position.givens = grid_from(PUZZLE)};
}

static void play(nonet_game *game, nonet_move move, int cell, const char *digits) {
    for (; *digits; digits++) {
        assert_int_equal(nonet_game_move(game, move, cell, *digits - '0'), NONET_OK);
    }
}

static void assert_cell(const nonet_game *game, int cell, const char *shown, const char *gone) {
    nonet_candidates marks;
    nonet_position position;
    assert_int_equal(nonet_game_marks(game, &marks), NONET_OK);
    assert_int_equal(nonet_game_position(game, &position), NONET_OK);
    assert_int_equal(marks.cells[cell], set_of(shown));
    assert_int_equal(position.eliminated.cells[cell], set_of(gone));
}

static void only_a_mark_taken_from_a_full_set_is_struck(void **state) {
    (void)state;
    nonet_game game = new_game();
    play(&game, NONET_MOVE_MARK, R1C3, "149");
    assert_cell(&game, R1C3, "149", "");
    play(&game, NONET_MOVE_MARK, R1C3, "4");
    assert_cell(&game, R1C3, "19", "");
    play(&game, NONET_MOVE_MARK, R1C3, "2491");
    assert_cell(&game, R1C3, "24", "1");
    play(&game, NONET_MOVE_MARK, R1C3, "1");
    assert_cell(&game, R1C3, "124", "");
    play(&game, NONET_MOVE_MARK, R1C3, "421");
    assert_cell(&game, R1C3, "", "");
    play(&game, NONET_MOVE_MARK, R1C3, "1");
    assert_cell(&game, R1C3, "1", "");
}

static void a_strike_leaves_the_other_candidates_in_view(void **state) {
    (void)state;
    for (int automatic = 0; automatic < 2; automatic++) {
        nonet_game game = new_game();
        game.auto_marks = automatic;
        play(&game, automatic ? NONET_MOVE_MARK : NONET_MOVE_STRIKE, R1C3, "1");
        assert_cell(&game, R1C3, "24", "1");
        game.auto_marks = !automatic;
        assert_cell(&game, R1C3, "24", "1");
        play(&game, NONET_MOVE_ERASE, R1C3, "0");
        assert_cell(&game, R1C3, game.auto_marks ? "124" : "", "");
    }
}

static void rubbed_marks_return_with_the_last_digit_that_hid_them(void **state) {
    (void)state;
    nonet_game game = new_game();
    play(&game, NONET_MOVE_MARK, R1C3, "24");
    play(&game, NONET_MOVE_WRITE, R2C3, "4");
    play(&game, NONET_MOVE_WRITE, R2C2, "4");
    play(&game, NONET_MOVE_ERASE, R2C3, "0");
    assert_cell(&game, R1C3, "2", "");
    play(&game, NONET_MOVE_WRITE, R2C2, "2");
    assert_cell(&game, R1C3, "4", "");
    play(&game, NONET_MOVE_MARK, R1C3, "2");
    assert_cell(&game, R1C3, "24", "");
}

static void a_start_shows_what_is_ruled_out(void **state) {
    (void)state;
    nonet_game game = new_game();
    assert_int_equal(nonet_game_start(&game, &game.position, NULL), NONET_OK);
    assert_cell(&game, R1C3, "", "");
    game.position.eliminated.cells[R1C3] = set_of("1");
    assert_cell(&game, R1C3, "", "");
    nonet_game_start(&game, &game.position, NULL);
    assert_cell(&game, R1C3, "24", "1");
    assert_cell(&game, R2C3, "247", "");
    nonet_game_start(&game, &game.position, &(nonet_candidates){.cells[R2C3] = set_of("7")});
    assert_cell(&game, R1C3, "24", "1");
    assert_cell(&game, R2C3, "7", "");
}

/* Whatever digits come and go, marks that are only ever added lose nothing. */
static void notes_are_never_eliminations(void **state) {
    (void)state;
    uint64_t seed = 12;
    nonet_game game = new_game();
    for (int round = 0; round < 3000; round++) {
        int cell = random_below(&seed, NONET_CELLS);
        int digit = 1 + random_below(&seed, 9);
        nonet_move move = (nonet_move)random_below(&seed, NONET_MOVE_STRIKE);
        nonet_candidates shown;
        nonet_game_marks(&game, &shown);
        if (move == NONET_MOVE_MARK && shown.cells[cell] >> (digit - 1) & 1) {
            continue;
        }
        assert_int_equal(nonet_game_move(&game, move, cell, move == NONET_MOVE_ERASE ? 0 : digit),
                         PUZZLE[cell] == '.' ? NONET_OK : NONET_INVALID);
        nonet_position position;
        nonet_game_position(&game, &position);
        assert_memory_equal(&position.eliminated, &(nonet_candidates){0}, sizeof shown);
    }
}

static void bad_moves_are_refused(void **state) {
    (void)state;
    nonet_game game = new_game();
    assert_int_equal(nonet_game_move(NULL, NONET_MOVE_WRITE, R1C3, 1), NONET_INVALID);
    assert_int_equal(nonet_game_move(&game, NONET_MOVE_WRITE, NONET_CELLS, 1), NONET_INVALID);
    assert_int_equal(nonet_game_move(&game, NONET_MOVE_MARK, R1C3, 0), NONET_INVALID);
    assert_int_equal(nonet_game_move(&game, NONET_MOVE_ERASE, R1C3, 1), NONET_INVALID);
    assert_int_equal(nonet_game_move(&game, NONET_MOVE_STRIKE, R1C3, 10), NONET_INVALID);
    game.rubbed.cells[0] = NONET_ALL_DIGITS + 1;
    assert_int_equal(nonet_game_move(&game, NONET_MOVE_WRITE, R1C3, 1), NONET_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_mark_taken_from_a_full_set_is_struck),
        cmocka_unit_test(a_strike_leaves_the_other_candidates_in_view),
        cmocka_unit_test(rubbed_marks_return_with_the_last_digit_that_hid_them),
        cmocka_unit_test(a_start_shows_what_is_ruled_out),
        cmocka_unit_test(notes_are_never_eliminations),
        cmocka_unit_test(bad_moves_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
