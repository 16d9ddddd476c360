/* W-wing: two cells have the same two candidates, and each sees one of a unit's two places for the
 * first. They cannot both hold that digit, so one holds the second. */
#include "logic/techniques/techniques.h"

typedef struct w_wing_pattern {
    int wings[2];
    int bridge[2]; /* the two places, each seen by its wing */
    int unit, linking_digit, digit;
} w_wing_pattern;

static void describe(step_builder *builder, const found_step *step) {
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
    nonet_show_units(builder, 1u << wing.unit, NONET_ROLE_SUPPORT);
    nonet_show_cells(builder, wings, pair, NONET_ROLE_PATTERN);
    nonet_show_cells(builder, bridge, 1u << linking, NONET_ROLE_SUPPORT);
    step_node nodes[] = {
        cell_node(wing.wings[0], wing.digit), cell_node(wing.wings[0], linking),
        cell_node(wing.bridge[0], linking),   cell_node(wing.bridge[1], linking),
        cell_node(wing.wings[1], linking),    cell_node(wing.wings[1], wing.digit)};
    nonet_show_alternating(builder, nodes, 6);
    nonet_need_gone(builder, wings, ALL_DIGITS);
    nonet_need_gone(builder, cells_of(wing.unit), 1u << linking);
}

static bool find_bridge(const logic_board *board, w_wing_pattern *wing) {
    const uint16_t *spots = board->spots[wing->linking_digit];
    const uint16_t *first_sees = nonet_shadows[wing->wings[0]];
    const uint16_t *second_sees = nonet_shadows[wing->wings[1]];
    uint32_t own_units =
        nonet_cell_facts[wing->wings[0]].unit_set | nonet_cell_facts[wing->wings[1]].unit_set;
    for (unsigned units = select_sets(spots, lanes_of_two) & ~own_units; units;) {
        int unit = take_first(&units);
        unsigned first = spots[unit] & ~second_sees[unit];
        unsigned second = spots[unit] & ~first_sees[unit];
        /* If one wing sees both places, an intersection does the work. */
        if (first && second && !(first & second)) {
            wing->unit = unit;
            wing->bridge[0] = cell_at(unit, first_of(first));
            wing->bridge[1] = cell_at(unit, first_of(second));
            return true;
        }
    }
    return false;
}

static void try_wings(step_search *search, const cell_set holders[9], int first, int second) {
    unsigned pair = search->board->candidates[first];
    for (unsigned digits = pair; digits;) {
        int digit = take_first(&digits);
        cell_set losers = peers_of(first) & peers_of(second) & holders[digit];
        w_wing_pattern wing = {.wings = {first, second},
                               .linking_digit = first_of(pair & ~(1u << digit)),
                               .digit = digit};
        if (any_cell(losers) && find_bridge(search->board, &wing)) {
            found_step *step = begin_step(search, 4);
            store_pattern(step, describe, &wing, sizeof wing);
            remove_from(search->board, losers, 1u << digit, step);
            offer_step(search);
        }
    }
}

void nonet_list_w_wings(step_search *search) {
    cell_set holders[9];
    board_all_holders(search->board, holders);
    for (cell_set left = nonet_board_cells_with(search->board, 2, 2);
         any_cell(left) && !search->ended;) {
        int first = take_cell(&left);
        unsigned pair = search->board->candidates[first];
        cell_set alike = left & holders[first_of(pair)] & holders[second_of(pair)];
        for (alike &= ~peers_of(first); any_cell(alike);) {
            try_wings(search, holders, first, take_cell(&alike));
        }
    }
}
