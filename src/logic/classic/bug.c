/* The bivalue universal grave: a position where every cell has two candidates, and every digit two
 * places in each unit, has no solution or several. So one of the candidates beyond it is true. */
#include "logic/techniques/choices.h"
#include "logic/techniques/techniques.h"

typedef struct bug_pattern {
    cell_set cells;         /* those with extra candidates */
    uint16_t extras[CELLS]; /* [cell] */
    unsigned all_extras;
    int first; /* the cell that the scale comes upon first */

    /* Type 3 has a subset of `digits` with `support` in `unit`. In type 4, the two cells are that
     * unit's places for `digits`. */
    cell_set support;
    unsigned digits;
    int unit;
} bug_pattern;

static void describe(step_builder *builder, const found_step *step) {
    bug_pattern bug;
    load_pattern(step, &bug, sizeof bug);
    step_text *text = &builder->text;
    nonet_say(&builder->look, "Look for a BUG on %D: nearly every empty cell has two candidates.",
              bug.all_extras);
    nonet_set_targets(builder, (cell_set){0}, 0, bug.all_extras);
    nonet_write_reason(builder, "Without ");
    int count = cell_count(bug.cells);
    cell_set left = bug.cells;
    for (int i = 0; i < count; i++) {
        int cell = take_cell(&left);
        nonet_say(text, "%sthe %D in %c", separator(i, count, " and "), bug.extras[cell], cell);
        nonet_show_cells(builder, just(cell), bug.extras[cell], NONET_ROLE_PATTERN);
    }
    nonet_say(text, ", every empty cell would have two candidates, and each candidate two places "
                    "in its row, column and box. Such a grid never has just one solution, so ");
    nonet_need_gone(builder, nonet_board_cells_with(builder->board, 1, 9), ALL_DIGITS);
    if (step->variant == TYPE_1) {
        nonet_say(text, "%C is %|D.", &bug.cells, bug.all_extras);
        return;
    }
    if (step->variant == TYPE_2) {
        nonet_say(text, "%|C is %D, and no cell that sees %s can be.", &bug.cells, bug.all_extras,
                  count == 2 ? "both" : "them all");
        return;
    }
    nonet_say(text, "one of those candidates is true.");
    nonet_show_units(builder, 1u << bug.unit, NONET_ROLE_SUPPORT);
    if (step->variant == TYPE_3) {
        nonet_say(text, " Its cell, with %C, uses up %D in %u.", &bug.support, bug.digits,
                  bug.unit);
        nonet_show_cells(builder, bug.support, ALL_DIGITS, NONET_ROLE_SUPPORT);
    } else {
        nonet_say(text, " The other cell then takes the %D of %u.", bug.digits, bug.unit);
        nonet_show_cells(builder, bug.cells, bug.digits, NONET_ROLE_SUPPORT);
    }
}

static bool is_grave_without(const logic_board *board, const uint16_t extras[CELLS]) {
    logic_board rest = *board;
    for (int cell = 0; cell < CELLS; cell++) {
        for (unsigned digits = extras[cell]; digits;) {
            board_remove(&rest, cell, take_first(&digits));
        }
        if (!board->grid.cells[cell] && member_count(rest.candidates[cell]) != 2) {
            return false;
        }
    }
    for (int digit = 0; digit < 9; digit++) {
        for (int unit = 0; unit < UNITS; unit++) {
            if (member_count(rest.spots[digit][unit]) & ~2) {
                return false;
            }
        }
    }
    return true;
}

/* Finds the candidates without which the board would be a grave, and the first cell that has any.
 * Returns NONE if there is no such grave. */
static int find_extras(const logic_board *board, cell_set crowded, uint16_t extras[CELLS]) {
    memset(extras, 0, CELLS * sizeof *extras);
    int first = NONE;
    for (int i = 0; i < UNITS; i++) {
        int unit = (FIRST_BOX + i) % UNITS;
        for (int digit = 0; digit < 9; digit++) {
            unsigned spots = board->spots[digit][unit];
            if (!(member_count(spots) & ~2)) {
                continue;
            }
            cell_set suspects = nonet_cells_at(unit, spots) & crowded;
            if (!any_cell(suspects)) {
                return NONE;
            }
            if (!several_cells(suspects)) {
                extras[first_cell(suspects)] |= 1u << digit;
                first = first == NONE ? first_cell(suspects) : first;
            }
        }
    }
    return is_grave_without(board, extras) ? first : NONE;
}

