/* Hints for other sizes and rules: every step is sound, and follows from what it shows. */
#include "logic/general.h"
#include "logic/steps/technique.h"
#include "rules/symbols.h"
#include "rules/units.h"
#include "solve/general/general.h"
#include "support/variants.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct fixture {
    general_logic *logic;
    general_solver *solver;
    nonet_sudoku puzzle, cited;
    unit_map map;
    uint8_t solution[MAX_CELLS];
    int counts[TECHNIQUES];
} fixture;

static int open_fixture(void **state) {
    fixture *self = *state = calloc(1, sizeof *self);
    self->logic = nonet_general_logic_create();
    self->solver = nonet_general_create();
    return 0;
}

static int close_fixture(void **state) {
    fixture *self = *state;
    nonet_general_logic_free(self->logic);
    nonet_general_free(self->solver);
    nonet_release_sudoku(&self->puzzle);
    nonet_release_sudoku(&self->cited);
    release_unit_map(&self->map);
    free(self);
    return 0;
}

/* Rules of up to three types, and then givens until there is one solution. */
static void make_puzzle(fixture *self, uint64_t *seed, int number) {
    int size = number % 16 == 0 ? 9 : number % 5 == 0 ? 4 : 6;
    random_plain_puzzle(seed, size, number % 3 == 0, size * size, &self->puzzle, self->solution);
    memset(self->puzzle.givens, 0, MAX_CELLS);
    rule_type types[] = {number % RULE_TYPES, number % 2 ? RULE_CAGE : number / 7 % RULE_TYPES,
                         number / 11 % RULE_TYPES};
    for (int i = 0; i < size + number % 9; i++) {
        if (types[i % 3] != RULE_REGION) {
            add_random_rule(seed, types[i % 3], self->solution, &self->puzzle);
        }
    }
    assert_int_equal(nonet_general_load(self->solver, &self->puzzle, NULL), NONET_OK);
    uint8_t first[MAX_CELLS];
    uint8_t second[MAX_CELLS];
    while (nonet_general_solve(self->solver, NULL, NULL, first, second) == NONET_MULTIPLE) {
        int cell = (number * 7 + first[size] * 11) % (size * size);
        while (first[cell] == second[cell]) {
            cell = (cell + 1) % (size * size);
        }
        self->puzzle.givens[cell] = self->solution[cell];
    }
    assert_true(nonet_map_units(&self->map, &self->puzzle));
}

static void assert_sound(const fixture *self, const nonet_step *step) {
    assert_true(step->placement_count + step->elimination_count > 0);
    for (size_t i = 0; i < step->elimination_count; i++) {
        nonet_cell_digit gone = step->eliminations[i];
        assert_true(step->general->candidates[gone.cell] & digit_bit(gone.digit));
        if (self->solution[gone.cell] == gone.digit) {
            fail_msg("unsound: %s", step->text);
        }
    }
    if (step->placement_count) {
        assert_int_equal(self->solution[step->placements->cell], step->placements->digit);
    }
}

static bool cites(const nonet_step *step, size_t index) {
    bool found = false;
    for (size_t i = 0; i < step->rule_count; i++) {
        found |= step->rules[i] == index;
    }
    return found;
}

/* Of the rules that the step does not name, only their units and peers are left. */
static void keep_cited_rules(fixture *self, const nonet_step *step, bool *is_shown) {
    const nonet_sudoku *puzzle = &self->puzzle;
    nonet_clear_sudoku(&self->cited, puzzle->size, puzzle->box_height, puzzle->box_width);
    bool needs_marks = false;
    for (size_t i = 0; i < step->rule_count; i++) {
        needs_marks |= rule_at(puzzle, step->rules[i])->type == RULE_NEGATIVE;
    }
    for (size_t index = 0; index < rule_count(puzzle); index++) {
        rule kept = *rule_at(puzzle, index);
        const uint16_t *cells = cells_of_rule(puzzle, rule_at(puzzle, index));
        bool is_mark = kept.type >= RULE_WHITE_DOT && kept.type <= RULE_V;
        if (!cites(step, index) && kept.type > RULE_ANTI_KING && !(is_mark && needs_marks)) {
            if (!nonet_rule_facts(kept.type)->no_repeats) {
                continue;
            }
            kept = (rule){.type = RULE_CAGE, .cell_count = kept.cell_count, .number = NO_NUMBER};
        }
        assert_int_equal(nonet_add_rule(&self->cited, kept, cells, NULL), NONET_OK);
        for (int i = 0;
             cites(step, index) && step->family != NONET_FAMILY_RULE && i < kept.cell_count; i++) {
            is_shown[cells[i]] = true;
        }
    }
}

/* The solver must reach the result from the named rules, and the candidates of the cells that are
 * drawn. Chains and suppositions do not draw each unit that they pass, and get the whole board. */
