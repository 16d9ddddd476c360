#include "support/positions.h"

#include "grid/grid.h"

#include <string.h>

int open_logic(void **state) {
    *state = nonet_logic_create();
    return *state == NULL;
}

int close_logic(void **state) {
    nonet_logic_free(*state);
    return 0;
}

void read_position(const char *words, nonet_grid *grid, nonet_candidates *marks) {
    for (int cell = 0; cell < CELLS; cell++) {
        words += strspn(words, " ");
        grid->cells[cell] = words[1] > ' ' ? 0 : words[0] - '0';
        for (marks->cells[cell] = 0; *words > ' '; words++) {
            marks->cells[cell] |= digit_bit(*words - '0');
        }
    }
}

void position_for(int row_rating, nonet_grid *grid, nonet_candidates *marks) {
    const played_case *one = played_cases;
    while (one->name && one->row_rating != row_rating) {
        one++;
    }
    assert_non_null(one->name);
    read_position(one->position, grid, marks);
}

nonet_grid quick_puzzle(uint64_t *seed, nonet_grid *solution) {
    *solution = random_solution(seed);
    nonet_grid puzzle = *solution;
    int first = random_below(seed, CELLS);
    int stride = 3 * random_below(seed, CELLS / 3) + 1;
    for (int i = 0; i < CELLS; i++) {
        int cell = (first + i * stride) % CELLS;
        puzzle.cells[cell] = 0;
        if (nonet_solve(&puzzle, NULL) != NONET_UNIQUE) {
            puzzle.cells[cell] = solution->cells[cell];
        }
    }
    return puzzle;
}

static bool is_single(const nonet_candidates *left, nonet_cell_digit candidate) {
    const int units[] = {row_of(candidate.cell), FIRST_COLUMN + column_of(candidate.cell),
                         FIRST_BOX + box_of(candidate.cell)};
    bool single = left->cells[candidate.cell] == digit_bit(candidate.digit);
    for (int i = 0; i < 3; i++) {
        int places = 0;
        for (int position = 0; position < 9; position++) {
            places +=
                (left->cells[unit_cell(units[i], position)] & digit_bit(candidate.digit)) != 0;
        }
        single |= places == 1;
    }
    return single;
}

static bool has(const nonet_step *step, nonet_cell_digit candidate) {
    return step->candidates.cells[candidate.cell] & digit_bit(candidate.digit);
}

static bool same_end(const nonet_link *a, const nonet_link *b) {
    return a->branch == b->branch && a->to_on == b->to_on && a->to.cell == b->to.cell &&
           a->to.digit == b->to.digit;
}

/* A link starts from an assumption or from the end of an earlier link. */
static bool is_grounded(const nonet_step *step, const nonet_link *link) {
    for (const nonet_link *earlier = step->links; earlier < link; earlier++) {
        if (earlier->to_on == link->from_on &&
            !memcmp(&earlier->to, &link->from, sizeof link->from)) {
            return true;
        }
    }
    for (const nonet_pattern_cell *cell = step->cells; cell < step->cells + step->cell_count;
         cell++) {
        if (cell->role == NONET_ROLE_ASSUMPTION && cell->cell == link->from.cell &&
            cell->digit == link->from.digit) {
            return true;
        }
    }
    return false;
}

static void assert_links_hold(const nonet_step *step) {
    const nonet_link *end = step->links + step->link_count;
    nonet_candidates left = step->candidates;
    for (const nonet_link *link = step->links; link < end; link++) {
        assert_true(has(step, link->from) && has(step, link->to) && is_grounded(step, link));
        if (link->from_on) {
            assert_false(link->to_on);
            assert_true(link->from.digit == link->to.digit
                            ? are_peers(link->from.cell, link->to.cell)
                            : link->from.cell == link->to.cell);
        }
        left.cells[link->from.cell] &= link->from_on ? ALL_DIGITS : ~digit_bit(link->from.digit);
        if (link + 1 == end || !same_end(link, link + 1)) {
            assert_true(!link->to_on || is_single(&left, link->to));
            left = step->candidates;
        }
    }
}

/* The candidates of an intersection, a subset or a fish are all that its base has: the places of
 * its digits in its units, or for a naked subset the digits of its cells. */
static void assert_base_is_whole(const nonet_step *step) {
    nonet_candidates rest = step->candidates;
    unsigned digits = 0;
    unsigned rest_of_cells = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (const nonet_pattern_cell *cell = step->cells; cell < step->cells + step->cell_count;
             cell++) {
            if (cell->role == NONET_ROLE_PATTERN) {
                rest.cells[cell->cell] &= ~digit_bit(cell->digit);
                digits |= digit_bit(cell->digit);
                rest_of_cells |= pass ? rest.cells[cell->cell] : 0;
            }
        }
    }
    unsigned rest_of_units = 0;
    for (const nonet_pattern_unit *unit = step->units; unit < step->units + step->unit_count;
         unit++) {
        for (int position = 0; unit->role == NONET_ROLE_PATTERN && position < 9; position++) {
            rest_of_units |= rest.cells[unit_cell(unit->unit, position)] & digits;
        }
    }
    assert_int_equal(strncmp(step->technique, "Naked", 5) ? rest_of_units : rest_of_cells, 0);
}

static nonet_targets read_look(const char *look, uint16_t *cells, uint16_t *units) {
    static const char *const kinds[] = {" row", " column", " box"};
    nonet_targets named = {.cells = cells, .units = units};
    int kind = -1;
    for (const char *at = look; *at; at++) {
        for (int i = 0; i < 3; i++) {
            kind = strncmp(at, kinds[i], strlen(kinds[i])) ? kind : i;
        }
        if (*at < '1' || *at > '9') {
            continue;
        }
        if (at[-1] == 'r') {
            cells[named.cell_count++] = (at[0] - '1') * 9 + at[2] - '1';
            at += 2;
        } else if (kind >= 0) {
            units[named.unit_count++] = 9 * kind + *at - '1';
        } else {
            named.digits |= digit_bit(*at - '0');
        }
    }
    return named;
}

void assert_targets_match_look(const nonet_step *step) {
    uint16_t cells[CELLS];
    uint16_t units[UNITS];
    nonet_targets named = read_look(step->look, cells, units);
    assert_int_equal(step->targets.cell_count, named.cell_count);
    assert_int_equal(step->targets.unit_count, named.unit_count);
    assert_memory_equal(step->targets.cells, cells, named.cell_count * sizeof *cells);
    assert_memory_equal(step->targets.units, units, named.unit_count * sizeof *units);
    assert_int_equal(step->targets.digits, named.digits);
}

void assert_sound(const nonet_step *step, const nonet_grid *solution) {
    assert_true(step->placement_count + step->elimination_count > 0);
    assert_true(*step->look && *step->text && *step->id);
    assert_targets_match_look(step);
    for (size_t i = 0; i < step->placement_count; i++) {
        assert_true(has(step, step->placements[i]));
        assert_int_equal(step->placements[i].digit, solution->cells[step->placements[i].cell]);
    }
    for (size_t i = 0; i < step->elimination_count; i++) {
        assert_true(has(step, step->eliminations[i]));
        assert_int_not_equal(step->eliminations[i].digit,
                             solution->cells[step->eliminations[i].cell]);
    }
    if (step->family == NONET_FAMILY_SINGLE) {
        assert_true(is_single(&step->candidates, step->placements[0]));
    } else if (step->family <= NONET_FAMILY_FISH) {
        assert_base_is_whole(step);
    } else if (step->family >= NONET_FAMILY_CHAIN) {
        assert_true(step->link_count > 0);
        assert_links_hold(step);
    }
}
