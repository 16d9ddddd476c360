#include "watch/watch.h"
#include "grid/grid.h"
#include "support/support.h"

#include <string.h>

static const char classic[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
static const char inkala[] =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
static const nonet_method methods[] = {NONET_METHOD_BACKTRACK, NONET_METHOD_PROPAGATE};

static nonet_watch *watch_on(nonet_grid puzzle, nonet_method method) {
    nonet_watch *watch = nonet_watch_create();
    assert_int_equal(nonet_watch_start_within(watch, &puzzle, NULL, method), NONET_OK);
    return watch;
}

static void assert_equal_scenes(const nonet_scene *a, const nonet_scene *b) {
    assert_memory_equal(&a->event, &b->event, sizeof a->event);
    assert_memory_equal(a->counts, b->counts, NONET_EVENT_KINDS * sizeof *a->counts);
    assert_memory_equal(&a->board, &b->board, sizeof a->board);
    assert_memory_equal(&a->candidates, &b->candidates, sizeof a->candidates);
    assert_memory_equal(a->guesses, b->guesses, sizeof a->guesses);
    assert_memory_equal(&a->struck, &b->struck, sizeof a->struck);
    assert_int_equal(a->last_placed, b->last_placed);
    assert_string_equal(a->sentence, b->sentence);
}

static void assert_same_scene(nonet_watch *first, nonet_watch *second) {
    assert_equal_scenes(nonet_watch_scene(first), nonet_watch_scene(second));
}

static void gives_the_known_counts(void **state) {
    (void)state;
    static const struct {
        const char *puzzle;
        nonet_method method;
        uint64_t counts[NONET_EVENT_KINDS];
    } known[] = {
        {classic, NONET_METHOD_BACKTRACK, {0, 621, 4748, 570, 0, 0, 0, 0, 1, 0}},
        {classic, NONET_METHOD_PROPAGATE, {0, 0, 0, 0, 51, 0, 0, 0, 1, 0}},
        {inkala, NONET_METHOD_BACKTRACK, {0, 1897907, 15183012, 1897847, 0, 0, 0, 0, 1, 0}},
        {inkala, NONET_METHOD_PROPAGATE, {0, 0, 0, 0, 12882, 928, 922, 922, 1, 0}},
    };
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        nonet_watch *watch = watch_on(grid_from(known[i].puzzle), known[i].method);
        uint64_t events = nonet_watch_run(watch, UINT64_MAX);
        const nonet_scene *scene = nonet_watch_scene(watch);
        assert_memory_equal(scene->counts, known[i].counts, sizeof known[i].counts);
        assert_int_equal(scene->events, events);
        assert_int_equal(scene->filled, NONET_CELLS);
        assert_true(verify_solution(&scene->givens, &scene->board));
        assert_int_equal(nonet_watch_run(watch, 100), 0);
        assert_int_equal(nonet_watch_step(watch).kind, NONET_EVENT_NONE);
        assert_int_equal(nonet_watch_scene(watch)->event.kind, NONET_EVENT_SOLVED);
        nonet_watch_free(watch);
    }
}

/* One more digit that clashes with no given, and so usually leaves no solution. */
static nonet_grid with_stray_digit(uint64_t *seed, nonet_grid puzzle) {
    nonet_candidates legal;
    nonet_legal_candidates(&puzzle, &legal);
    for (;;) {
        int cell = random_below(seed, NONET_CELLS);
        int digit = random_below(seed, 9) + 1;
        if (!puzzle.cells[cell] && legal.cells[cell] >> (digit - 1) & 1) {
            puzzle.cells[cell] = digit;
            return puzzle;
        }
    }
}

