/* Empty rectangle: within a box, a digit lies in one row and one column. A line with two places
 * for it, one of them on one of those arms, then clears a cell of the other arm. */
#include "logic/techniques/techniques.h"

typedef struct empty_rectangle_pattern {
    int digit, box;
    int near_arm, far_arm; /* the two lines */
    int link, near, far;   /* the line with two places, of which `near` is in `near_arm` */
} empty_rectangle_pattern;

static void describe(step_builder *builder, const found_step *step) {
    empty_rectangle_pattern pattern;
    load_pattern(step, &pattern, sizeof pattern);
    int digit = pattern.digit;
    cell_set arms = cells_of(pattern.near_arm) | cells_of(pattern.far_arm);
    cell_set places = cells_of(pattern.box) & arms & board_holders(builder->board, digit);
    cell_set ends = just(pattern.near) | just(pattern.far);
    nonet_write_look_for(builder, 1u << digit, 1u << pattern.box);
    nonet_write_reason(
        builder,
        "In %u, %i can only go in %u or %u. In %u, it has two places. If it is in %c, the box must "
        "have its %i in %u. Otherwise it is in %c. Either way, %c sees that %i.",
        pattern.box, digit, pattern.near_arm, pattern.far_arm, pattern.link, pattern.near, digit,
        pattern.far_arm, pattern.far, cell_of(step->removals[0]), digit);
    nonet_show_units(builder, 1u << pattern.box, NONET_ROLE_PATTERN);
    nonet_show_units(builder, 1u << pattern.link, NONET_ROLE_SUPPORT);
    nonet_show_cells(builder, places, 1u << digit, NONET_ROLE_PATTERN);
    nonet_show_cells(builder, ends, 1u << digit, NONET_ROLE_SUPPORT);
    cell_set near_places = places & cells_of(pattern.near_arm);
    step_node nodes[] = {cell_node(pattern.far, digit),
                         cell_node(pattern.near, digit),
                         {.cells = near_places, .digit = digit},
                         {.cells = places & ~near_places, .digit = digit}};
    nonet_show_alternating(builder, nodes, 4);
    nonet_need_gone(builder, (cells_of(pattern.box) & ~arms) | cells_of(pattern.link), 1u << digit);
}

static void try_arms(step_search *search, empty_rectangle_pattern pattern) {
    const uint16_t *spots = search->board->spots[pattern.digit];
    int link_kind = kind_of(pattern.far_arm);
    unsigned nears = spots[pattern.near_arm] & ~crossing(pattern.near_arm, pattern.box);
    while (nears) {
        pattern.near = cell_at(pattern.near_arm, take_first(&nears));
        pattern.link = unit_of(pattern.near, link_kind);
        unsigned far = spots[pattern.link] & ~spot_of(pattern.near, link_kind);
        if (member_count(far) != 1 ||
            !(far & spots[pattern.far_arm] & ~crossing(pattern.far_arm, pattern.box))) {
            continue;
        }
        pattern.far = cell_at(pattern.link, first_of(far));
        found_step *step = begin_step(search, 2 + member_count(spots[pattern.box]));
        store_pattern(step, describe, &pattern, sizeof pattern);
        remove_from(search->board, nonet_cells_at(pattern.far_arm, far), 1u << pattern.digit, step);
        nonet_hold_step(search);
    }
}

static void list_in_box(step_search *search, int digit, int box) {
    unsigned spots = search->board->spots[digit][box];
    if (member_count(spots) < 2 || member_count(spots) > 5) {
        return;
    }
    for (int centre = 0; centre < 9; centre++) {
        int row = unit_of(cell_at(box, centre), ROW);
        int column = unit_of(cell_at(box, centre), COLUMN);
        unsigned outside_row = spots & ~crossing(box, row);
        unsigned outside_column = spots & ~crossing(box, column);
        if (outside_row && outside_column && !(outside_row & outside_column)) {
            empty_rectangle_pattern pattern = {
                .digit = digit, .box = box, .near_arm = row, .far_arm = column};
            try_arms(search, pattern);
            pattern.near_arm = column;
            pattern.far_arm = row;
            try_arms(search, pattern);
        }
    }
}

void nonet_list_empty_rectangles(step_search *search) {
    for (int digit = 0; digit < 9 && !search->ended; digit++) {
        for (int box = FIRST_BOX; box < UNITS; box++) {
            list_in_box(search, digit, box);
        }
    }
}
