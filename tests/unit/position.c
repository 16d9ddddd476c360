#include "check/position/position.h"
#include "grid/position.h"
#include "solve/solve.h"
#include "support/samples.h"

#include <string.h>

static const char PUZZLE[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
static const char FIVE_SOLUTIONS[] =
    "9...1.6.2.4....9..3..7........4.71.8.5.....9.8.96.3........2..4..8....1.4.1.8...9";

static void marks_are_the_players_only_when_the_puzzle_needs_none(void **state) {
    (void)state;
    const char *const puzzles[] = {PUZZLE, FIVE_SOLUTIONS};
    for (int needs_marks = 0; needs_marks < 2; needs_marks++) {
        nonet_grid givens = grid_from(puzzles[needs_marks]);
        nonet_candidates marks;
        nonet_legal_candidates(&givens, &marks);
        unsigned struck = marks.cells[2] & -marks.cells[2];
        marks.cells[2] ^= struck;
        nonet_position position;
        assert_int_equal(nonet_position_from_marks(&givens, &marks, &position), NONET_OK);
        assert_int_equal(position.excluded.cells[2], needs_marks ? struck : 0);
        assert_int_equal(nonet_position_has_exclusions(&position), needs_marks);
        assert_int_equal(position.eliminated.cells[2], needs_marks ? 0 : struck);

        marks.cells[2] = 0;
        nonet_position_from_marks(&givens, &marks, &position);
        nonet_candidates left;
        nonet_position_puzzle(&position, &left);
        assert_int_equal(nonet_solve_candidates(&left, NULL), NONET_UNSOLVABLE);
    }
}

static bool outlasts(const nonet_candidates *marks, int polls) {
    nonet_stop stop = stop_after(&polls);
    return nonet_solve_candidates_until(marks, &stop, NULL) == NONET_STOPPED;
}

/* Reading has no stop, so it must not search for as long as these would take. */
static void eliminations_too_hard_to_judge_are_part_of_the_puzzle(void **state) {
    (void)state;
    nonet_candidates marks;
    uint64_t seed = 1;
    do {
        marks = split_marks(&seed);
    } while (!outlasts(&marks, 200));
    nonet_sudoku sudoku = {0};
    set_classic(&sudoku, &(nonet_grid){0});
    nonet_candidates gone;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        gone.cells[cell] = NONET_ALL_DIGITS & ~marks.cells[cell];
    }
    widen_sets(nonet_use_eliminated(&sudoku), &gone);
    nonet_position position = nonet_current_position(&sudoku);
    assert_memory_equal(&position.excluded, &gone, sizeof gone);

    gone = (nonet_candidates){{1}};
    widen_sets(sudoku.eliminated, &gone);
    position = nonet_current_position(&sudoku);
    assert_false(nonet_position_has_exclusions(&position));
    assert_memory_equal(&position.eliminated, &gone, sizeof gone);
}

static void progress_replaces_the_players_work(void **state) {
    (void)state;
    nonet_grid givens = grid_from(PUZZLE);
    nonet_sudoku sudoku = {0};
    set_classic(&sudoku, &givens);
    nonet_use_entries(&sudoku)[5] = 8;
    nonet_use_eliminated(&sudoku)[2] = 1;
    nonet_sudoku progress = {0};
    set_classic(&progress, &(nonet_grid){.cells = {[3] = 6}});
    nonet_position position = nonet_position_after(&sudoku, &progress);
    assert_memory_equal(&position.entries, progress.givens, NONET_CELLS);
    assert_false(has_any_candidate(&position.eliminated));

    /* Only r1c3 is both empty and marked. */
    widen_sets(nonet_use_marks(&progress), &(nonet_candidates){{[0] = 1, [2] = 8, [3] = 32}});
    position = nonet_position_after(&sudoku, &progress);
    nonet_candidates eliminated = {.cells = {[2] = NONET_ALL_DIGITS & ~8}};
    assert_memory_equal(&position.eliminated, &eliminated, sizeof eliminated);
}

