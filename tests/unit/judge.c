/* The last turn of a round can place a digit twice in a row, about once in a million boards of the
 * hardest puzzles. Random puzzles do not reach that, so this sets the scene directly. */
#include "support/support.h"

#define VECTOR_BYTES 16
#include "solve/sliced/judge.h"

static void a_full_board_with_a_broken_row_is_dead(void **state) {
    (void)state;
    static lane_boards boards;
    uint64_t seed = 1;
    nonet_grid solution = random_solution(&seed);
    /* Odd lanes swap two cells of a column within a box, which breaks only their rows. */
    for (int lane = 0; lane < LANES; lane++) {
        nonet_grid grid = solution;
        int upper = lane / 2 % 3 * 27 + lane / 6 % 18;
        grid.cells[upper] = solution.cells[upper + lane % 2 * 9];
        grid.cells[upper + lane % 2 * 9] = solution.cells[upper];
        assert_true(pack_grid(board_of(&boards, lane), &grid));
    }
    static propagation reached;
    static judgement judged;
    slice(&boards);
    memset(reached.placed, 0xFF, sizeof reached.placed);
    judge(&boards, &reached, &judged);
    for (int word = 0; word < LANES / 32; word++) {
        assert_int_equal(judged.solved[word], 0x55555555);
        assert_int_equal(judged.dead[word], 0xAAAAAAAA);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_full_board_with_a_broken_row_is_dead)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
