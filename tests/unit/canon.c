/* The canonical form against an exhaustive search, and against any shuffle. */
#include "collection/canon/canon.h"
#include "support/support.h"

#include <string.h>

enum { LINE_ORDERS = 1296 };

static void line_order(int number, int lines[9]) {
    static const int three[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                    {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    const int *bands = three[number % 6];
    for (int band = 0; band < 3; band++) {
        number /= 6;
        for (int i = 0; i < 3; i++) {
            lines[3 * band + i] = 3 * bands[band] + three[number % 6][i];
        }
    }
}

static void keep_if_less(const nonet_grid *grid, const int rows[9], const int columns[9],
                         bool transposed, nonet_grid *least) {
    uint8_t names[10] = {0};
    int named = 0;
    bool is_less = false;
    for (int cell = 0; cell < 81; cell++) {
        int row = rows[cell / 9];
        int column = columns[cell % 9];
        int digit = grid->cells[transposed ? 9 * column + row : 9 * row + column];
        if (digit && !names[digit]) {
            names[digit] = ++named;
        }
        if (!is_less && names[digit] > least->cells[cell]) {
            return;
        }
        is_less |= names[digit] < least->cells[cell];
        least->cells[cell] = names[digit];
    }
}

static void assert_least_of_all(nonet_grid grid) {
    static int orders[LINE_ORDERS][9];
    for (int i = 0; i < LINE_ORDERS; i++) {
        line_order(i, orders[i]);
    }
    nonet_grid least;
    memset(&least, 10, sizeof least);
    for (int rows = 0; rows < 2 * LINE_ORDERS; rows++) {
        for (int columns = 0; columns < LINE_ORDERS; columns++) {
            keep_if_less(&grid, orders[rows / 2], orders[columns], rows % 2, &least);
        }
    }
    assert_int_equal(nonet_canon(&grid, &grid), NONET_OK);
    assert_memory_equal(&grid, &least, sizeof grid);
}

enum { PATTERNS = 12 };

/* Grids that many arrangements leave as they are. The last five have clashes. */
static nonet_grid patterned(int pattern) {
    nonet_grid grid;
    for (int cell = 0; cell < 81; cell++) {
        int row = cell / 9;
        int column = cell % 9;
        int regular = (3 * row + row / 3 + column) % 9 + 1;
        const int digits[PATTERNS] = {0,
                                      regular,
                                      row == column ? row + 1 : 0,
                                      regular == 1,
                                      row / 3 == column / 3 ? regular : 0,
                                      row == 4 ? regular : 0,
                                      (row + column) % 3 ? regular : 0,
                                      1,
                                      row + 1,
                                      row % 3 == column % 3,
                                      row == column ? 2 : 1,
                                      (row + column) % 9 + 1};
        grid.cells[cell] = digits[pattern];
    }
    return grid;
}

static nonet_grid scribbled(uint64_t *seed, int cells, int digits) {
    nonet_grid grid = {0};
    for (int i = 0; i < cells; i++) {
        grid.cells[random_below(seed, 81)] = 1 + random_below(seed, digits);
    }
    return grid;
}

static void is_the_least_of_all_arrangements(void **state) {
    (void)state;
    uint64_t seed = 1;
    const int givens[] = {4, 17, 26, 50, 80, 81};
    for (size_t i = 0; i < sizeof givens / sizeof *givens; i++) {
        assert_least_of_all(random_givens(&seed, givens[i]));
    }
    assert_least_of_all(scribbled(&seed, 30, 9));
    assert_least_of_all(scribbled(&seed, 200, 2));
    assert_least_of_all(patterned(1));
    assert_least_of_all(patterned(6));
    assert_least_of_all(patterned(11));
}

static void assert_same_when_shuffled(uint64_t *seed, nonet_grid grid) {
    nonet_grid form;
    nonet_canon(&grid, &form);
    nonet_grid copies[] = {shuffled_copy(seed, &grid), shuffled_copy(seed, &form)};
    nonet_canon(&copies[0], &copies[0]);
    nonet_canon_portable(&copies[1], &copies[1]);
    assert_memory_equal(&copies[0], &form, sizeof form);
    assert_memory_equal(&copies[1], &form, sizeof form);
}

static void is_the_same_for_any_shuffle(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int i = 0; i < 820; i++) {
        assert_same_when_shuffled(&seed, random_givens(&seed, i % 82));
    }
    for (int i = 0; i < 90; i++) {
        assert_same_when_shuffled(&seed, scribbled(&seed, 2 * i, 1 + i % 9));
    }
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
        assert_same_when_shuffled(&seed, patterned(pattern));
    }
}

static void refuses_what_is_no_grid(void **state) {
    (void)state;
    nonet_grid grid = {0};
    assert_int_equal(nonet_canon(NULL, &grid), NONET_INVALID);
    assert_int_equal(nonet_canon(&grid, NULL), NONET_INVALID);
    grid.cells[80] = 10;
    assert_int_equal(nonet_canon(&grid, &grid), NONET_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(is_the_least_of_all_arrangements),
        cmocka_unit_test(is_the_same_for_any_shuffle),
        cmocka_unit_test(refuses_what_is_no_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
