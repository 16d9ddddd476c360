#include "logic/classic/deadly.h"

static void describe_subset(step_builder *builder, const deadly_pattern *deadly) {
    int unit = first_of(deadly->units);
    if (deadly->escape == HIDDEN_SUBSET) {
        nonet_say(&builder->text,
                  " So at most one of %C is %|D. In %u, the only other room for %D is %C, which "
                  "those digits must fill.",
                  &deadly->roof, deadly->pair, unit, deadly->digits, &deadly->support);
        nonet_show_cells(builder, deadly->support, deadly->digits, NONET_ROLE_SUPPORT);
        nonet_need_gone(builder, cells_of(unit), deadly->digits);
        return;
    }
    nonet_say(&builder->text, " So one of %C is %|D. That cell, with %C, uses up %D in %u",
              &deadly->roof, deadly->extras, &deadly->support, deadly->digits, unit);
    if (rest_of(deadly->units)) {
        nonet_say(&builder->text, " and in %u", second_of(deadly->units));
    }
    nonet_say(&builder->text, ".");
    nonet_show_cells(builder, deadly->support, ALL_DIGITS, NONET_ROLE_SUPPORT);
    nonet_need_gone(builder, deadly->support, ALL_DIGITS);
}

static void describe_locked(step_builder *builder, const deadly_pattern *deadly) {
    unsigned locked = deadly->digits;
    unsigned other = deadly->pair & ~locked;
    cell_set bare = deadly->cells & ~deadly->roof;
    int first = first_of(deadly->units);
    if (deadly->escape == LOCKED_IN_ROOF) {
        nonet_say(
            &builder->text,
            " In %u, %D must go in %|C, so if the other were %D, that would complete the pattern.",
            first, locked, &deadly->roof, other);
    } else if (deadly->escape == LOCKED_IN_LINES) {
        nonet_say(&builder->text,
                  " In %U, %D can only go in these corners. So if %|C were %D, both would be, "
                  "and %C would be %D, completing the pattern.",
                  &deadly->units, locked, &deadly->roof, locked, &bare, other);
    } else {
        int corner = first_cell(deadly->support);
        cell_set sides = deadly->cells & peers_of(corner);
        bare = deadly->cells & ~sides & ~deadly->support;
        nonet_say(&builder->text,
                  " In %u and %u, %D can only go in these corners. So if %c were %D, %C would "
                  "be %D, and %C would be %D, completing the pattern.",
                  first, second_of(deadly->units), locked, corner, other, &sides, locked, &bare,
                  other);
    }
    nonet_need_gone(builder, bare, ~deadly->pair);
    for (unsigned units = deadly->units; units;) {
        nonet_need_gone(builder, cells_of(take_first(&units)) & ~deadly->cells, locked);
    }
}

static void describe(step_builder *builder, const found_step *step) {
    deadly_pattern deadly;
    load_pattern(step, &deadly, sizeof deadly);
    nonet_write_look_for(builder, deadly.pair, 0);
    nonet_write_reason(
        builder,
        "If %C held only %D, the two digits could swap, and the puzzle would have two solutions.",
        &deadly.cells, deadly.pair);
    cell_set lacking = deadly.cells & ~(board_holders(builder->board, first_of(deadly.pair)) &
                                        board_holders(builder->board, second_of(deadly.pair)));
    if (any_cell(lacking)) {
        nonet_say(&builder->text, " (It makes no difference that %C %s already lost one of them.)",
                  &lacking, several_cells(lacking) ? "have" : "has");
    }
    nonet_show_cells(builder, deadly.cells, deadly.pair, NONET_ROLE_PATTERN);
    nonet_show_units(builder, deadly.units, NONET_ROLE_SUPPORT);
    if (deadly.escape >= LOCKED_IN_ROOF) {
        describe_locked(builder, &deadly);
        return;
    }
    nonet_need_gone(builder, deadly.cells & ~deadly.roof, ~deadly.pair);
    if (deadly.escape == ONE_ROOF_CELL) {
        nonet_say(&builder->text, " Only %C has another candidate to prevent that.", &deadly.roof);
        nonet_show_cells(builder, deadly.roof, ALL_DIGITS & ~deadly.pair, NONET_ROLE_SUPPORT);
        return;
    }
    nonet_show_cells(builder, deadly.roof, deadly.extras, NONET_ROLE_SUPPORT);
    nonet_need_gone(builder, deadly.roof, ~deadly.pair);
    if (deadly.escape == ONE_EXTRA_DIGIT) {
        nonet_say(&builder->text, " So %|C is %D, and no cell that sees %s can be.", &deadly.roof,
                  deadly.extras, cell_count(deadly.roof) == 2 ? "both" : "them all");
    } else {
        describe_subset(builder, &deadly);
    }
}

void nonet_store_deadly(found_step *step, const deadly_pattern *pattern) {
    store_pattern(step, describe, pattern, sizeof *pattern);
}
