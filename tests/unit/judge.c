/* The sliced search's verdict on a lane, for boards that few searches would reach. */
#include "support/support.h"

#define VECTOR_BYTES 16
#include "solve/sliced/propagate.h"
#include "solve/sliced/swaps.h"

static lane_boards boards;
static judgement judged;

/* In every lane: the digit may take this cell's row and column of its box. */
static void allow(int digit, int cell) {
    box_view box = view_digit(view_box(&boards, box_of(cell)), false, digit - 1);
    box.rows[row_of(cell) % 3] = box.columns[column_of(cell) % 3] = splat(UINT32_MAX);
}

static void lay_out(const nonet_grid *full) {
    boards = (lane_boards){0};
    for (int cell = 0; cell < CELLS; cell++) {
        allow(full->cells[cell], cell);
    }
}

static void judge_boards(void) {
    start_propagation(&boards);
    finish_propagation(&boards);
    judge(&boards, splat(UINT32_MAX), &judged);
}

static const char solution[] =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/* A round's last turn can place a digit twice in a row. */
static void a_full_board_with_a_broken_row_is_dead(void **state) {
    (void)state;
    for (int upper = 0; upper < CELLS; upper++) {
        /* Swapping two cells of a column within a box breaks only their rows. */
        bool is_broken = row_of(upper) % 3 < 2;
        int lower = upper + 9 * is_broken;
        nonet_grid grid = grid_from(solution);
        grid.cells[upper] = solution[lower] - '0';
        grid.cells[lower] = solution[upper] - '0';
        lay_out(&grid);
        judge_boards();
        assert_int_equal(any_bit(judged.solved), !is_broken);
        assert_int_equal(any_bit(judged.dead), is_broken);
    }
}

static void a_rectangle_of_two_digits_is_the_last_swap(void **state) {
    (void)state;
    nonet_grid grid = grid_from(solution);
    lay_out(&grid);
    const int corners[] = {32, 35, 41, 44}; /* of the digits 1 and 3 */
    for (int i = 0; i < 4; i++) {
        allow(1, corners[i]);
        allow(3, corners[i]);
    }
    judge_boards();
    assert_true(any_bit(find_swaps(&boards, &judged).last));
}

static void four_pairs_in_one_box_are_not_the_last_swap(void **state) {
    (void)state;
    boards = (lane_boards){0};
    judged = (judgement){0};
    const int corners[] = {0, 1, 9, 10};
    for (int i = 0; i < 4; i++) {
        boards.vacant[corners[i]] = judged.pair[corners[i]] = splat(UINT32_MAX);
    }
    assert_false(any_bit(is_last_swap(&boards, &judged)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_board_with_a_broken_row_is_dead),
        cmocka_unit_test(a_rectangle_of_two_digits_is_the_last_swap),
        cmocka_unit_test(four_pairs_in_one_box_are_not_the_last_swap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
