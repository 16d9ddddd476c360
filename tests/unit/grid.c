#include "grid/grid.h"
#include "support/support.h"

static void names_cells_and_units(void **state) {
    (void)state;
    assert_string_equal(nonet_cell_name(33), "r4c7");
    assert_string_equal(nonet_unit_name(15), "column 7");
    assert_string_equal(nonet_unit_name(26), "box 9");
    assert_null(nonet_cell_name(81));
    assert_null(nonet_unit_name(-1));
}

static void finds_each_clash_with_its_unit(void **state) {
    (void)state;
    nonet_grid grid = {.cells = {[0] = 5, [1] = 5, [10] = 5, [80] = 5}};
    nonet_clash clashes[3];
    size_t count = 0;
    assert_int_equal(nonet_find_clashes(&grid, clashes, 3, &count), NONET_OK);
    assert_int_equal(count, 3);
    const nonet_clash expected[] = {{0, 1, 5, 0}, {0, 10, 5, 18}, {1, 10, 5, 10}};
    assert_memory_equal(clashes, expected, sizeof expected);
}

static void counts_clashes_beyond_the_capacity(void **state) {
    (void)state;
    nonet_grid grid;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        grid.cells[cell] = 1;
    }
    size_t count = 0;
    assert_int_equal(nonet_find_clashes(&grid, NULL, 0, &count), NONET_OK);
    assert_int_equal(count, NONET_MAX_CLASHES);
    grid.cells[80] = 10;
    assert_int_equal(nonet_find_clashes(&grid, NULL, 0, &count), NONET_INVALID);
}

static void legal_candidates_leave_out_the_peers(void **state) {
    (void)state;
    nonet_grid grid = {.cells = {[8] = 1, [72] = 2, [10] = 3, [40] = 4}};
    nonet_candidates candidates;
    assert_int_equal(nonet_legal_candidates(&grid, &candidates), NONET_OK);
    assert_int_equal(candidates.cells[0], 0x1F8);
    assert_int_equal(candidates.cells[40], 0x008);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_cells_and_units),
        cmocka_unit_test(finds_each_clash_with_its_unit),
        cmocka_unit_test(counts_clashes_beyond_the_capacity),
        cmocka_unit_test(legal_candidates_leave_out_the_peers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
