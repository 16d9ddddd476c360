/* A player's progress laid over a puzzle. */
#include "support/samples.h"

static const char PUZZLE[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

static void progress_replaces_the_players_work(void **state) {
    (void)state;
    nonet_position position = {.givens = grid_from(PUZZLE), .entries = {.cells = {[5] = 8}}};
    position.eliminated.cells[2] = 1;
    nonet_grid entries = {.cells = {[3] = 6}};
    assert_int_equal(nonet_position_set_progress(&position, &entries, NULL), NONET_OK);
    assert_memory_equal(&position.entries, &entries, sizeof entries);
    assert_int_equal(position.eliminated.cells[2], 1);

    /* Only r1c3 is both empty and marked. */
    nonet_candidates marks = {.cells = {[0] = 1, [2] = 8, [3] = 1}};
    assert_int_equal(nonet_position_set_progress(&position, &entries, &marks), NONET_OK);
    nonet_candidates eliminated = {.cells = {[2] = NONET_ALL_DIGITS & ~8}};
    assert_memory_equal(&position.eliminated, &eliminated, sizeof eliminated);
    assert_int_equal(position.excluded.cells[2], 1);
    assert_int_equal(nonet_position_set_progress(&position, NULL, NULL), NONET_INVALID);
}

static void only_legal_candidates_count_as_eliminated(void **state) {
    (void)state;
    nonet_grid givens = grid_from(PUZZLE);
    nonet_candidates marks;
    nonet_legal_candidates(&givens, &marks);
    marks.cells[2] = 8; /* of 1, 2 and 4 */
    marks.cells[3] = NONET_ALL_DIGITS;
    size_t count = 0;
    assert_int_equal(nonet_count_eliminations(&givens, &marks, &count), NONET_OK);
    assert_int_equal(count, 2);
    assert_int_equal(nonet_count_eliminations(&givens, NULL, &count), NONET_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_replaces_the_players_work),
        cmocka_unit_test(only_legal_candidates_count_as_eliminated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