static void assert_follows(fixture *self, const nonet_step *step) {
    bool is_shown[MAX_CELLS] = {0};
    keep_cited_rules(self, step, is_shown);
    for (size_t i = 0; i < step->cell_count; i++) {
        is_shown[step->cells[i].cell] = true;
    }
    for (size_t i = 0; i < step->unit_count; i++) {
        for (int offset = 0;
             step->units[i].role == NONET_ROLE_PATTERN && offset < self->puzzle.size; offset++) {
            is_shown[self->map.units[step->units[i].unit].cells[offset]] = true;
        }
    }
    bool takes_all = step->family == NONET_FAMILY_CHAIN || step->family == NONET_FAMILY_FORCING ||
                     strcmp(step->id, "w-wing") == 0 || strcmp(step->id, "peer-pointing") == 0;
    digit_set within[MAX_CELLS];
    for (int cell = 0; cell < self->puzzle.cell_count; cell++) {
        digit_set own = step->general->candidates[cell] | digit_bit(step->general->digits[cell]);
        within[cell] = is_shown[cell] || takes_all ? own : all_digits_of(&self->puzzle);
    }
    nonet_cell_digit result =
        step->placement_count ? *step->placements : step->eliminations[step->elimination_count / 2];
    within[result.cell] &=
        step->placement_count ? ~digit_bit(result.digit) : digit_bit(result.digit);
    assert_int_equal(nonet_general_load(self->solver, &self->cited, NULL), NONET_OK);
    if (nonet_general_find(self->solver, within, NULL, NULL, NULL) != NONET_UNSOLVABLE) {
        fail_msg("%s does not follow: %s", step->id, step->text);
    }
}

/* The ways that the words list include the true one, and a stated sum is the true sum. */
static void assert_words_hold(const fixture *self, const nonet_step *step) {
    char filling[3 * MAX_CELLS] = "";
    char combination[3 * MAX_SIZE] = "";
    unsigned digits = 0;
    int total = 0;
    for (size_t i = 0; i < step->cell_count; i++) {
        int cell = step->cells[i].cell;
        total += step->cells[i].digit ? 0 : self->solution[cell];
        if (!step->cells[i].digit && !step->general->digits[cell]) {
            digits |= digit_bit(self->solution[cell]);
        }
    }
    for (; digits; digits &= digits - 1) {
        sprintf(strchr(combination, 0), "+%c", symbol_of(lowest_digit(digits)));
    }
    const char *at = strstr(step->text, " Only ");
    assert_true(!at || strstr(at, combination + 1));
    at = strstr(step->text, " From their candidates");
    for (const char *name = at; name && name < strstr(at, " can only be"); name++) {
        if (name[0] == ' ' && name[1] == 'r') {
            int cell = (name[2] - '1') * self->puzzle.size + name[4] - '1';
            sprintf(strchr(filling, 0), "-%c", symbol_of(self->solution[cell]));
        }
    }
    assert_true(!at || strstr(at, filling + 1));
    at = strcmp(step->id, "rule-of-45") == 0 ? strstr(step->text, " So the ") : NULL;
    if (at) {
        for (at = strchr(at, '.'); at[-1] != ' ';) {
            at--;
        }
        assert_int_equal(strtol(at, NULL, 10), total);
    }
}

static void check_step(fixture *self, const nonet_step *step, bool with_reason) {
    assert_sound(self, step);
    assert_true(*step->look && *step->text);
    if (with_reason && strcmp(step->id, "search") != 0) {
        assert_follows(self, step);
        if (step->family == NONET_FAMILY_RULE) {
            assert_words_hold(self, step);
        }
        self->counts[id_of_technique(nonet_technique_with_id(step->id))]++;
    }
}

/* Each step shows the position that the steps before it leave. */
static void assert_leads_to(const fixture *self, const nonet_step *step, const nonet_step *next) {
    digit_set left[MAX_CELLS];
    memcpy(left, step->general->candidates, self->puzzle.cell_count * sizeof *left);
    for (size_t i = 0; i < step->elimination_count; i++) {
        left[step->eliminations[i].cell] &= ~digit_bit(step->eliminations[i].digit);
    }
    for (int cell = 0; step->placement_count && cell < self->puzzle.cell_count; cell++) {
        nonet_cell_digit placed = *step->placements;
        left[cell] &= cell == placed.cell
                          ? 0
                          : ~(is_peer(&self->map, placed.cell, cell) ? digit_bit(placed.digit) : 0);
    }
    assert_memory_equal(left, next->general->candidates, self->puzzle.cell_count * sizeof *left);
}

static int puzzle_count(void) {
    const char *asked = getenv("NONET_VARIANT_PUZZLES");
    return asked ? (int)strtol(asked, NULL, 10) : 2000;
}

