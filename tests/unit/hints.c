#include "base/buffer.h"
#include "grid/grid.h"
#include "logic/logic.h"
#include "support/positions.h"
#include "support/samples.h"

#include <stdlib.h>
#include <string.h>

static int first_empty(const nonet_grid *grid, int from) {
    while (grid->cells[from]) {
        from++;
    }
    return from;
}

static size_t steps_to_next_digit(nonet_logic *logic, const nonet_grid *position) {
    const nonet_step *step = NULL;
    size_t count = 0;
    nonet_begin_explanation(logic, &(nonet_position){.givens = *position}, NULL);
    do {
        assert_int_equal(nonet_explain_next(logic, NULL, &step), NONET_OK);
        count++;
    } while (!step->placement_count);
    return count;
}

/* Each step must hold with only the eliminations of the hint's own earlier steps. */
static void assert_self_contained(const nonet_hint *hint, const nonet_grid *position,
                                  const nonet_grid *solution) {
    nonet_candidates left;
    nonet_legal_candidates(position, &left);
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        left.cells[cell] = position->cells[cell] ? 0 : left.cells[cell];
    }
    for (size_t i = 0; i < hint->step_count; i++) {
        const nonet_step *step = hint->steps[i];
        assert_memory_equal(&step->candidates, &left, sizeof left);
        assert_sound(step, solution);
        assert_int_equal(step->placement_count, i + 1 == hint->step_count);
        for (size_t j = 0; j < step->elimination_count; j++) {
            left.cells[step->eliminations[j].cell] &= ~(1u << (step->eliminations[j].digit - 1));
        }
    }
}

static void hints_alone_solve_a_puzzle_and_leave_out_idle_steps(void **state) {
    uint64_t seed = 3;
    int shortened = 0;
    for (int i = 0; i < 200; i++) {
        nonet_grid solution;
        nonet_grid puzzle = quick_puzzle(&seed, &solution);
        nonet_grid position = puzzle;
        for (;;) {
            const nonet_hint *hint = NULL;
            nonet_position game = {.givens = puzzle, .entries = position};
            assert_int_equal(nonet_find_hint_at(*state, &game, NULL, &hint), NONET_OK);
            assert_int_equal(hint->mistake_count, 0);
            size_t count = hint->step_count;
            if (count == 0) {
                break;
            }
            assert_self_contained(hint, &position, &solution);
            nonet_cell_digit placed = hint->steps[count - 1]->placements[0];
            shortened += count > 1 && count < steps_to_next_digit(*state, &position);
            position.cells[placed.cell] = placed.digit;
        }
        assert_memory_equal(&position, &solution, sizeof solution);
    }
    assert_true(shortened > 20);
}

static void mistakes_come_first(void **state) {
    uint64_t seed = 4;
    nonet_grid solution;
    nonet_grid puzzle = quick_puzzle(&seed, &solution);
    int wrong = first_empty(&puzzle, 0);
    int lost = first_empty(&puzzle, wrong + 1);
    int right = first_empty(&puzzle, lost + 1);
    nonet_position position = {.givens = puzzle};
    position.entries.cells[wrong] = solution.cells[wrong] % 9 + 1;
    position.entries.cells[right] = solution.cells[right];
    position.eliminated.cells[lost] = 1u << (solution.cells[lost] - 1);
    position.eliminated.cells[right] = NONET_ALL_DIGITS; /* stale marks under a digit */

    const nonet_hint *hint = NULL;
    assert_int_equal(nonet_find_hint_at(*state, &position, NULL, &hint), NONET_OK);
    const nonet_mistake expected[] = {{wrong, NONET_MISTAKE_ENTRY}, {lost, NONET_MISTAKE_MARKS}};
    assert_int_equal(hint->mistake_count, 2);
    assert_memory_equal(hint->mistakes, expected, sizeof expected);
    assert_int_equal(hint->step_count, 0);
    assert_non_null(strstr(hint->text, nonet_cell_name(lost)));

    position.entries.cells[wrong] = position.eliminated.cells[lost] = 0;
    assert_int_equal(nonet_list_mistakes(*state, &position, NULL, &hint), NONET_OK);
    assert_int_equal(hint->mistake_count + hint->step_count, 0);
    assert_string_equal(hint->text, "");
}

static void a_hint_builds_on_the_pencil_marks(void **state) {
    nonet_grid grid;
    nonet_candidates limits;
    nonet_grid solution;
    position_for(85, &grid, &limits);
    nonet_solve_candidates(&limits, &solution);
    int cell = first_empty(&grid, 40);
    nonet_position position = limited_position(&grid, &limits);
    position.eliminated.cells[cell] = NONET_ALL_DIGITS ^ 1u << (solution.cells[cell] - 1);
    const nonet_hint *hint = NULL;
    assert_int_equal(nonet_find_hint_at(*state, &position, NULL, &hint), NONET_OK);
    assert_int_equal(hint->step_count, 1);
    assert_int_equal(hint->steps[0]->family, NONET_FAMILY_SINGLE);
    assert_sound(hint->steps[0], &solution);
}

