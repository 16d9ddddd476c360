/* The words and pictures for the techniques that rely on a puzzle having one solution. */
#include "logic/steps/draft.h"
#include "logic/techniques/techniques.h"

/* For type 3, where `cells` count as one more cell of a naked subset. */
static void describe_joined_subset(step_draft *draft, const step_pattern *pattern) {
    nonet_format(&draft->text, " Together with %C, that uses up %D in %u: ", &pattern->support,
                 pattern->extras, first_of(pattern->units));
    nonet_show_cells(draft, pattern->support, ALL_DIGITS, NONET_ROLE_SUPPORT);
    nonet_need_gone(draft, pattern->support, ALL_DIGITS);
}

static void describe_roof(step_draft *draft, const step_pattern *pattern, int type, cell_set roof,
                          unsigned extras) {
    nonet_buffer *text = &draft->text;
    if (type == TYPE_1) {
        nonet_format(text, " Only %C has other candidates, so ", &roof);
        return;
    }
    if (type == TYPE_2) {
        nonet_format(text, " So %|C is %D, and no cell that sees them all can be: ", &roof, extras);
        return;
    }
    int unit = first_of(pattern->units);
    if (type == TYPE_4) {
        nonet_format(text,
                     " In %u, %D can only go in %|C, so neither can take the other digit: ", unit,
                     pattern->extras, &roof);
        nonet_need_gone(draft, cells_of(unit), pattern->extras);
    } else if (extras & ~pattern->extras) {
        nonet_format(
            text, " So at most one of %C is %|D. In %u, the only other room for %D is %C: ", &roof,
            pattern->digits, unit, pattern->extras, &pattern->support);
        nonet_show_cells(draft, pattern->support, pattern->extras, NONET_ROLE_SUPPORT);
        nonet_need_gone(draft, cells_of(unit), pattern->extras);
    } else {
        nonet_format(text, " So one of %C is %|D.", &roof, extras);
        describe_joined_subset(draft, pattern);
    }
}

void nonet_describe_unique_loop(step_draft *draft, const found_step *deduction) {
    const step_pattern *pattern = &deduction->pattern;
    cell_set roof = {0};
    unsigned extras = 0;
    for (cell_set left = pattern->cells; any_cell(left);) {
        int cell = take_cell(&left);
        unsigned own = draft->board->candidates[cell] & ~pattern->digits;
        extras |= own;
        if (own) {
            roof |= just(cell);
        }
    }
    nonet_format(&draft->look, "Look for a %s of cells that could all hold %D.",
                 deduction->variant < TYPES ? "rectangle" : "loop", pattern->digits);
    nonet_set_targets(draft, (cell_set){0}, 0, pattern->digits);
    nonet_format(
        &draft->text,
        "If %C held only %D, the two digits could swap, and the puzzle would have two solutions.",
        &pattern->cells, pattern->digits);
    nonet_show_cells(draft, pattern->cells, pattern->digits, NONET_ROLE_PATTERN);
    nonet_show_cells(draft, roof, extras, NONET_ROLE_SUPPORT);
    nonet_show_units(draft, pattern->units, NONET_ROLE_SUPPORT);
    int type = deduction->variant % TYPES;
    bool roof_matters = type == TYPE_2 || type == TYPE_3;
    nonet_need_gone(draft, roof_matters ? pattern->cells : pattern->cells & ~roof, ALL_DIGITS);
    describe_roof(draft, pattern, type, roof, extras);
    nonet_write_removals(&draft->text, deduction);
}

void nonet_describe_bug(step_draft *draft, const found_step *deduction) {
    const step_pattern *pattern = &deduction->pattern;
    nonet_buffer *text = &draft->text;
    uint16_t extras[CELLS];
    nonet_find_bug_extras(draft->board, extras);
    nonet_format(&draft->look, "Look for the few cells that have more than two candidates.");
    nonet_set_targets(draft, (cell_set){0}, 0, 0);
    nonet_format(text, "Without ");
    for (cell_set left = pattern->cells; any_cell(left);) {
        int cell = take_cell(&left);
        nonet_format(text, "the %D in %c%s", extras[cell], cell, several_cells(left) ? "," : "");
        nonet_format(text, any_cell(left) && !several_cells(left) ? " and" : "");
        nonet_format(text, any_cell(left) ? " " : "");
        nonet_show_cells(draft, just(cell), extras[cell], NONET_ROLE_PATTERN);
    }
    nonet_format(text,
                 ", every empty cell would have two candidates, and each candidate two places "
                 "in its row, column and box. Such a grid never has just one solution");
    nonet_show_units(draft, pattern->units, NONET_ROLE_SUPPORT);
    nonet_need_gone(draft, nonet_board_cells_with(draft->board, 1, 9), ALL_DIGITS);
    switch (deduction->variant) {
    case TYPE_1:
        nonet_format(text, ", so %C is %|D: ", &pattern->cells, pattern->digits);
        break;
    case TYPE_2:
        nonet_format(text,
                     ", so %|C is %D, and no cell that sees them all can be: ", &pattern->cells,
                     pattern->digits);
        break;
    case TYPE_3:
        nonet_format(text, ", so one of those candidates is true.");
        describe_joined_subset(draft, pattern);
        break;
    default:
        nonet_format(
            text, ", so one of those candidates is true. The other cell then takes the %D of %u: ",
            pattern->extras, first_of(pattern->units));
        nonet_show_cells(draft, pattern->cells, pattern->extras, NONET_ROLE_SUPPORT);
    }
    nonet_write_removals(text, deduction);
}
