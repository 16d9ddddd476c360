/* W-wing: two cells have the same two candidates, and each sees one of a unit's two places for the
 * first. They cannot both hold that digit, so one holds the second. */
#include "logic/techniques/techniques.h"

typedef struct w_wing_pattern {
    int wings[2];
    int bridge[2]; /* the two places, each seen by its wing */
    int unit, linking_digit, digit;
} w_wing_pattern;

static void describe_w_wing(step_builder *builder, const found_step *step) {
    w_wing_pattern wing;
    load_pattern(step, &wing, sizeof wing);
    int linking = wing.linking_digit;
    unsigned pair = 1u << linking | 1u << wing.digit;
    cell_set wings = just(wing.wings[0]) | just(wing.wings[1]);
    cell_set bridge = just(wing.bridge[0]) | just(wing.bridge[1]);
    nonet_write_look_for(builder, pair, 0);
    nonet_write_reason(
        builder,
        "%C are each %|D. If both were %i, %u would lose its only places for %i, %C. "
        "So one of them is %i, and no cell that sees both can be.",
        &wings, pair, linking, wing.unit, linking, &bridge, wing.digit);
    nonet_show_units(builder, unit_bit(wing.unit), NONET_ROLE_SUPPORT);
    nonet_show_cells(builder, wings, pair, NONET_ROLE_PATTERN);
    nonet_show_cells(builder, bridge, 1u << linking, NONET_ROLE_SUPPORT);
    step_node nodes[] = {
        cell_node(wing.wings[0], wing.digit), cell_node(wing.wings[0], linking),
        cell_node(wing.bridge[0], linking),   cell_node(wing.bridge[1], linking),
        cell_node(wing.wings[1], linking),    cell_node(wing.wings[1], wing.digit)};
    nonet_show_alternating(builder, nodes, 6);
    nonet_need_gone(builder, wings, ANY_DIGIT);
    nonet_need_gone(builder, board_unit(builder->board, wing.unit), 1u << linking);
}

static bool find_bridge(const logic_board *board, w_wing_pattern *wing) {
    const stored_set *spots = board->spots[wing->linking_digit];
    unit_set own_units =
        board_units_of(board, wing->wings[0]) | board_units_of(board, wing->wings[1]);
    for (unit_set units = units_with_two(board, spots) & ~own_units; units;) {
        int unit = take_unit(&units);
        unsigned first = spots[unit] & ~board_spots_seen(board, unit, wing->wings[1]);
        unsigned second = spots[unit] & ~board_spots_seen(board, unit, wing->wings[0]);
        /* If one wing sees both places, an intersection does the work. */
        if (first && second && !(first & second)) {
            wing->unit = unit;
            wing->bridge[0] = board_cell(board, unit, first_of(first));
            wing->bridge[1] = board_cell(board, unit, first_of(second));
            return true;
        }
    }
    return false;
}

static void try_wings(step_search *search, const cell_set holders[BOARD_DIGITS], int first,
                      int second) {
    const logic_board *board = search->board;
    unsigned pair = board->candidates[first];
    for (unsigned digits = pair; digits;) {
        int digit = take_first(&digits);
        cell_set losers = board_peers(board, first) & board_peers(board, second) & holders[digit];
        w_wing_pattern wing = {.wings = {first, second},
                               .linking_digit = first_of(pair & ~(1u << digit)),
                               .digit = digit};
        if (any_cell(losers) && find_bridge(board, &wing)) {
            found_step *step = begin_step(search, 4);
            store_pattern(step, describe_w_wing, &wing, sizeof wing);
            remove_from(board, losers, 1u << digit, step);
            offer_step(search);
        }
    }
}

void nonet_list_w_wings(step_search *search) {
    const logic_board *board = search->board;
    cell_set holders[BOARD_DIGITS];
    board_all_holders(board, holders);
    for (cell_set left = nonet_board_cells_with(board, 2, 2); any_cell(left) && !search->ended;) {
        int first = take_cell(&left);
        unsigned pair = board->candidates[first];
        cell_set alike = left & holders[first_of(pair)] & holders[second_of(pair)];
        for (alike &= ~board_peers(board, first); any_cell(alike);) {
            try_wings(search, holders, first, take_cell(&alike));
        }
    }
}
