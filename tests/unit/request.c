/* The one puzzle type, and the request that answers it. */
#include "support/support.h"

#include <stdio.h>
#include <string.h>

static const char PUZZLE[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
static const char SOLUTION[] =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

typedef struct fixture {
    nonet_request *request;
    nonet_sudoku *sudoku;
    nonet_buffer text;
} fixture;

static int set_up(void **state) {
    fixture *made = test_calloc(1, sizeof *made);
    made->request = nonet_request_create();
    made->sudoku = nonet_sudoku_create();
    *state = made;
    return nonet_sudoku_read(made->sudoku, PUZZLE, strlen(PUZZLE), NULL);
}

static int tear_down(void **state) {
    fixture *made = *state;
    nonet_request_free(made->request);
    nonet_sudoku_free(made->sudoku);
    nonet_buffer_free(&made->text);
    test_free(made);
    return 0;
}

/* `options` are names and values in turn, and end with NULL. */
static void start(nonet_request *request, const char *verb, const char *const *options) {
    nonet_request_start(request, verb);
    for (; options && *options; options += 2) {
        nonet_request_set(request, options[0], options[1]);
    }
}

#define OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char *json_of(fixture *with, const nonet_result *result) {
    static char copy[2048];
    with->text.size = 0;
    assert_int_equal(nonet_result_json(result, NULL, 0, &with->text), NONET_OK);
    assert_true(with->text.size < sizeof copy);
    memcpy(copy, with->text.bytes, with->text.size);
    copy[with->text.size] = '\0';
    return copy;
}

static void set_grid(nonet_sudoku *sudoku, const nonet_grid *grid) {
    nonet_view view = {.size = 9, .box_height = 3, .box_width = 3, .givens = grid->cells};
    assert_int_equal(nonet_sudoku_set(sudoku, &view), NONET_OK);
}

static void a_result_comes_as_fields_as_data_and_as_json(void **state) {
    fixture *with = *state;
    start(with->request, "solve", NULL);
    const nonet_result *result = nonet_ask(with->request, with->sudoku, NULL);
    assert_int_equal(result->status, NONET_UNIQUE);
    assert_memory_equal(result->solution, grid_from(SOLUTION).cells, NONET_CELLS);
    assert_string_equal(nonet_member(nonet_result_data(result), "solution")->text, SOLUTION);
    char expected[256];
    snprintf(expected, sizeof expected,
             "{\"puzzle\":\"%s\",\"status\":\"unique\",\"solution\":\"%s\"}", PUZZLE, SOLUTION);
    assert_string_equal(json_of(with, result), expected);

    start(with->request, "hint", NULL);
    result = nonet_ask(with->request, with->sudoku, NULL);
    assert_int_equal(result->step_count, 1);
    assert_int_equal(result->steps[0]->rating, 12);
    assert_int_equal(result->hint->mistake_count, 0);
    const nonet_value *hint = nonet_result_data(result);
    const nonet_value *steps = nonet_member(hint, "steps");
    assert_int_equal(steps->kind, NONET_KIND_LIST);
    assert_int_equal(steps->count, 1);
    const nonet_value *rating = nonet_member(&steps->items[0], "rating");
    assert_string_equal(rating->text, "1.2");
    assert_float_equal(rating->number, 1.2, 1e-6);
    assert_int_equal(nonet_member(&steps->items[0], "candidates")->count, NONET_CELLS);
    assert_int_equal(nonet_member(nonet_member(hint, "no"), "such")->kind, NONET_KIND_NULL);
}