static void running_equals_stepping_and_agrees_with_the_reference(void **state) {
    (void)state;
    uint64_t seed = 1;
    int unsolvable = 0;
    for (int round = 0; round < 80; round++) {
        nonet_grid puzzle = with_stray_digit(&seed, random_givens(&seed, 30 + round / 4));
        nonet_watch *running = watch_on(puzzle, methods[round % 2]);
        nonet_watch *stepping = watch_on(puzzle, methods[round % 2]);
        while (!nonet_watch_scene(running)->finished) {
            uint64_t asked = random_below(&seed, 60);
            uint64_t stepped = 0;
            while (stepped < asked && nonet_watch_step(stepping).kind != NONET_EVENT_NONE) {
                stepped++;
            }
            assert_int_equal(nonet_watch_run(running, asked), stepped);
            assert_same_scene(running, stepping);
        }
        const nonet_scene *end = nonet_watch_scene(running);
        bool solvable = reference_count(&puzzle, 1, NULL) > 0;
        assert_int_equal(end->event.kind, solvable ? NONET_EVENT_SOLVED : NONET_EVENT_UNSOLVABLE);
        assert_int_equal(verify_solution(&puzzle, &end->board), solvable);
        unsolvable += !solvable;
        nonet_watch_free(running);
        nonet_watch_free(stepping);
    }
    assert_in_range(unsolvable, 10, 70);
}

static void a_copy_carries_on_alone(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        nonet_watch *watch = watch_on(grid_from(inkala), methods[i]);
        nonet_watch *checkpoint = nonet_watch_create();
        nonet_watch_run(watch, 1000);
        nonet_watch_copy(checkpoint, watch);
        nonet_watch_run(watch, 5000);
        assert_int_equal(nonet_watch_scene(checkpoint)->events, 1000);
        nonet_watch_run(checkpoint, 5000);
        assert_same_scene(watch, checkpoint);
        nonet_watch_free(watch);
        nonet_watch_free(checkpoint);
    }
}

static void assert_next(nonet_watch *watch, nonet_event_kind kind, const char *sentence) {
    while (nonet_watch_step(watch).kind != kind) {
        assert_false(nonet_watch_scene(watch)->finished);
    }
    assert_string_equal(nonet_watch_scene(watch)->sentence, sentence);
}

static void backtrack_goes_down_the_first_column(void **state) {
    (void)state;
    nonet_watch *watch = watch_on(grid_from(classic), NONET_METHOD_BACKTRACK);
    assert_next(watch, NONET_EVENT_PLACE, "1 fits in r3c1, so it is placed.");
    assert_next(watch, NONET_EVENT_REJECT, "1 cannot go in r7c1: r3c1 holds it in column 1.");
    assert_next(watch, NONET_EVENT_REJECT, "2 cannot go in r7c1: r7c7 holds it in row 7.");
    const nonet_scene *scene = nonet_watch_scene(watch);
    assert_int_equal(scene->depth, 1);
    assert_int_equal(scene->last_placed, 18);
    assert_int_equal(scene->filled, 31);
    assert_next(watch, NONET_EVENT_REMOVE, "r9c1 has no digit left, so 2 is taken back from r8c1.");
    nonet_watch_free(watch);
}

static void a_restore_brings_back_the_copy_less_the_guess(void **state) {
    (void)state;
    nonet_watch *watch = watch_on(grid_from(inkala), NONET_METHOD_PROPAGATE);
    static nonet_scene before_guess[NONET_CELLS];
    while (!nonet_watch_scene(watch)->finished) {
        nonet_scene before = *nonet_watch_scene(watch);
        nonet_event event = nonet_watch_step(watch);
        const nonet_scene *after = nonet_watch_scene(watch);
        if (event.kind == NONET_EVENT_GUESS) {
            before.candidates.cells[event.cell] ^= 1u << (event.digit - 1);
            before_guess[before.depth] = before;
            assert_int_equal(after->depth, before.depth + 1);
            assert_int_equal(after->guesses[before.depth].cell, event.cell);
            assert_int_equal(after->guesses[before.depth].digit, event.digit);
        } else if (event.kind == NONET_EVENT_RESTORE) {
            const nonet_scene *copy = &before_guess[after->depth];
            assert_int_equal(before.event.kind, NONET_EVENT_DEAD_END);
            assert_int_equal(before.candidates.cells[before.event.cell], 0);
            assert_memory_equal(&after->board, &copy->board, sizeof copy->board);
            assert_memory_equal(&after->candidates, &copy->candidates, sizeof copy->candidates);
            assert_int_equal(after->last_placed, copy->last_placed);
        }
    }
    nonet_watch_free(watch);
}