static void thousands_of_paths_are_sound_and_give_their_reasons(void **state) {
    fixture *self = *state;
    uint64_t seed = 1;
    for (int number = 0; number < puzzle_count(); number++) {
        make_puzzle(self, &seed, number);
        assert_int_equal(nonet_general_begin(self->logic, &self->puzzle, self->solution), NONET_OK);
        nonet_explanation path;
        assert_int_equal(nonet_general_steps(self->logic, true, NULL, &path), NONET_OK);
        int filled = 0;
        for (size_t i = 0; i < path.step_count; i++) {
            const nonet_step *step = path.steps[i];
            int seen = self->counts[id_of_technique(nonet_technique_with_id(step->id))];
            check_step(self, step, seen < puzzle_count() / 4 || (number + i) % 16 == 0);
            if (i > 0) {
                assert_leads_to(self, path.steps[i - 1], step);
            }
            filled += (int)step->placement_count;
        }
        for (int cell = 0; cell < self->puzzle.cell_count; cell++) {
            filled += self->puzzle.givens[cell] != 0;
        }
        assert_int_equal(filled, self->puzzle.cell_count);
    }
    for (technique_id id = ID_CAGE_COMBINATION; id <= ID_SUPPOSITION; id++) {
        if (self->counts[id] == 0) {
            fail_msg("no path has %s", nonet_techniques[id].id);
        }
    }
}

static void every_listed_step_holds(void **state) {
    fixture *self = *state;
    memset(self->counts, 0, sizeof self->counts);
    uint64_t seed = 2;
    for (int number = 1; number < puzzle_count() / 16; number++) {
        make_puzzle(self, &seed, number);
        nonet_general_begin(self->logic, &self->puzzle, self->solution);
        nonet_explanation steps;
        for (int digits = 0; digits < number % 8; digits++) {
            nonet_general_steps(self->logic, false, NULL, &steps);
        }
        assert_int_equal(
            nonet_general_list(self->logic, &(nonet_steps_options){.most_each = 2}, &steps),
            NONET_OK);
        for (size_t i = 0; i < steps.step_count; i++) {
            check_step(self, steps.steps[i], true);
            assert_true(i == 0 || steps.steps[i - 1]->rating <= steps.steps[i]->rating);
        }
    }
    const technique_id shared[] = {ID_POINTING,   ID_NAKED_PAIR, ID_HIDDEN_TRIPLE, ID_X_WING,
                                   ID_SKYSCRAPER, ID_XY_WING,    ID_ALS_XZ,        ID_AIC};
    for (size_t i = 0; i < sizeof shared / sizeof *shared; i++) {
        assert_true(self->counts[shared[i]] > 0);
    }
}

static void a_level_is_the_lowest_that_finishes(void **state) {
    fixture *self = *state;
    uint64_t seed = 3;
    int seen[NONET_LEVELS] = {0};
    for (int number = 0; number < 300; number++) {
        make_puzzle(self, &seed, number);
        general_grade rated;
        nonet_general_begin(self->logic, &self->puzzle, self->solution);
        assert_int_equal(nonet_general_rate(self->logic, NONET_LEVEL_EXTREME, NULL, &rated),
                         NONET_OK);
        seen[rated.level]++;
        for (nonet_level most = NONET_LEVEL_EASY; most <= NONET_LEVEL_EXPERT; most++) {
            general_grade graded;
            assert_int_equal(nonet_grade(self->logic, &self->puzzle, most, NULL, &graded),
                             most < rated.level ? NONET_LIMIT : NONET_OK);
        }
    }
    for (int level = 0; level < NONET_LEVELS; level++) {
        assert_true(seen[level] > 0);
    }
}

static void no_level_finishes_an_improper_puzzle(void **state) {
    fixture *self = *state;
    general_grade graded;
    nonet_clear_sudoku(&self->puzzle, 4, 2, 2);
    assert_int_equal(nonet_grade(self->logic, &self->puzzle, NONET_LEVEL_EXTREME, NULL, &graded),
                     NONET_LIMIT);
    memcpy(self->puzzle.givens, (uint8_t[]){0, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1}, 16);
    assert_int_equal(nonet_grade(self->logic, &self->puzzle, NONET_LEVEL_EASY, NULL, &graded),
                     NONET_OK);
    add_rule_at(&self->puzzle, (rule){.type = RULE_EVEN, .number = NO_NUMBER}, "r1c1");
    assert_int_equal(nonet_grade(self->logic, &self->puzzle, NONET_LEVEL_EXPERT, NULL, &graded),
                     NONET_LIMIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thousands_of_paths_are_sound_and_give_their_reasons),
        cmocka_unit_test(every_listed_step_holds),
        cmocka_unit_test(a_level_is_the_lowest_that_finishes),
        cmocka_unit_test(no_level_finishes_an_improper_puzzle),
    };
    return cmocka_run_group_tests(tests, open_fixture, close_fixture);
}
