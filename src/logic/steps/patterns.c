/* The words and pictures for singles, intersections, subsets, fish, wings and exclusions. */
#include "logic/steps/draft.h"

static const char *number_word(int number) {
    static const char *const words[] = {"two", "three", "four"};
    return words[number - 2];
}

static cell_set filled_with(const logic_board *board, int digit) {
    cell_set cells = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        if (board->grid.cells[cell] == digit + 1) {
            cells |= just(cell);
        }
    }
    return cells;
}

/* Shows the placed digits that keep a digit out of the rest of a unit, as one would scan for it. */
static void show_crosshatch(step_draft *draft, int unit, int digit, cell_set except) {
    cell_set open = nonet_cells_at(unit, draft->board->vacant[unit]) & ~except;
    nonet_need_gone(draft, open, 1u << digit);
    for (cell_set placed = filled_with(draft->board, digit); any_cell(placed);) {
        int cell = take_cell(&placed);
        if (any_cell(open & peers_of(cell))) {
            nonet_show_cells(draft, just(cell), 1u << digit, NONET_ROLE_SUPPORT);
            open &= ~peers_of(cell);
        }
    }
}

void nonet_describe_last_cell(step_draft *draft, const found_step *deduction) {
    int unit = first_of(deduction->pattern.units);
    int cell = cell_of(deduction->placed);
    int digit = digit_of(deduction->placed);
    nonet_format(&draft->look, "Look at %u, which is nearly full.", unit);
    nonet_set_targets(draft, (cell_set){0}, 1u << unit, 0);
    nonet_format(&draft->text, "The last empty cell in %u is %c, and the missing digit is %i.",
                 unit, cell, digit);
    nonet_show_units(draft, 1u << unit, NONET_ROLE_PATTERN);
    nonet_show_cells(draft, just(cell), 1u << digit, NONET_ROLE_PATTERN);
}

void nonet_describe_hidden_single(step_draft *draft, const found_step *deduction) {
    int unit = first_of(deduction->pattern.units);
    int cell = cell_of(deduction->placed);
    int digit = digit_of(deduction->placed);
    nonet_format(&draft->look, "Look in %u for a digit that has only one place.", unit);
    nonet_set_targets(draft, (cell_set){0}, 1u << unit, 0);
    nonet_format(&draft->text, "In %u, only %c can hold %i.", unit, cell, digit);
    nonet_show_units(draft, 1u << unit, NONET_ROLE_PATTERN);
    nonet_show_cells(draft, just(cell), 1u << digit, NONET_ROLE_PATTERN);
    show_crosshatch(draft, unit, digit, just(cell));
}

void nonet_describe_naked_single(step_draft *draft, const found_step *deduction) {
    int cell = cell_of(deduction->placed);
    int digit = digit_of(deduction->placed);
    nonet_format(&draft->look, "Look in %u for a cell that only one digit fits.",
                 unit_of(cell, BOX));
    nonet_set_targets(draft, (cell_set){0}, 1u << unit_of(cell, BOX), 0);
    nonet_show_cells(draft, just(cell), 1u << digit, NONET_ROLE_PATTERN);
    nonet_need_gone(draft, just(cell), ALL_DIGITS);
    unsigned unseen = ALL_DIGITS & ~(1u << digit);
    for (unsigned digits = unseen; digits;) {
        int other = take_first(&digits);
        cell_set seen = filled_with(draft->board, other) & peers_of(cell);
        if (any_cell(seen)) {
            nonet_show_cells(draft, just(first_cell(seen)), 1u << other, NONET_ROLE_SUPPORT);
            unseen ^= 1u << other;
        }
    }
    nonet_format(&draft->text, "%c can only be %i: ", cell, digit);
    if (unseen) {
        nonet_format(&draft->text, "every other digit has been ruled out there.");
    } else {
        nonet_format(&draft->text, "its row, column and box hold all the other digits.");
    }
}