static void an_empty_grid_is_filled_and_a_full_one_is_solved_at_once(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        nonet_watch *watch = watch_on((nonet_grid){0}, methods[i]);
        nonet_watch_run(watch, UINT64_MAX);
        const nonet_scene *scene = nonet_watch_scene(watch);
        assert_true(verify_solution(&scene->givens, &scene->board));
        assert_int_equal(nonet_watch_start_within(watch, &scene->board, NULL, methods[i]),
                         NONET_OK);
        assert_int_equal(nonet_watch_run(watch, UINT64_MAX), 1);
        nonet_watch_free(watch);
    }
}

static void refuses_clashes_and_bad_arguments(void **state) {
    (void)state;
    nonet_watch *watch = watch_on(grid_from(classic), NONET_METHOD_PROPAGATE);
    nonet_watch_run(watch, 7);
    nonet_grid clashing = {.cells = {[0] = 4, [10] = 4}};
    nonet_grid too_high = {.cells = {[80] = 10}};
    assert_int_equal(nonet_watch_start_within(watch, &clashing, NULL, methods[0]),
                     NONET_UNSOLVABLE);
    assert_int_equal(nonet_watch_start_within(watch, &too_high, NULL, methods[0]), NONET_INVALID);
    assert_int_equal(nonet_watch_start_within(watch, NULL, NULL, methods[0]), NONET_INVALID);
    assert_int_equal(nonet_watch_start_within(watch, &clashing, NULL, (nonet_method)2),
                     NONET_INVALID);
    assert_int_equal(nonet_watch_start_within(NULL, &clashing, NULL, methods[0]), NONET_INVALID);
    assert_int_equal(nonet_watch_scene(watch)->events, 7);
    assert_int_equal(nonet_watch_run(NULL, 1), 0);
    assert_int_equal(nonet_watch_step(NULL).kind, NONET_EVENT_NONE);
    assert_null(nonet_watch_scene(NULL));
    assert_null(nonet_event_name((nonet_event_kind)NONET_EVENT_KINDS));
    nonet_watch_free(watch);
}

static nonet_timeline *timeline_on(nonet_grid puzzle, nonet_method method) {
    nonet_timeline *timeline = nonet_timeline_create();
    assert_int_equal(nonet_timeline_start(timeline, &puzzle, NULL, method), NONET_OK);
    return timeline;
}

static void assert_timeline_at(nonet_timeline *timeline, uint64_t events) {
    const nonet_scene *scene = nonet_timeline_scene(timeline);
    nonet_watch *straight = watch_on(scene->givens, scene->method);
    nonet_watch_run(straight, events);
    assert_equal_scenes(scene, nonet_watch_scene(straight));
    nonet_watch_free(straight);
}

static void seeking_either_way_equals_running_from_the_start(void **state) {
    (void)state;
    /* Far enough for backtrack's checkpoints to lie wide apart, and past the end for propagate. */
    static const int reach[] = {1200000, 17000};
    uint64_t seed = 5;
    for (int m = 0; m < 2; m++) {
        nonet_timeline *timeline = timeline_on(grid_from(inkala), methods[m]);
        for (int round = 0; round < 8; round++) {
            uint64_t goal = round ? random_below(&seed, reach[m]) + 2 : reach[m];
            for (uint64_t back = 0; back < 3; back++) {
                assert_int_equal(nonet_timeline_seek(timeline, goal - back, NULL), NONET_OK);
                assert_timeline_at(timeline, goal - back);
            }
        }
        nonet_timeline_seek(timeline, 0, NULL);
        assert_timeline_at(timeline, 0);
        nonet_timeline_free(timeline);
    }
}