static bool find_grave(const logic_board *board, bug_pattern *bug) {
    bug->cells = nonet_board_cells_with(board, 3, 9);
    if (!any_cell(bug->cells) || !any_cell(nonet_common_peers(bug->cells))) {
        return false;
    }
    bug->first = find_extras(board, bug->cells, bug->extras);
    bug->all_extras = 0;
    for (cell_set left = bug->cells; any_cell(left);) {
        bug->all_extras |= bug->extras[take_cell(&left)];
    }
    return bug->first != NONE;
}

static bool try_type_4(const logic_board *board, bug_pattern *bug, found_step *found) {
    cell_set cells = bug->cells;
    int first = take_cell(&cells);
    int second = take_cell(&cells);
    uint32_t units = common_units(board, bug->cells);
    unsigned shared = board->candidates[first] & board->candidates[second] & ~bug->all_extras;
    if (any_cell(cells) || !units || member_count(shared) != 1) {
        return false;
    }
    found->variant = TYPE_4;
    bug->digits = shared;
    bug->unit = first_in_scan(units);
    remove_from(board, just(first), ~(shared | bug->extras[first]), found);
    remove_from(board, just(second), ~(shared | bug->extras[second]), found);
    return true;
}

/* The cells with extras act as one cell of a naked subset in `unit`. */
static bool try_type_3(const logic_board *board, bug_pattern *bug, int unit, found_step *found) {
    cell_set rest = nonet_cells_at(unit, board->vacant[unit]) & ~bug->cells;
    uint16_t others[PEERS];
    int other_count = nonet_list_peers(bug->first, rest, others);
    uint16_t sets[9] = {0};
    for (int i = 0; i < other_count; i++) {
        sets[i] = board->candidates[others[i]];
    }
    for (int size = 2; size <= 6; size++) {
        subset_choice subsets[MAX_SUBSETS];
        int count = nonet_list_subsets(sets, (1u << other_count) - 1, size - 1, 0, size, subsets);
        for (const subset_choice *subset = subsets; subset < subsets + count; subset++) {
            if ((bug->all_extras & ~subset->covered) ||
                !(covered_by_others(sets, subset->members) & subset->covered)) {
                continue;
            }
            bug->support = (cell_set){0};
            for (unsigned members = subset->members; members;) {
                bug->support |= just(others[take_first(&members)]);
            }
            found->variant = TYPE_3;
            found->rating += size - 1;
            bug->digits = subset->covered;
            bug->unit = unit;
            remove_from(board, rest & ~bug->support, subset->covered, found);
            return true;
        }
    }
    return false;
}

/* The ways to use a grave, in the order of the scale. Type 3 is tried in each kind of unit. */
enum { BY_EXTRA_DIGIT, BY_SHARED_DIGIT, BY_SUBSET, WAYS = BY_SUBSET + UNIT_KINDS };

static bool try_way(const logic_board *board, bug_pattern *bug, int way, found_step *found) {
    if (!several_cells(bug->cells)) {
        found->variant = TYPE_1;
        remove_from(board, bug->cells, ~bug->all_extras, found);
        return way == BY_EXTRA_DIGIT;
    }
    bool has_one_digit = member_count(bug->all_extras) == 1;
    found->rating++;
    if (way == BY_EXTRA_DIGIT) {
        found->variant = TYPE_2;
        remove_from(board, nonet_common_peers(bug->cells), bug->all_extras, found);
        return has_one_digit && found->removal_count > 0;
    }
    if (way == BY_SHARED_DIGIT) {
        return try_type_4(board, bug, found);
    }
    int unit = unit_of(bug->first, way - BY_SUBSET);
    return !has_one_digit && common_units(board, bug->cells) >> unit & 1 &&
           try_type_3(board, bug, unit, found);
}

bool nonet_find_bug(const finder_input *input, found_step *found) {
    bug_pattern bug;
    if (!find_grave(input->board, &bug)) {
        return false;
    }
    int rating = found->rating;
    for (int way = 0; way < WAYS; way++) {
        found->rating = rating;
        found->removal_count = 0;
        if (try_way(input->board, &bug, way, found)) {
            store_pattern(found, describe, &bug, sizeof bug);
            return true;
        }
    }
    return false;
}

void nonet_list_bugs(step_search *search) {
    static const char *const names[] = {"BUG type 1", "BUG type 2", "BUG type 3", "BUG type 4"};
    bug_pattern bug;
    if (!find_grave(search->board, &bug)) {
        return;
    }
    for (int way = 0; way < WAYS; way++) {
        found_step *step = begin_step(search, 2 + cell_count(bug.cells));
        if (try_way(search->board, &bug, way, step)) {
            step->name = names[step->variant];
            store_pattern(step, describe, &bug, sizeof bug);
            nonet_hold_step(search);
        }
    }
}