static void mistakes_are_found_even_when_asked_to_stop(void **state) {
    uint64_t seed = 4;
    nonet_grid solution;
    nonet_position position = {.givens = quick_puzzle(&seed, &solution)};
    int emptied = first_empty(&position.givens, 0);
    int given = NONET_CELLS - 1;
    position.givens.cells[given] = solution.cells[given];
    position.entries.cells[given] = solution.cells[given] % 9 + 1;
    position.eliminated.cells[emptied] = NONET_ALL_DIGITS;
    int polls_left = 0;
    nonet_stop stop = stop_after(&polls_left);
    nonet_logic_options options = {.size = sizeof options, .stop = &stop};
    const nonet_hint *hint = NULL;
    assert_int_equal(nonet_find_hint_at(*state, &position, &options, &hint), NONET_OK);
    const nonet_mistake expected[] = {{emptied, NONET_MISTAKE_MARKS}, {given, NONET_MISTAKE_ENTRY}};
    assert_int_equal(hint->mistake_count, 2);
    assert_memory_equal(hint->mistakes, expected, sizeof expected);

    position.excluded.cells[emptied] = NONET_ALL_DIGITS;
    assert_int_equal(nonet_list_mistakes(*state, &position, NULL, &hint), NONET_UNSOLVABLE);
    options.size = sizeof options.size;
    assert_int_equal(nonet_find_hint_at(*state, &position, &options, &hint), NONET_INVALID);
    assert_int_equal(nonet_find_hint_at(*state, NULL, NULL, &hint), NONET_INVALID);
}

static void an_improper_puzzle_gets_no_hint(void **state) {
    const nonet_hint *hint = NULL;
    assert_int_equal(nonet_find_hint_at(*state, &(nonet_position){0}, NULL, &hint), NONET_MULTIPLE);
    assert_int_equal(
        nonet_list_mistakes(*state, &(nonet_position){.givens = {{5, 5}}}, NULL, &hint),
        NONET_UNSOLVABLE);
    assert_int_equal(nonet_list_mistakes(*state, NULL, NULL, &hint), NONET_INVALID);
    assert_null(hint);
}

static const nonet_step bare_step = {.technique = "X-cycle", .look = "", .text = ""};

static void assert_holds(nonet_buffer *json, const char *part) {
    *(char *)nonet_buffer_extend(json, 1) = '\0';
    if (!strstr(json->bytes, part)) {
        fail_msg("%s is not in %s", part, json->bytes);
    }
    nonet_buffer_free(json);
}

static void json_has_room_for_the_largest_grid(void **state) {
    (void)state;
    static const uint8_t digits[NONET_MAX_CELLS] = {25, 10};
    static const uint32_t candidates[NONET_MAX_CELLS] = {[624] = 1u << 24 | 1};
    static const char *const unit_names[300] = {[299] = "window 2"};
    nonet_step step = bare_step;
    step.id = "hidden-single";
    step.general = &(nonet_general_position){25, digits, candidates, unit_names};
    step.placements = &(nonet_cell_digit){624, 25};
    step.placement_count = 1;
    step.targets = (nonet_targets){(uint16_t[]){290}, 1, (uint16_t[]){299}, 1, 1u << 24};
    const char *const parts[] = {
        "\"placements\":[{\"cell\":\"r25c25\",\"digit\":25}]", "\"grid\":\"PA...", "\"\",\"1P\"]",
        "{\"cells\":[\"r12c16\"],\"units\":[\"window 2\"],\"digits\":[25]}"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        nonet_buffer json = {0};
        assert_int_equal(nonet_json_step(&json, &step), NONET_OK);
        assert_holds(&json, parts[i]);
    }
}

static void json_has_targets_and_links_between_groups(void **state) {
    (void)state;
    const uint16_t cells[] = {0, 1, 2};
    nonet_group_link link = {.from = {.cells = cells + 2, .cell_count = 1, .digit = 5},
                             .to = {.cells = cells,
                                    .cell_count = 2,
                                    .digit = 4,
                                    .als_cells = cells,
                                    .als_cell_count = 3,
                                    .als_digits = 0x1B},
                             .to_on = true};
    nonet_step step = bare_step;
    step.id = "als-aic";
    step.targets = (nonet_targets){cells, 1, cells + 1, 2, 0x110};
    step.group_links = &link;
    step.group_link_count = 1;
    nonet_buffer json = {0};
    assert_int_equal(nonet_json_step(&json, &step), NONET_OK);
    assert_holds(
        &json,
        "\"links\":[{\"from\":{\"cell\":\"r1c3\",\"digit\":5,\"on\":false},"
        "\"to\":{\"cell\":\"r1c1\",\"digit\":4,\"on\":true,\"cells\":[\"r1c1\",\"r1c2\"],"
        "\"als\":{\"cells\":[\"r1c1\",\"r1c2\",\"r1c3\"],\"digits\":[1,2,4,5]}},\"branch\":0}]");
    assert_int_equal(nonet_json_step(&json, &step), NONET_OK);
    assert_holds(&json, "\"id\":\"als-aic\",\"targets\":{\"cells\":[\"r1c1\"],"
                        "\"units\":[\"row 2\",\"row 3\"],\"digits\":[5,9]}}");

    link.to.cell_count = 0;
    assert_int_equal(nonet_json_step(&json, &step), NONET_INVALID);
    nonet_buffer_free(&json);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_alone_solve_a_puzzle_and_leave_out_idle_steps),
        cmocka_unit_test(mistakes_come_first),
        cmocka_unit_test(a_hint_builds_on_the_pencil_marks),
        cmocka_unit_test(an_improper_puzzle_gets_no_hint),
        cmocka_unit_test(mistakes_are_found_even_when_asked_to_stop),
        cmocka_unit_test(json_has_room_for_the_largest_grid),
        cmocka_unit_test(json_has_targets_and_links_between_groups),
    };
    return cmocka_run_group_tests(tests, open_logic, close_logic);
}