static void the_chart_samples_the_search_up_to_now(void **state) {
    (void)state;
    static const uint64_t goals[] = {0, 1, 127, 128, 129, 4096, UINT64_MAX, 700};
    nonet_timeline *timeline = timeline_on(grid_from(classic), NONET_METHOD_BACKTRACK);
    for (size_t i = 0; i < sizeof goals / sizeof *goals; i++) {
        nonet_timeline_seek(timeline, goals[i], NULL);
        const nonet_scene *scene = nonet_timeline_scene(timeline);
        nonet_chart chart = *scene->chart;
        assert_int_equal(chart.count, (scene->events + chart.interval - 1) / chart.interval + 1);
        assert_int_equal(chart.filled[chart.count - 1], scene->filled);
        nonet_watch *straight = watch_on(scene->givens, scene->method);
        for (size_t point = 0; point + 1 < chart.count; point++) {
            assert_int_equal(chart.filled[point], nonet_watch_scene(straight)->filled);
            nonet_watch_run(straight, chart.interval);
        }
        nonet_watch_free(straight);
    }
    nonet_timeline_free(timeline);
}

static bool at_twentieth_poll(void *polls) {
    return ++*(int *)polls == 20;
}

static void a_stopped_seek_can_go_on(void **state) {
    (void)state;
    nonet_timeline *timeline = timeline_on(grid_from(inkala), NONET_METHOD_BACKTRACK);
    int polls = 0;
    nonet_stop stop = {at_twentieth_poll, &polls};
    assert_int_equal(nonet_timeline_seek(timeline, 50000, &stop), NONET_STOPPED);
    assert_in_range(nonet_timeline_scene(timeline)->events, 1, 49999);
    assert_int_equal(nonet_timeline_seek(timeline, 50000, &stop), NONET_OK);
    assert_timeline_at(timeline, 50000);

    nonet_grid clashing = {{1, 1}};
    assert_int_equal(nonet_timeline_start(timeline, &clashing, NULL, methods[0]), NONET_UNSOLVABLE);
    assert_int_equal(nonet_timeline_start(NULL, &clashing, NULL, methods[0]), NONET_INVALID);
    assert_int_equal(nonet_timeline_seek(NULL, 1, NULL), NONET_INVALID);
    assert_null(nonet_timeline_scene(NULL));
    assert_timeline_at(timeline, 50000);
    nonet_timeline_free(timeline);
}

static void a_scene_as_json(void **state) {
    (void)state;
    nonet_timeline *timeline = timeline_on(grid_from(classic), NONET_METHOD_BACKTRACK);
    nonet_timeline_seek(timeline, 2, NULL);
    const nonet_scene *scene = nonet_timeline_scene(timeline);
    char text[4096] = "";
    nonet_buffer out = {.bytes = text, .capacity = sizeof text - 1, .fixed = true};
    assert_int_equal(nonet_json_scene(&out, scene, scene->chart), NONET_OK);
    static const char *const parts[] = {
        "\"method\":\"backtrack\",\"events\":2,\"finished\":false,\"event\":\"reject\"",
        "\"cell\":\"r7c1\",\"digit\":1,\"clash\":\"r3c1\"",
        "\"guesses\":[{\"cell\":\"r3c1\",\"digit\":1}]",
        "\"chart\":{\"interval\":1,\"filled\":[30,31,31]}}",
    };
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (!strstr(text, parts[i])) {
            fail_msg("%s lacks %s", text, parts[i]);
        }
    }
    assert_int_equal(nonet_json_scene(&out, NULL, NULL), NONET_INVALID);
    nonet_timeline_free(timeline);
}

static void each_event_lights_the_line_that_names_it(void **state) {
    (void)state;
    static const char *const words[NONET_EVENT_KINDS] = {
        ":",         "place",    "reject",  "take it back", "place",
        "and guess", "dead end", "restore", "solved",       "fail"};
    nonet_grid spoilt = grid_from(classic);
    spoilt.cells[2] = 1;
    const nonet_grid puzzles[] = {grid_from(inkala), grid_from(classic), spoilt};
    unsigned seen = 0;
    for (int i = 0; i < 6; i++) {
        nonet_watch *watch = watch_on(puzzles[i / 2], methods[i % 2]);
        const nonet_scene *scene;
        do {
            scene = nonet_watch_scene(watch);
            const char *line = nonet_method_line(scene->method, scene->line);
            bool is_last = scene->event.kind == NONET_EVENT_REJECT && scene->event.digit == 9;
            assert_non_null(strstr(line, is_last ? "dead end" : words[scene->event.kind]));
            assert_in_range(strlen(line), 1, 36);
            seen |= 1U << scene->event.kind;
        } while (nonet_watch_run(watch, scene->events < 200 ? 1 : UINT64_MAX));
        nonet_watch_free(watch);
    }
    assert_int_equal(seen, (1U << NONET_EVENT_KINDS) - 1);
    assert_null(nonet_method_line(NONET_METHOD_BACKTRACK, 9));
    assert_null(nonet_method_line(NONET_METHOD_BACKTRACK, -1));
    assert_null(nonet_method_line((nonet_method)2, 0));
}