void nonet_describe_intersection(step_draft *draft, const found_step *deduction) {
    const step_pattern *pattern = &deduction->pattern;
    int unit = first_of(pattern->units);
    int cover = first_of(pattern->cover);
    int digit = first_of(pattern->digits);
    nonet_format(&draft->look, "Look at where %i can go in %u.", digit, unit);
    nonet_set_targets(draft, (cell_set){0}, pattern->units, pattern->digits);
    nonet_format(&draft->text, "In %u, %i can only go in %u, so it goes nowhere else in %u", unit,
                 digit, cover, cover);
    nonet_show_units(draft, pattern->units, NONET_ROLE_PATTERN);
    nonet_show_units(draft, pattern->cover, NONET_ROLE_SUPPORT);
    nonet_show_cells(draft, pattern->cells, pattern->digits, NONET_ROLE_PATTERN);
    show_crosshatch(draft, unit, digit, pattern->cells);
    if (deduction->placed == NONE) {
        nonet_format(&draft->text, ": ");
        nonet_write_removals(&draft->text, deduction);
        return;
    }
    int other = (int)pattern->extras;
    int cell = cell_of(deduction->placed);
    nonet_format(&draft->text, ". In %u, that leaves only %c for %i.", other, cell, digit);
    nonet_show_units(draft, 1u << other, NONET_ROLE_SUPPORT);
    show_crosshatch(draft, other, digit, just(cell) | cells_of(cover));
}

void nonet_describe_naked_subset(step_draft *draft, const found_step *deduction) {
    const step_pattern *pattern = &deduction->pattern;
    int unit = first_of(pattern->units);
    const char *size = number_word(member_count(pattern->digits));
    nonet_format(&draft->look, "Look in %u for %s cells that share %s digits.", unit, size, size);
    nonet_set_targets(draft, (cell_set){0}, pattern->units, 0);
    nonet_format(&draft->text, "In %u, %C can only hold %D, so they use up those %s digits: ", unit,
                 &pattern->cells, pattern->digits, size);
    nonet_write_removals(&draft->text, deduction);
    nonet_show_units(draft, pattern->units, NONET_ROLE_PATTERN);
    nonet_show_cells(draft, pattern->cells, pattern->digits, NONET_ROLE_PATTERN);
    nonet_need_gone(draft, pattern->cells, ~pattern->digits);
}

void nonet_describe_hidden_subset(step_draft *draft, const found_step *deduction) {
    const step_pattern *pattern = &deduction->pattern;
    int unit = first_of(pattern->units);
    const char *size = number_word(member_count(pattern->digits));
    nonet_format(&draft->look, "Look in %u for %s digits that share %s cells.", unit, size, size);
    nonet_set_targets(draft, (cell_set){0}, pattern->units, 0);
    nonet_format(&draft->text, "In %u, %D can only go in %C, so they fill those %s cells", unit,
                 pattern->digits, &pattern->cells, size);
    nonet_show_units(draft, pattern->units, NONET_ROLE_PATTERN);
    nonet_show_cells(draft, pattern->cells, pattern->digits, NONET_ROLE_PATTERN);
    cell_set others = cells_of(unit) & ~pattern->cells;
    nonet_need_gone(draft, others, pattern->digits);
    if (deduction->placed == NONE) {
        nonet_format(&draft->text, ": ");
        nonet_write_removals(&draft->text, deduction);
        return;
    }
    int digit = digit_of(deduction->placed);
    nonet_format(&draft->text, ". That leaves only %c for %i.", cell_of(deduction->placed), digit);
    nonet_need_gone(draft, others, 1u << digit);
}

void nonet_describe_fish(step_draft *draft, const found_step *deduction) {
    const step_pattern *pattern = &deduction->pattern;
    int digit = first_of(pattern->digits);
    bool by_rows = kind_of(first_of(pattern->units)) == ROW;
    nonet_format(&draft->look, "Look at where %i can go in %U.", digit, pattern->units);
    nonet_set_targets(draft, (cell_set){0}, pattern->units, pattern->digits);
    nonet_format(
        &draft->text,
        "In %U, %i can only go in %U. So those %s get their %i from those %s: ", pattern->units,
        digit, pattern->cover, by_rows ? "columns" : "rows", digit, by_rows ? "rows" : "columns");
    nonet_write_removals(&draft->text, deduction);
    nonet_show_units(draft, pattern->units, NONET_ROLE_PATTERN);
    nonet_show_units(draft, pattern->cover, NONET_ROLE_SUPPORT);
    nonet_show_cells(draft, pattern->cells, pattern->digits, NONET_ROLE_PATTERN);
    for (unsigned units = pattern->units; units;) {
        nonet_need_gone(draft, cells_of(take_first(&units)) & ~pattern->cells, pattern->digits);
    }
}