static void bad_options_are_worded_before_any_puzzle(void **state) {
    fixture *with = *state;
    const struct {
        const char *verb, *const *options, *error;
    } cases[] = {
        {"slove", NULL, "there is no verb 'slove'"},
        {"solve", OPTIONS("limit", "1"), "solve has no option 'limit'"},
        {"check", OPTIONS("limit", "1"), "limit takes a whole number"},
        {"count", OPTIONS("limit", "18446744073709551616"), "limit takes a whole number"},
        {"count", OPTIONS("limit", "-1"), "limit takes a whole number"},
        {"count", OPTIONS("limit", ""), "limit takes a whole number"},
        {"explain", OPTIONS("teach", "no"), "teach takes false or true, not 'no'"},
        {"steps", OPTIONS("technique", "x-wing, y"), "no technique has the id 'y'"},
        {"hint", OPTIONS("position", "nothing"), "position: "},
        {"generate", OPTIONS("difficulty", "easy,hard", "recipe", "1"), "recipe 1 takes one level"},
        {"generate", OPTIONS("difficulty", "easy", "rating", "2"), "give a difficulty or a rating"},
        {"generate", OPTIONS("rating", "4-2"), "no rating lies in 4-2"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        start(with->request, cases[i].verb, cases[i].options);
        assert_non_null(nonet_request_error(with->request));
        assert_non_null(strstr(nonet_request_error(with->request), cases[i].error));
        const nonet_result *result = nonet_ask(with->request, with->sudoku, NULL);
        assert_int_equal(result->status, NONET_INVALID);
        assert_non_null(strstr(json_of(with, result), cases[i].error));
    }
    start(with->request, "count", OPTIONS("limit", "7"));
    assert_null(nonet_request_error(with->request));
    assert_string_equal(nonet_ask(with->request, NULL, NULL)->error, "count needs a puzzle");
    assert_int_equal(nonet_ask(with->request, with->sudoku, NULL)->count, 1);
}

static bool always(void *context) {
    (void)context;
    return true;
}

/* Proper, improper and clashing puzzles, some of them with pencil marks. */
static void make_puzzle(uint64_t *seed, nonet_sudoku *sudoku) {
    nonet_grid grid = random_below(seed, 2) ? random_puzzle(seed, 32) : random_givens(seed, 30);
    if (random_below(seed, 5) == 0) {
        grid.cells[random_below(seed, NONET_CELLS)] = 1 + random_below(seed, 9);
    }
    set_grid(sudoku, &grid);
    if (random_below(seed, 4) == 0) {
        uint32_t marks[NONET_CELLS];
        for (int cell = 0; cell < NONET_CELLS; cell++) {
            marks[cell] = NONET_ALL_DIGITS & ~(1u << random_below(seed, 60) % 32);
        }
        nonet_view view = nonet_sudoku_view(sudoku);
        view.marks = marks;
        assert_int_equal(nonet_sudoku_set(sudoku, &view), NONET_OK);
    }
}

static void a_queue_gives_the_answers_of_its_puzzles_one_by_one(void **state) {
    enum { PUZZLES = 60 };
    fixture *with = *state;
    nonet_request *alone = nonet_request_create();
    const char *const verbs[] = {"solve", "count", "dedupe", "convert", "minimize"};
    const nonet_stop at_once = {always, NULL};
    for (size_t run = 0; run < 3 * sizeof verbs / sizeof *verbs; run++) {
        start(with->request, verbs[run / 3], NULL);
        start(alone, verbs[run / 3], NULL);
        uint64_t seed = run;
        for (uint64_t line = 1; line <= PUZZLES; line++) {
            make_puzzle(&seed, with->sudoku);
            nonet_record record = {.line = line,
                                   .sudoku = with->sudoku,
                                   .fault = line % 7 ? NULL : "a fault",
                                   .fields = &(nonet_field){"id", line % 2 ? "odd" : "even"},
                                   .field_count = 1};
            assert_int_equal(nonet_queue(with->request, &record), NONET_OK);
        }
        if (run % 3) {
            nonet_prepare(with->request, run % 3 == 1 ? NULL : &at_once);
        }
        seed = run;
        for (uint64_t line = 1; line <= PUZZLES; line++) {
            make_puzzle(&seed, with->sudoku);
            const nonet_result *result = nonet_ask_next(with->request, NULL);
            assert_int_equal(result->line, line);
            assert_string_equal(result->fields[0].value, line % 2 ? "odd" : "even");
            if (line % 7 == 0) {
                assert_string_equal(result->error, "a fault");
                continue;
            }
            char queued[2048];
            snprintf(queued, sizeof queued, "%s", json_of(with, result));
            const nonet_result *single = nonet_ask(alone, with->sudoku, NULL);
            assert_string_equal(queued, json_of(with, single));
            assert_string_equal(result->warnings, single->warnings);
        }
        assert_null(nonet_ask_next(with->request, NULL));
    }
    nonet_request_free(alone);
}

/* Pencil marks that have lost the right digit are a player's, and hide nothing from "dedupe". */
static void a_test_sets_solution_is_known_with_or_without_preparing(void **state) {
    fixture *with = *state;
    uint32_t marks[NONET_CELLS];
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        marks[cell] = cell == 2 ? 1u << 0 | 1u << 1 : NONET_ALL_DIGITS;
    }
    nonet_view view = nonet_sudoku_view(with->sudoku);
    view.marks = marks;
    assert_int_equal(nonet_sudoku_set(with->sudoku, &view), NONET_OK);
    const nonet_grid full = grid_from(SOLUTION);
    for (int prepares = 0; prepares < 2; prepares++) {
        start(with->request, "dedupe", OPTIONS("solutions", "add"));
        nonet_queue_grids(with->request, &full, 1, 1);
        assert_false(nonet_ask_next(with->request, NULL)->is_repeat);
        nonet_request_set(with->request, "solutions", "compare");
        nonet_queue(with->request, &(nonet_record){.sudoku = with->sudoku});
        if (prepares) {
            nonet_prepare(with->request, NULL);
        }
        assert_true(nonet_ask_next(with->request, NULL)->is_repeat);
    }
}

static void the_option_reply_serves_a_queued_puzzle_that_has_none(void **state) {
    fixture *with = *state;
    const nonet_grid puzzle = grid_from(PUZZLE);
    start(with->request, "verify", OPTIONS("reply", SOLUTION));
    nonet_queue_grids(with->request, &puzzle, 1, 1);
    assert_string_equal(nonet_ask_next(with->request, NULL)->status_name, "right");
}

