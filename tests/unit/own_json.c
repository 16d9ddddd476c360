/* The JSON of `convert` reads back as it was. */
#include "support/support.h"

#include <string.h>

static void any_position_reads_back(void **state) {
    (void)state;
    uint64_t seed = 1;
    nonet_sudoku *first = nonet_sudoku_create();
    nonet_sudoku *second = nonet_sudoku_create();
    nonet_request *request = nonet_request_create();
    nonet_request_start(request, "convert");
    for (int trial = 0; trial < 200; trial++) {
        uint8_t givens[NONET_CELLS];
        uint8_t entries[NONET_CELLS];
        uint32_t sets[3][NONET_CELLS];
        for (int cell = 0; cell < NONET_CELLS; cell++) {
            givens[cell] = random_below(&seed, 80) < trial % 50 ? 1 + random_below(&seed, 9) : 0;
            entries[cell] = givens[cell] || random_below(&seed, 3) ? 0 : 1 + random_below(&seed, 9);
            sets[0][cell] = givens[cell] ? 1 << (givens[cell] - 1) : random_below(&seed, 512) | 17;
            sets[1][cell] = random_below(&seed, 512);
            sets[2][cell] = 1 + random_below(&seed, 511);
        }
        nonet_view view = {9,       3,       3,      0, givens, trial % 2 ? sets[0] : NULL,
                           entries, sets[1], sets[2]};
        assert_int_equal(nonet_sudoku_set(first, &view), NONET_OK);
        nonet_buffer json = {0};
        nonet_result_json(nonet_ask(request, first, NULL), NULL, 0, &json);
        assert_int_equal(nonet_sudoku_read(second, json.bytes, json.size, NULL), NONET_OK);
        nonet_view read = nonet_sudoku_view(second);
        assert_memory_equal(read.givens, givens, sizeof givens);
        assert_memory_equal(read.entries, entries, sizeof entries);
        assert_memory_equal(read.eliminated, sets[1], sizeof sets[1]);
        assert_memory_equal(read.notes, sets[2], sizeof sets[2]);
        assert_true(view.marks ? !memcmp(read.marks, sets[0], sizeof sets[0]) : !read.marks);
        nonet_buffer_free(&json);
    }
    nonet_request_free(request);
    nonet_sudoku_free(first);
    nonet_sudoku_free(second);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_position_reads_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
