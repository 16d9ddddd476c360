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

static technique_id shape_of(const logic_board *board, conjugate_pair a, conjugate_pair b) {
    int size = board_size(board);
    if (a.unit >= 2 * size || b.unit >= 2 * size) {
        return ID_TURBOT_FISH;
    }
    if (a.unit / size != b.unit / size) {
        unit_set shared = shared_units(board, a.inner, b.inner);
        return shared & board_boxes(board) ? ID_TWO_STRING_KITE : ID_TURBOT_FISH;
    }
    if (board_spots(board, a.unit, just(a.inner)) != board_spots(board, b.unit, just(b.inner))) {
        return ID_TURBOT_FISH;
    }
    bool is_level =
        board_spots(board, a.unit, just(a.outer)) == board_spots(board, b.unit, just(b.outer));
    return is_level ? ID_X_WING : ID_SKYSCRAPER;
}

static void describe_turbot(step_builder *builder, const found_step *step) {
    const logic_board *board = builder->board;
    turbot_pattern turbot;
    load_pattern(step, &turbot, sizeof turbot);
    int digit = turbot.digit;
    conjugate_pair a = turbot.links[0];
    conjugate_pair b = turbot.links[1];
    unit_set units = unit_bit(a.unit) | unit_bit(b.unit);
    cell_set inner = just(a.inner) | just(b.inner);
    cell_set outer = just(a.outer) | just(b.outer);
    technique_id shape = shape_of(board, a, b);
    int joint = shape == ID_TWO_STRING_KITE ? board_box_of(board, a.inner)
                                            : first_unit(shared_units(board, a.inner, b.inner));
    nonet_write_look_for(builder, 1u << digit, shape == ID_SKYSCRAPER ? units : unit_bit(joint));
    nonet_write_reason(
        builder,
        "%i has two places in %u and two in %u. %C share %u, so they cannot both be %i. "
        "So %|C is %i, and no cell that sees both can be.",
        digit, a.unit, b.unit, &inner, joint, digit, &outer, digit);
    nonet_show_units(builder, units, NONET_ROLE_PATTERN);
    nonet_show_units(builder, unit_bit(joint), NONET_ROLE_SUPPORT);
    nonet_show_cells(builder, outer, 1u << digit, NONET_ROLE_PATTERN);
    nonet_show_cells(builder, inner, 1u << digit, NONET_ROLE_SUPPORT);
    step_node nodes[] = {cell_node(a.outer, digit), cell_node(a.inner, digit),
                         cell_node(b.inner, digit), cell_node(b.outer, digit)};
    nonet_show_alternating(builder, nodes, 4);
    nonet_need_gone(builder, board_unit(board, a.unit) | board_unit(board, b.unit), 1u << digit);
}

/* Each link comes twice, once from each end. One that lies in a line and a box counts as the
 * line's. */
static int list_links(const logic_board *board, int digit, conjugate_pair links[2 * BOARD_UNITS]) {
    const stored_set *spots = board->spots[digit];
    int count = 0;
    for (unit_set units = units_with_two(board, spots); units;) {
        int unit = take_unit(&units);
        int first = board_cell(board, unit, first_of(spots[unit]));
        int second = board_cell(board, unit, second_of(spots[unit]));
        int line = first_unit(shared_units(board, first, second));
        if (line == unit || member_count(spots[line]) != 2) {
            links[count++] = (conjugate_pair){unit, first, second};
            links[count++] = (conjugate_pair){unit, second, first};
        }
    }
    return count;
}

/* Every shape is a turbot fish, and an X-wing is a skyscraper with level ends. */
static bool is_wanted(const step_search *search, technique_id shape) {
    technique_id id = id_of_technique(search->technique);
    return shape == id || (search->any_name &&
                           (id == ID_TURBOT_FISH || (id == ID_SKYSCRAPER && shape == ID_X_WING)));
}

static void try_links(step_search *search, const turbot_pattern *turbot, cell_set holders) {
    const logic_board *board = search->board;
    conjugate_pair a = turbot->links[0];
    conjugate_pair b = turbot->links[1];
    cell_set cells = just(a.inner) | just(a.outer) | just(b.inner) | just(b.outer);
    cell_set losers = board_peers(board, a.outer) & board_peers(board, b.outer) & holders;
    losers &= search->any_name ? losers : ~cells;
    if (any_cell(losers) && cell_count(cells) == 4 && is_wanted(search, shape_of(board, a, b))) {
        found_step *step = begin_step(search, 4);
        store_pattern(step, describe_turbot, turbot, sizeof *turbot);
        remove_from(board, losers, 1u << turbot->digit, step);
        offer_step(search);
    }
}

void nonet_list_turbots(step_search *search) {
    const logic_board *board = search->board;
    for (int digit = 0; digit < board_size(board) && !search->ended; digit++) {
        conjugate_pair links[2 * BOARD_UNITS];
        int count = list_links(board, digit, links);
        cell_set holders = board_holders(board, digit);
        for (int i = 0; i < count; i++) {
            for (int j = (i | 1) + 1; j < count; j++) {
                if (shared_units(board, links[i].inner, links[j].inner)) {
                    try_links(search, &(turbot_pattern){digit, {links[i], links[j]}}, holders);
                }
            }
        }
    }
}
