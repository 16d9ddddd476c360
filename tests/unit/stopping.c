/* Pencil marks that stall guessing: each call decides them soon, and can be stopped at any poll.
 * Work is counted in polls, which come every 256 guesses, 32 conflicts or 64 rounds. */
#include "check/slips/slips.h"
#include "solve/kernel.h"
#include "solve/solve.h"
#include "support/samples.h"

#include <string.h>

enum { STALLERS = 6, MOST_POLLS = 20000 };

/* Those of them that outlast the guard's first turn. */
static const nonet_candidates *stallers(void) {
    static nonet_candidates found[STALLERS];
    static int count;
    for (uint64_t seed = 1; count < STALLERS;) {
        found[count] = split_marks(&seed);
        single_search search = {.limit = 2, .most_turns = 1};
        puzzle_list puzzle = {.candidates = &found[count]};
        count +=
            nonet_find_kernel(NONET_KERNEL_BEST)->search_single(puzzle, &search) == NONET_LIMIT;
    }
    return found;
}

static void every_kernel_decides_them_alike_in_little_work(void **state) {
    (void)state;
    for (int i = 0; i < STALLERS; i++) {
        const nonet_candidates *marks = &stallers()[i];
        int polls = MOST_POLLS;
        nonet_stop stop = stop_after(&polls);
        nonet_grid expected = {0};
        nonet_status verdict = nonet_solve_candidates_until(marks, &stop, &expected);
        assert_true(verdict == NONET_UNSOLVABLE ||
                    (verdict == NONET_MULTIPLE && lies_within(marks, &expected)));
        for (nonet_kernel id = NONET_KERNEL_PORTABLE; id <= NONET_KERNEL_AVX512; id++) {
            if (nonet_kernel_name(id)) {
                nonet_grid first = {0};
                single_search search = {.limit = 2, .first = &first};
                nonet_find_kernel(id)->search_single((puzzle_list){.candidates = marks}, &search);
                assert_int_equal(verdict_of(search.found), verdict);
                assert_memory_equal(&first, &expected, sizeof first);
            }
        }
    }
}

static bool go_on(const nonet_grid *solution, void *context) {
    (void)solution;
    (void)context;
    return true;
}

/* Says yes once only, so that a call which overlooks the answer runs on. */
static bool at_one_poll(void *context) {
    int *polls_left = context;
    return --*polls_left == 0;
}

enum { CALLS = 6 };

static nonet_status call(int which, nonet_batch *batch, const nonet_candidates *marks,
                         const nonet_stop *stop) {
    nonet_check_options options = {.size = sizeof options, .limit = 2, .stop = stop};
    switch (which) {
    case 0:
        return nonet_solve_candidates_until(marks, stop, NULL);
    case 1:
        return nonet_count_candidates(marks, 0, stop, &(uint64_t){0});
    case 2:
        return nonet_enumerate_candidates(marks, go_on, NULL, stop);
    case 3:
        return nonet_batch_solve_candidates(batch, marks, 1, stop, NULL, &(uint8_t){0});
    case 4:
        return nonet_batch_count_candidates(batch, marks, 1, 0, stop, &(uint64_t){0});
    default:
        return nonet_check_candidates(marks, &options, &(nonet_report *){NULL});
    }
}

static void every_call_ends_at_the_poll_that_says_so(void **state) {
    (void)state;
    nonet_batch *batch = nonet_batch_create(NONET_KERNEL_BEST);
    for (int which = 0; which < CALLS; which++) {
        int stopped = 0;
        for (int nth = 1; nth <= 12; nth++) {
            int polls = nth;
            nonet_stop stop = {.requested = at_one_poll, .context = &polls};
            nonet_status status = call(which, batch, &stallers()[nth % STALLERS], &stop);
            assert_true(status == NONET_STOPPED ? polls == 0 : polls > 0);
            stopped += status == NONET_STOPPED;
        }
        assert_true(stopped >= 3);
    }
    nonet_batch_free(batch);
}

/* An empty cell refutes the puzzle at once, and makes its repair the hard search. */
static void check_stops_inside_the_search_for_a_repair(void **state) {
    (void)state;
    nonet_candidates marks = hard_marks();
    marks.cells[NONET_CELLS - 1] = 0;
    int polls = NONET_CELLS + 3;
    nonet_stop stop = {.requested = at_one_poll, .context = &polls};
    assert_int_equal(call(CALLS - 1, NULL, &marks, &stop), NONET_STOPPED);
    assert_int_equal(polls, 0);
}

static void a_stopped_batch_keeps_what_it_finished(void **state) {
    (void)state;
    static nonet_candidates marks[SAMPLES];
    static nonet_grid solutions[SAMPLES];
    uint8_t verdicts[SAMPLES];
    uint64_t counts[SAMPLES];
    memcpy(marks, samples()->marked, sizeof marks);
    /* It has no solution, and the lanes cannot show that before they poll. */
    uint64_t none = 0;
    nonet_grid trap = sparse_trap(2, &none);
    nonet_legal_candidates(&trap, &marks[9]);
    for (nonet_kernel id = NONET_KERNEL_PORTABLE; id <= NONET_KERNEL_AVX512; id++) {
        nonet_batch *batch = nonet_batch_create(id);
        if (!batch) {
            continue;
        }
        int polls = 1;
        nonet_stop stop = {.requested = at_one_poll, .context = &polls};
        assert_int_equal(
            nonet_batch_solve_candidates(batch, marks, SAMPLES, &stop, solutions, verdicts),
            NONET_STOPPED);
        polls = 1;
        assert_int_equal(
            nonet_batch_count_candidates(batch, marks, SAMPLES, SAMPLE_LIMIT, &stop, counts),
            NONET_STOPPED);
        nonet_batch_free(batch);
        int solved = 0;
        int counted = 0;
        for (int i = 0; i < SAMPLES; i++) {
            uint64_t expected = i == 9 ? none : samples()->marked_counts[i];
            if (verdicts[i] != NONET_STOPPED) {
                assert_int_equal(verdicts[i], verdict_for(expected));
                assert_true(expected == 0 || lies_within(&marks[i], &solutions[i]));
                solved++;
            }
            assert_true(counts[i] == expected || counts[i] - NONET_UNFINISHED <= expected);
            counted += counts[i] == expected;
        }
        assert_in_range(solved, 1, SAMPLES - 1);
        assert_in_range(counted, 1, SAMPLES - 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_decides_them_alike_in_little_work),
        cmocka_unit_test(every_call_ends_at_the_poll_that_says_so),
        cmocka_unit_test(check_stops_inside_the_search_for_a_repair),
        cmocka_unit_test(a_stopped_batch_keeps_what_it_finished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
