/* The teacher's chains: each kind with its near miss, and every chain of many played positions. */
#include "logic/aic/aic.h"
#include "logic/calls/workspace.h"
#include "support/drawn.h"
#include "support/links.h"
#include "support/positions.h"

/* The setup is as for draw_board. The near miss replaces its last word. */
static const struct {
    const char *id, *name, *setup, *near_miss, *result;
} cases[] = {
    {"x-chain", "X-chain", "5r1=14 5r5=47 5r9=27", "5r9=278", "r7c1-5"},
    {"x-chain", "X-cycle", "5r1=14 5r5=47 5r9=17", "5r9=178", "r2c4-5"},
    {"xy-chain", "XY-chain", "r1c1=12 r1c5=23 r5c5=34 r5c9=14", "r5c9=45", "r1c9-1"},
    {"xy-chain", "XY-loop", "r1c1=12 r1c5=23 r5c5=34 r5c1=14", "r5c1=45", "r1c2-2"},
    {"aic", "Alternating chain", "1r1=15 2c5=15 r5c1=23 r1c1=13", "r1c1=134", "r1c1=1"},
    {"aic", "Alternating chain", "1r1=15 2c5=15 r5c9=12", "r5c9=123", "r5c1-1"},
    {"aic", "Alternating loop", "r1c1=12 1c5=15 2r5=15", "2r5=29", "r5c5-7"},
    {"grouped-aic", "Grouped X-chain", "5r1=127 5r5=37", "5r5=378", "r2c3-5"},
    {"grouped-aic", "Grouped chain", "1r1=127 r5c7=12 r5c3=12", "r5c3=123", "r2c3-1"},
    {"als-chain", "ALS chain", "r1c1=12 r1c5=23 r5c5=34 r5c9=145 r4c9=15", "r4c9=16", "r1c9-1"},
    {"als-aic", "Alternating chain with ALS", "1r1=15 r5c5=123 r5c6=23 r5c2=12", "r5c2=124",
     "r2c2-1"},
    {"death-blossom", "Death blossom", "r5c5=123 r5c1=19 r5c2=29 r4c4=38 r4c6=89", "r4c6=78",
     "r4c1-9"},
};

typedef struct {
    step_builder *builder;
    const logic_board *board;
    const nonet_grid *solution; /* or NULL */
    const char *name, *result;  /* of the step that is sought, if any */
    bool found;
    int counts[TECHNIQUES];
} chain_check;

static bool lists(const nonet_cell_digit *items, size_t count, const char *result) {
    bool found = false;
    for (size_t i = 0; i < count; i++) {
        found |= strncmp(nonet_cell_name(items[i].cell), result, 4) == 0 &&
                 items[i].digit == result[5] - '0';
    }
    return found;
}

static bool check_step(void *context, const found_step *found) {
    chain_check *check = context;
    assert_true(nonet_build_step(check->builder, found, check->board));
    const nonet_step *step = &check->builder->step;
    (is_alternating(step) ? assert_chain_holds : assert_net_holds)(step);
    assert_targets_match_look(step);
    for (size_t i = 0; check->solution && i < step->elimination_count; i++) {
        nonet_cell_digit gone = step->eliminations[i];
        assert_int_not_equal(check->solution->cells[gone.cell], gone.digit);
    }
    if (check->solution && step->placement_count) {
        assert_int_equal(check->solution->cells[step->placements->cell], step->placements->digit);
    }
    if (check->result && (!check->name || strcmp(check->name, step->technique) == 0)) {
        check->found |= check->result[4] == '='
                            ? lists(step->placements, step->placement_count, check->result)
                            : lists(step->eliminations, step->elimination_count, check->result);
    }
    check->counts[id_of_technique(found->technique)]++;
    return true;
}

static step_search *search_of(nonet_logic *logic) {
    nonet_logic_begin(logic, NULL, true);
    logic->teacher.search.board = &logic->path.board;
    logic->teacher.search.control = &logic->path.control;
    return &logic->teacher.search;
}

