/* QEMU does not run AVX-512. This builds the kernel as for AVX-512, with the one instruction
 * that sets it apart spelled out, so that its paths are tested on any CPU. */
#include "support/samples.h"

#define BY_TRUTH_TABLE(a, b, c, table) by_truth_table(a, b, c, table)

typedef uint32_t four_words __attribute__((vector_size(16)));

__attribute__((noinline)) static four_words by_truth_table(four_words a, four_words b, four_words c,
                                                           unsigned table) {
    four_words result = {0};
    for (int row = 0; row < 8; row++) {
        if (table >> row & 1) {
            result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
        }
    }
    return result;
}

#define VECTOR_BYTES 16
#include "solve/single/search.h"
#include "solve/sliced/search.h"

static void both_searches_count_as_the_reference_does(void **state) {
    (void)state;
    enum { COUNT = 200, LIMIT = 3 };
    const sample_set *set = samples();
    static nonet_grid grids[COUNT];
    memcpy(grids, set->grids, sizeof grids);
    static sliced_workspace workspace;
    uint64_t found[COUNT] = {0};
    sliced_search all = {.puzzles.grids = grids,
                         .count = COUNT,
                         .limit = LIMIT,
                         .stall_rounds = INT64_MAX,
                         .found = found};
    assert_int_equal(search_sliced(&workspace, &all), NONET_OK);
    for (int i = 0; i < COUNT; i++) {
        single_search one = {.limit = LIMIT};
        assert_int_equal(search_single(puzzles_from(all.puzzles, i), &one), NONET_OK);
        assert_int_equal(one.found, at_most(set->counts[i], LIMIT));
        assert_int_equal(found[i], one.found);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(both_searches_count_as_the_reference_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
