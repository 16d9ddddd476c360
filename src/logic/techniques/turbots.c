/* Skyscraper, two-string kite and turbot fish: a digit has two places in each of two units, and a
 * place of one sees a place of the other. So one of the other two places holds the digit. */
#include "logic/techniques/techniques.h"

/* A unit's two places for the digit. */
typedef struct conjugate_pair {
    int unit, inner, outer;
} conjugate_pair;

typedef struct turbot_pattern {
    int digit;
    conjugate_pair links[2]; /* their inner ends see each other */
} turbot_pattern;

static technique_id shape_of(conjugate_pair a, conjugate_pair b) {
    int kind = kind_of(a.unit);
    if (kind == BOX || kind_of(b.unit) == BOX) {
        return ID_TURBOT_FISH;
    }
    if (kind != kind_of(b.unit)) {
        return box_of(a.inner) == box_of(b.inner) ? ID_TWO_STRING_KITE : ID_TURBOT_FISH;
    }
    if (spot_of(a.inner, kind) != spot_of(b.inner, kind)) {
        return ID_TURBOT_FISH;
    }
    return spot_of(a.outer, kind) == spot_of(b.outer, kind) ? ID_X_WING : ID_SKYSCRAPER;
}

static void describe(step_builder *builder, const found_step *step) {
    turbot_pattern turbot;
    load_pattern(step, &turbot, sizeof turbot);
    int digit = turbot.digit;
    conjugate_pair a = turbot.links[0];
    conjugate_pair b = turbot.links[1];
    uint32_t units = 1u << a.unit | 1u << b.unit;
    cell_set inner = just(a.inner) | just(b.inner);
    cell_set outer = just(a.outer) | just(b.outer);
    technique_id shape = shape_of(a, b);
    int joint =
        shape == ID_TWO_STRING_KITE ? unit_of(a.inner, BOX) : shared_line_or_box(a.inner, b.inner);
    nonet_write_look_for(builder, 1u << digit, shape == ID_SKYSCRAPER ? units : 1u << joint);
    nonet_write_reason(
        builder,
        "%i has two places in %u and two in %u. %C share %u, so they cannot both be %i. "
        "So %|C is %i, and no cell that sees both can be.",
        digit, a.unit, b.unit, &inner, joint, digit, &outer, digit);
    nonet_show_units(builder, units, NONET_ROLE_PATTERN);
    nonet_show_units(builder, 1u << joint, NONET_ROLE_SUPPORT);
    nonet_show_cells(builder, outer, 1u << digit, NONET_ROLE_PATTERN);
    nonet_show_cells(builder, inner, 1u << digit, NONET_ROLE_SUPPORT);
    step_node nodes[] = {cell_node(a.outer, digit), cell_node(a.inner, digit),
                         cell_node(b.inner, digit), cell_node(b.outer, digit)};
    nonet_show_alternating(builder, nodes, 4);
    nonet_need_gone(builder, cells_of(a.unit) | cells_of(b.unit), 1u << digit);
}

/* Each link comes twice, once from each end. One that lies in a line and a box counts as the
 * line's. */
static int list_links(const logic_board *board, int digit, conjugate_pair links[2 * UNITS]) {
    const uint16_t *spots = board->spots[digit];
    int count = 0;
    for (unsigned units = select_sets(spots, lanes_of_two); units;) {
        int unit = take_first(&units);
        int first = cell_at(unit, first_of(spots[unit]));
        int second = cell_at(unit, second_of(spots[unit]));
        int line = shared_line_or_box(first, second);
        if (line == unit || member_count(spots[line]) != 2) {
            links[count++] = (conjugate_pair){unit, first, second};
            links[count++] = (conjugate_pair){unit, second, first};
        }
    }
    return count;
}

static void try_links(step_search *search, const turbot_pattern *turbot, cell_set holders) {
    conjugate_pair a = turbot->links[0];
    conjugate_pair b = turbot->links[1];
    cell_set cells = just(a.inner) | just(a.outer) | just(b.inner) | just(b.outer);
    cell_set losers = peers_of(a.outer) & peers_of(b.outer) & holders & ~cells;
    if (any_cell(losers) && cell_count(cells) == 4 &&
        shape_of(a, b) == id_of_technique(search->technique)) {
        found_step *step = begin_step(search, 4);
        store_pattern(step, describe, turbot, sizeof *turbot);
        remove_from(search->board, losers, 1u << turbot->digit, step);
        offer_step(search);
    }
}

void nonet_list_turbots(step_search *search) {
    for (int digit = 0; digit < 9 && !search->ended; digit++) {
        conjugate_pair links[2 * UNITS];
        int count = list_links(search->board, digit, links);
        cell_set holders = board_holders(search->board, digit);
        for (int i = 0; i < count; i++) {
            for (int j = (i | 1) + 1; j < count; j++) {
                if (has_cell(peers_of(links[i].inner), links[j].inner)) {
                    try_links(search, &(turbot_pattern){digit, {links[i], links[j]}}, holders);
                }
            }
        }
    }
}