static void a_survey_finds_clashes_and_the_finish(void **state) {
    (void)state;
    nonet_position position = {.givens = grid_from(PUZZLE), .entries.cells[2] = 5};
    nonet_survey survey;
    assert_int_equal(nonet_survey_position(&position, &survey), NONET_OK);
    assert_true(survey.clashing[0] && survey.clashing[2] && !survey.clashing[1]);
    assert_memory_equal(&survey.first_clash, (&(nonet_clash){0, 2, 5, 0}), sizeof(nonet_clash));
    assert_int_equal(survey.fits.cells[2], 1 << 0 | 1 << 1 | 1 << 3);

    nonet_solve(&position.givens, &position.entries);
    nonet_survey_position(&position, &survey);
    assert_true(survey.finished);
    position.excluded.cells[2] = 1 << 3;
    nonet_survey_position(&position, &survey);
    assert_true(!survey.finished && survey.clashing[2] && !survey.first_clash.digit);
}

static void a_completion_keeps_the_entries_that_it_can(void **state) {
    (void)state;
    uint64_t seed = 5;
    for (int round = 0; round < 200; round++) {
        nonet_position position = {.givens = random_givens(&seed, 30 + round % 25)};
        for (int i = 0; i < 6; i++) {
            int cell = random_below(&seed, NONET_CELLS);
            position.entries.cells[cell] = 1 + random_below(&seed, 9);
        }
        nonet_completion found;
        nonet_status verdict = nonet_complete_position(&position, NULL, &found);
        assert_int_equal(verdict, verdict_for(reference_count(&position.givens, 2, NULL)));
        nonet_grid kept = position.givens;
        for (int cell = 0; cell < NONET_CELLS; cell++) {
            if (!kept.cells[cell] && position.entries.cells[cell]) {
                kept.cells[cell] = position.entries.cells[cell];
                assert_int_equal(found.blockers[cell], reference_count(&kept, 1, NULL) == 0);
                kept.cells[cell] *= !found.blockers[cell];
            }
        }
        assert_true(verify_solution(&kept, &found.solution));
        if (verdict == NONET_MULTIPLE) {
            assert_true(verify_solution(&position.givens, &found.rival));
            assert_memory_not_equal(&found.rival, &found.solution, sizeof found.rival);
        }
    }
}

static void a_fixed_buffer_says_how_much_it_dropped(void **state) {
    (void)state;
    const nonet_subject subject = {.fields = &(nonet_field){"id", "a\"\t\\\xC3\xA9"},
                                   .field_count = 1};
    const char expected[] = "{\"id\":\"a\\\"\\u0009\\\\\xC3\xA9\",\"puzzle\":\"-\","
                            "\"status\":\"unsolvable\",\"solution\":null}";
    nonet_buffer grown = {0};
    assert_int_equal(nonet_json_solve(&grown, &subject, NONET_UNSOLVABLE, NULL), NONET_OK);
    assert_int_equal(grown.size, strlen(expected));
    assert_memory_equal(grown.bytes, expected, grown.size);
    nonet_buffer_free(&grown);

    char storage[10];
    nonet_buffer fixed = {.bytes = storage, .capacity = sizeof storage, .fixed = true};
    assert_int_equal(nonet_json_solve(&fixed, &subject, NONET_UNSOLVABLE, NULL), NONET_LIMIT);
    assert_int_equal(fixed.size + fixed.dropped, strlen(expected));
    assert_int_equal(nonet_json_solve(NULL, &subject, NONET_UNSOLVABLE, NULL), NONET_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_are_the_players_only_when_the_puzzle_needs_none),
        cmocka_unit_test(eliminations_too_hard_to_judge_are_part_of_the_puzzle),
        cmocka_unit_test(progress_replaces_the_players_work),
        cmocka_unit_test(a_survey_finds_clashes_and_the_finish),
        cmocka_unit_test(a_completion_keeps_the_entries_that_it_can),
        cmocka_unit_test(a_fixed_buffer_says_how_much_it_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