static void a_scene_has_the_candidates_just_struck_and_the_dead_ends(void **state) {
    (void)state;
    nonet_watch *watch = watch_on(grid_from(inkala), NONET_METHOD_PROPAGATE);
    uint64_t dead_ends = 0;
    for (int i = 0; i < 300; i++) {
        nonet_candidates before = nonet_watch_scene(watch)->candidates;
        nonet_event event = nonet_watch_step(watch);
        const nonet_scene *scene = nonet_watch_scene(watch);
        dead_ends += event.kind == NONET_EVENT_DEAD_END;
        assert_int_equal(scene->dead_ends, dead_ends);
        for (int cell = 0; cell < NONET_CELLS; cell++) {
            unsigned lost = before.cells[cell] & ~scene->candidates.cells[cell];
            if (event.kind == NONET_EVENT_RESTORE) {
                lost = cell == event.cell ? 1U << (event.digit - 1) : 0;
            }
            assert_int_equal(scene->struck.cells[cell], scene->board.cells[cell] ? 0 : lost);
        }
    }
    assert_true(dead_ends > 0);
    nonet_watch_free(watch);
}

static void a_search_keeps_within_the_limits(void **state) {
    (void)state;
    nonet_watch *watch = nonet_watch_create();
    nonet_watch *stepped = nonet_watch_create();
    nonet_candidates limits;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        limits.cells[cell] = cell % 10 == 0 ? 0x1fe & ~(1U << (cell % 3 + 1)) : 0x1ff;
    }
    for (int m = 0; m < 2; m++) {
        assert_int_equal(nonet_watch_start_within(watch, &(nonet_grid){0}, &limits, methods[m]),
                         NONET_OK);
        nonet_watch_copy(stepped, watch);
        nonet_watch_step(stepped);
        if (methods[m] == NONET_METHOD_BACKTRACK) {
            assert_string_equal(nonet_watch_scene(stepped)->sentence,
                                "1 cannot go in r1c1: the puzzle's pencil marks rule it out.");
        }
        for (uint64_t left = nonet_watch_run(watch, 1000000); left > 1; left--) {
            nonet_watch_step(stepped);
        }
        assert_same_scene(watch, stepped);
        const nonet_scene *scene = nonet_watch_scene(watch);
        assert_int_equal(scene->event.kind, NONET_EVENT_SOLVED);
        for (int cell = 0; cell < NONET_CELLS; cell++) {
            assert_true(limits.cells[cell] >> (scene->board.cells[cell] - 1) & 1);
        }
    }
    nonet_watch_free(watch);
    nonet_watch_free(stepped);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_the_known_counts),
        cmocka_unit_test(running_equals_stepping_and_agrees_with_the_reference),
        cmocka_unit_test(a_copy_carries_on_alone),
        cmocka_unit_test(backtrack_goes_down_the_first_column),
        cmocka_unit_test(a_restore_brings_back_the_copy_less_the_guess),
        cmocka_unit_test(an_empty_grid_is_filled_and_a_full_one_is_solved_at_once),
        cmocka_unit_test(refuses_clashes_and_bad_arguments),
        cmocka_unit_test(seeking_either_way_equals_running_from_the_start),
        cmocka_unit_test(the_chart_samples_the_search_up_to_now),
        cmocka_unit_test(a_stopped_seek_can_go_on),
        cmocka_unit_test(a_scene_as_json),
        cmocka_unit_test(each_event_lights_the_line_that_names_it),
        cmocka_unit_test(a_scene_has_the_candidates_just_struck_and_the_dead_ends),
        cmocka_unit_test(a_search_keeps_within_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