typedef struct gathered {
    nonet_grid grids[16];
    size_t count, most;
} gathered;

static bool gather(const nonet_result *result, void *context) {
    gathered *into = context;
    const uint8_t *cells =
        result->solution ? result->solution : nonet_sudoku_view(result->sudoku).givens;
    memcpy(into->grids[into->count++].cells, cells, NONET_CELLS);
    return into->count < into->most;
}

static void a_run_of_new_puzzles_can_be_cut_anywhere(void **state) {
    fixture *with = *state;
    gathered whole = {.most = 16};
    start(with->request, "generate",
          OPTIONS("number", "3", "difficulty", "easy,Hard", "seed", "5"));
    nonet_request_listen(with->request, gather, &whole);
    assert_int_equal(nonet_ask(with->request, NULL, NULL)->count, 6);

    gathered part = {.most = 16};
    nonet_request_listen(with->request, gather, &part);
    nonet_request_set(with->request, "skip", "2");
    nonet_request_set(with->request, "take", "3");
    assert_int_equal(nonet_ask(with->request, NULL, NULL)->status, NONET_OK);
    assert_int_equal(part.count, 3);
    assert_memory_equal(part.grids, &whole.grids[2], 3 * sizeof(nonet_grid));
}

static void a_listener_gets_solutions_for_as_long_as_it_wants(void **state) {
    fixture *with = *state;
    const nonet_grid empty = {0};
    set_grid(with->sudoku, &empty);
    gathered found = {.most = 4};
    start(with->request, "solutions", OPTIONS("limit", "9"));
    nonet_request_listen(with->request, gather, &found);
    const nonet_result *result = nonet_ask(with->request, with->sudoku, NULL);
    assert_int_equal(result->status, NONET_MULTIPLE);
    assert_int_equal(result->count, 4);
    assert_false(result->limit_reached);

    found = (gathered){.most = 16};
    assert_true(nonet_ask(with->request, with->sudoku, NULL)->limit_reached);
    assert_int_equal(found.count, 9);
    for (size_t i = 0; i < found.count; i++) {
        assert_true(verify_solution(&empty, &found.grids[i]));
    }
}

static void the_puzzle_of_a_result_can_be_asked_about(void **state) {
    fixture *with = *state;
    start(with->request, "minimize", NULL);
    const nonet_sudoku *minimal = nonet_ask(with->request, with->sudoku, NULL)->sudoku;
    nonet_grid givens;
    memcpy(givens.cells, nonet_sudoku_view(minimal).givens, NONET_CELLS);
    start(with->request, "canon", NULL);
    const nonet_result *result = nonet_ask(with->request, minimal, NULL);
    assert_memory_equal(nonet_sudoku_view(result->original).givens, givens.cells, NONET_CELLS);
    nonet_canon(&givens, &givens);
    assert_memory_equal(nonet_sudoku_view(result->sudoku).givens, givens.cells, NONET_CELLS);
}

static void a_puzzle_has_room_for_the_largest_grid(void **state) {
    fixture *with = *state;
    uint8_t givens[NONET_MAX_CELLS] = {[624] = 25};
    uint32_t notes[NONET_MAX_CELLS] = {[623] = 1 << 24};
    nonet_view view = {25, 5, 5, .givens = givens, .notes = notes};
    assert_int_equal(nonet_sudoku_set(with->sudoku, &view), NONET_OK);
    nonet_sudoku *copy = nonet_sudoku_create();
    assert_int_equal(nonet_sudoku_copy(copy, with->sudoku), NONET_OK);
    assert_memory_equal(nonet_sudoku_view(copy).givens, givens, sizeof givens);
    assert_memory_equal(nonet_sudoku_view(copy).notes, notes, sizeof notes);
    assert_null(nonet_sudoku_view(copy).marks);
    nonet_sudoku_free(copy);

    start(with->request, "canon", NULL);
    assert_non_null(strstr(nonet_ask(with->request, with->sudoku, NULL)->error, "classic"));

    givens[0] = 26;
    assert_int_equal(nonet_sudoku_set(with->sudoku, &view), NONET_INVALID);
    givens[0] = 0;
    view.box_width = 4;
    assert_int_equal(nonet_sudoku_set(with->sudoku, &view), NONET_INVALID);
}

#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(a_result_comes_as_fields_as_data_and_as_json),
        WITH_FIXTURE(bad_options_are_worded_before_any_puzzle),
        WITH_FIXTURE(a_queue_gives_the_answers_of_its_puzzles_one_by_one),
        WITH_FIXTURE(a_test_sets_solution_is_known_with_or_without_preparing),
        WITH_FIXTURE(the_option_reply_serves_a_queued_puzzle_that_has_none),
        WITH_FIXTURE(a_run_of_new_puzzles_can_be_cut_anywhere),
        WITH_FIXTURE(a_listener_gets_solutions_for_as_long_as_it_wants),
        WITH_FIXTURE(the_puzzle_of_a_result_can_be_asked_about),
        WITH_FIXTURE(a_puzzle_has_room_for_the_largest_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