static void each_kind_is_found_and_its_near_miss_is_not(void **state) {
    nonet_logic *logic = *state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        for (int is_miss = 0; is_miss < 2; is_miss++) {
            draw_board(&logic->path.board, cases[i].setup, is_miss ? cases[i].near_miss : NULL);
            chain_check check = {.builder = nonet_builder_at(&logic->builders, 0),
                                 .board = &logic->path.board,
                                 .name = is_miss ? NULL : cases[i].name,
                                 .result = cases[i].result};
            technique_id id = id_of_technique(nonet_technique_with_id(cases[i].id));
            assert_true(nonet_list_steps(search_of(logic), id, check_step, &check));
            if (check.found == is_miss) {
                fail_msg("%s: %s", cases[i].name, is_miss ? cases[i].near_miss : cases[i].setup);
            }
        }
    }
}

/* Until the basics run out. */
static bool play_to_hard_position(nonet_logic *logic, uint64_t *seed, nonet_grid *solution) {
    nonet_grid puzzle = quick_puzzle(seed, solution);
    nonet_board_load(&logic->path.board, &puzzle, NULL);
    nonet_look_ahead(search_of(logic), &logic->path.board, BASIC);
    return logic->path.board.empty_cells > 0;
}

static void every_chain_holds_link_by_link(void **state) {
    nonet_logic *logic = *state;
    uint64_t seed = 13;
    static const nonet_grid unknown;
    nonet_grid solution;
    chain_check check = {.builder = nonet_builder_at(&logic->builders, 0),
                         .board = &logic->path.board,
                         .solution = &solution};
    for (int positions = 0; positions < 60;) {
        if (!play_to_hard_position(logic, &seed, &solution)) {
            continue;
        }
        positions++;
        step_search *search = search_of(logic);
        for (int id = ID_X_CHAIN; id <= ID_DEATH_BLOSSOM; id++) {
            assert_true(nonet_list_steps(search, id, check_step, &check));
        }
        /* With no solution to go by, these try the true candidates too. */
        chain_request request = {&unknown, .largest_set = 3, .branches = true};
        nonet_list_any_chains(search, &request, check_step, &check);
        nonet_list_nets(search, request.solution, check_step, &check);
    }
    for (int id = ID_X_CHAIN; id <= ID_DEATH_BLOSSOM; id++) {
        assert_true(check.counts[id] > 0);
    }
    assert_true(check.counts[ID_CELL_FORCING_CHAIN] && check.counts[ID_UNIT_FORCING_CHAIN] &&
                check.counts[ID_DYNAMIC_FORCING_CHAIN]);
}

static bool word_first(void *context, const found_step *found) {
    chain_check *check = context;
    return check_step(context, found) && !check->found;
}

static void a_chain_reads_conclusion_first_and_ends_in_notation(void **state) {
    nonet_logic *logic = *state;
    draw_board(&logic->path.board, "r1c1=12 r1c5=23 r5c5=34 r5c9=14", NULL);
    chain_check check = {.builder = nonet_builder_at(&logic->builders, 0),
                         .board = &logic->path.board,
                         .result = "r1c9-1"};
    nonet_list_steps(search_of(logic), ID_XY_CHAIN, word_first, &check);
    assert_string_equal(check.builder->step.text,
                        "r1c9 and r5c1 cannot be 1. Either r5c9 is 1 or r1c1 is 1, and both rule "
                        "that out:\n"
                        "If r5c9 is not 1, it is 4.\n"
                        "Then r5c5 is not 4, so it is 3.\n"
                        "Then r1c5 is not 3, so it is 2.\n"
                        "Then r1c1 is not 2, so it is 1.\n"
                        "(1=4)r5c9 - (4=3)r5c5 - (3=2)r1c5 - (2=1)r1c1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_is_found_and_its_near_miss_is_not),
        cmocka_unit_test(every_chain_holds_link_by_link),
        cmocka_unit_test(a_chain_reads_conclusion_first_and_ends_in_notation),
    };
    return cmocka_run_group_tests(tests, open_logic, close_logic);
}