void nonet_describe_wing(step_draft *draft, const found_step *deduction) {
    const step_pattern *pattern = &deduction->pattern;
    const uint16_t *candidates = draft->board->candidates;
    int pivot = first_cell(pattern->cells);
    int digit = first_of(pattern->digits);
    nonet_format(&draft->look, "Look at %c and the cells it sees that have two candidates.", pivot);
    nonet_set_targets(draft, pattern->cells, 0, 0);
    nonet_format(&draft->text, "%c is %|D.", pivot, candidates[pivot]);
    for (cell_set pincers = pattern->support; any_cell(pincers);) {
        int pincer = take_cell(&pincers);
        nonet_format(&draft->text, " If it is %D, then %c is %i.",
                     candidates[pincer] & ~pattern->digits, pincer, digit);
    }
    cell_set all = pattern->cells | pattern->support;
    cell_set holders = all & board_holders(draft->board, digit);
    nonet_format(&draft->text, " So %|C is %i, and no cell that sees %s can be: ", &holders, digit,
                 has_cell(holders, pivot) ? "all three" : "both");
    nonet_write_removals(&draft->text, deduction);
    nonet_show_cells(draft, pattern->cells, ALL_DIGITS, NONET_ROLE_PATTERN);
    nonet_show_cells(draft, pattern->support, ALL_DIGITS, NONET_ROLE_SUPPORT);
    nonet_need_gone(draft, all, ALL_DIGITS);
}

/* A way to fill the cells of an exclusion, the first of which holds the candidate to remove. */
typedef struct cell_filling {
    int count;
    int cells[3], digits[3];
} cell_filling;

/* Tries every digit in the cells that are left, and says what goes wrong with each. */
static void describe_fillings(step_draft *draft, cell_filling filling, cell_set left,
                              cell_set blockers) {
    const logic_board *board = draft->board;
    unsigned used = 0;
    for (int i = 0; i < filling.count; i++) {
        used |= 1u << filling.digits[i];
    }
    for (cell_set others = blockers; any_cell(others);) {
        int blocker = take_cell(&others);
        if (!(board->candidates[blocker] & ~used)) {
            nonet_format(&draft->text, "\n  With ");
            for (int i = 1; i < filling.count; i++) {
                nonet_format(&draft->text, "%s%i in %c", i > 1 ? " and " : "", filling.digits[i],
                             filling.cells[i]);
            }
            nonet_format(&draft->text, ", nothing is left for %c, which must be %|D.", blocker,
                         board->candidates[blocker]);
            nonet_show_cells(draft, just(blocker), ALL_DIGITS, NONET_ROLE_SUPPORT);
            nonet_need_gone(draft, just(blocker), ALL_DIGITS);
            return;
        }
    }
    if (!any_cell(left) || filling.count == 3) {
        return;
    }
    int cell = take_cell(&left);
    unsigned digits = board->candidates[cell];
    for (int i = 0; i < filling.count; i++) {
        digits &= has_cell(peers_of(cell), filling.cells[i]) ? ~(1u << filling.digits[i]) : ~0u;
    }
    filling.cells[filling.count++] = cell;
    while (digits) {
        filling.digits[filling.count - 1] = take_first(&digits);
        describe_fillings(draft, filling, left, blockers);
    }
}

void nonet_describe_exclusion(step_draft *draft, const found_step *deduction) {
    const step_pattern *pattern = &deduction->pattern;
    nonet_format(&draft->look, "Look at the ways to fill %C together.", &pattern->cells);
    nonet_set_targets(draft, pattern->cells, 0, 0);
    nonet_show_cells(draft, pattern->cells, ALL_DIGITS, NONET_ROLE_PATTERN);
    nonet_need_gone(draft, pattern->cells, ALL_DIGITS);
    for (int i = 0; i < deduction->removal_count; i++) {
        int cell = cell_of(deduction->removals[i]);
        int digit = digit_of(deduction->removals[i]);
        cell_set others = pattern->cells & ~just(cell);
        nonet_format(&draft->text, "Suppose %c is %i, and try each way to fill %C.", cell, digit,
                     &others);
        describe_fillings(draft, (cell_filling){1, {cell}, {digit}}, others, pattern->support);
        nonet_format(&draft->text, "\n");
    }
    nonet_format(&draft->text, "No way works, so ");
    nonet_write_removals(&draft->text, deduction);
}
