/* Simple colouring and remote pairs: linked cells always differ, so a network of them takes two
 * colours. In colouring, the links are a digit's two places in a unit, and one colour holds the
 * digit. In remote pairs, they are peers with the same two candidates, and each colour takes one.
 */
#include "logic/techniques/techniques.h"

typedef struct colouring_pattern {
    cell_set colours[2];
    unsigned digits;
    int clash_unit; /* which has the first colour twice, or NONE */
    int count;
    struct {
        uint8_t cell, parent, unit; /* the first cell has no parent */
    } tree[CELLS];
} colouring_pattern;

typedef struct network {
    const logic_board *board;
    unsigned digits;
    cell_set holders; /* of any of the digits */
    cell_set partners[CELLS];
} network;

static bool is_pair(unsigned digits) {
    return rest_of(digits) != 0;
}

static void show_network(step_builder *builder, const colouring_pattern *pattern) {
    int digit = first_of(pattern->digits);
    nonet_set_targets(builder, (cell_set){0}, 0, pattern->digits);
    for (int i = 1; i < pattern->count; i++) {
        int cell = pattern->tree[i].cell;
        bool on = has_cell(pattern->colours[0], cell);
        nonet_show_link(builder, &(node_link){.from = cell_node(pattern->tree[i].parent, digit),
                                              .to = cell_node(cell, digit),
                                              .from_on = !on,
                                              .to_on = on});
    }
    nonet_show_cells(builder, pattern->colours[0], pattern->digits, NONET_ROLE_PATTERN);
    nonet_show_cells(builder, pattern->colours[1], pattern->digits, NONET_ROLE_SUPPORT);
}

static void describe_colouring(step_builder *builder, const found_step *step) {
    colouring_pattern pattern;
    load_pattern(step, &pattern, sizeof pattern);
    int digit = first_of(pattern.digits);
    show_network(builder, &pattern);
    nonet_say(&builder->look,
              "Look for simple colouring on %i: follow the units where it has two places.", digit);
    nonet_write_reason(builder,
                       "Where %i has two places in a unit, give them opposite colours: %C take "
                       "one, and %C the other. "
                       "One colour holds the %is, and the other none. ",
                       digit, &pattern.colours[0], &pattern.colours[1], digit);
    if (pattern.clash_unit == NONE) {
        nonet_say(&builder->text, "So no cell that sees both colours can be %i.", digit);
    } else {
        nonet_say(&builder->text, "The first cannot, since it comes twice in %u.",
                  pattern.clash_unit);
        nonet_show_units(builder, 1u << pattern.clash_unit, NONET_ROLE_SUPPORT);
    }
    for (int i = 1; i < pattern.count; i++) {
        nonet_need_gone(builder, cells_of(pattern.tree[i].unit), pattern.digits);
    }
}

static void describe_remote_pairs(step_builder *builder, const found_step *step) {
    colouring_pattern pattern;
    load_pattern(step, &pattern, sizeof pattern);
    show_network(builder, &pattern);
    nonet_say(&builder->look, "Look for remote pairs: follow the cells that have only %D.",
              pattern.digits);
    nonet_write_reason(
        builder,
        "Cells that have only %D must differ where they see each other. So %C %s one digit, and "
        "%C the other. A cell that sees both kinds can be neither.",
        pattern.digits, &pattern.colours[0], several_cells(pattern.colours[0]) ? "take" : "takes",
        &pattern.colours[1]);
    nonet_need_gone(builder, pattern.colours[0] | pattern.colours[1], ALL_DIGITS);
}

/* The unit that links two cells. */
static int linking_unit(const network *net, int cell, int partner) {
    int line = shared_line_or_box(cell, partner);
    bool is_link = member_count(net->board->spots[first_of(net->digits)][line]) == 2;
    return is_link || is_pair(net->digits) ? line : unit_of(cell, BOX);
}

/* Colours, breadth first, those of `cells` that links join to the first. */
static cell_set colour(const network *net, cell_set cells, colouring_pattern *pattern) {
    cell_set reached = just(first_cell(cells));
    pattern->colours[0] = reached;
    pattern->colours[1] = (cell_set){0};
    pattern->tree[0].cell = first_cell(cells);
    pattern->count = 1;
    for (int i = 0; i < pattern->count; i++) {
        int parent = pattern->tree[i].cell;
        cell_set fresh = net->partners[parent] & cells & ~reached;
        reached |= fresh;
        pattern->colours[has_cell(pattern->colours[0], parent)] |= fresh;
        for (; any_cell(fresh); pattern->count++) {
            pattern->tree[pattern->count].cell = take_cell(&fresh);
            pattern->tree[pattern->count].parent = parent;
        }
    }
    return reached;
}

static cell_set seen_by(cell_set cells) {
    cell_set seen = {0};
    while (any_cell(cells)) {
        seen |= peers_of(take_cell(&cells));
    }
    return seen;
}

/* A colour that sees itself, which becomes the first; or else the cells that see both. */
static cell_set losers_of(const network *net, colouring_pattern *pattern) {
    cell_set *colours = pattern->colours;
    cell_set seen[2] = {seen_by(colours[0]), seen_by(colours[1])};
    pattern->clash_unit = NONE;
    for (int i = 0; i < 2 && !is_pair(net->digits); i++) {
        cell_set clashing = colours[i];
        if (any_cell(seen[i] & clashing)) {
            int cell = first_cell(seen[i] & clashing);
            pattern->clash_unit = shared_line_or_box(cell, first_cell(clashing & peers_of(cell)));
            colours[1] = colours[!i];
            colours[0] = clashing;
            return clashing;
        }
    }
    return seen[0] & seen[1] & net->holders & ~(colours[0] | colours[1]);
}

/* Drops the cells that the result does not need. */
static cell_set trimmed(const network *net, cell_set cells, cell_set losers) {
    colouring_pattern trial;
    for (cell_set left = cells; any_cell(left) && several_cells(cells);) {
        cell_set rest = cells & ~just(take_cell(&left));
        if (same_cells(colour(net, rest, &trial), rest) &&
            same_cells(losers_of(net, &trial), losers)) {
            cells = left = rest;
        }
    }
    return cells;
}

/* The cells that see both ends of one link, which a naked pair or an intersection clears. */
static cell_set near_losers(const colouring_pattern *pattern) {
    cell_set cells = {0};
    for (int i = 1; i < pattern->count; i++) {
        cells |= peers_of(pattern->tree[i].cell) & peers_of(pattern->tree[i].parent);
    }
    return cells;
}

/* With fewer cells it is a naked pair or an intersection. */
enum { FEWEST_CELLS = 4 };

static void offer_colouring(step_search *search, const network *net, colouring_pattern *pattern,
                            cell_set losers, step_describer *describe) {
    pattern->digits = net->digits;
    for (int i = 1; i < pattern->count; i++) {
        pattern->tree[i].unit = linking_unit(net, pattern->tree[i].cell, pattern->tree[i].parent);
    }
    if (pattern->count >= FEWEST_CELLS) {
        found_step *step = begin_step(search, pattern->count);
        store_pattern(step, describe, pattern, sizeof *pattern);
        remove_from(search->board, losers, net->digits, step);
        offer_step(search);
    }
}

static void list_networks(step_search *search, const network *net, cell_set cells,
                          step_describer *describe) {
    while (cell_count(cells) >= FEWEST_CELLS) {
        colouring_pattern pattern;
        cell_set joined = colour(net, cells, &pattern);
        cells &= ~joined;
        cell_set losers = pattern.count < FEWEST_CELLS ? (cell_set){0} : losers_of(net, &pattern);
        if (!any_cell(losers & ~near_losers(&pattern))) {
            continue;
        }
        /* A false colour says more, but the cells that see both colours lose the digit too. */
        if (search->any_name && pattern.clash_unit != NONE) {
            colour(net, joined, &pattern);
            pattern.clash_unit = NONE;
            cell_set between = seen_by(pattern.colours[0]) & seen_by(pattern.colours[1]) & ~joined;
            offer_colouring(search, net, &pattern, between, describe);
        }
        colour(net, trimmed(net, joined, losers), &pattern);
        losers_of(net, &pattern);
        offer_colouring(search, net, &pattern, losers, describe);
    }
}

void nonet_list_colourings(step_search *search) {
    const logic_board *board = search->board;
    for (int digit = 0; digit < 9 && !search->ended; digit++) {
        const uint16_t *spots = board->spots[digit];
        network net = {
            .board = board, .digits = 1u << digit, .holders = board_holders(board, digit)};
        cell_set linked = {0};
        for (unsigned units = select_sets(spots, lanes_of_two); units;) {
            int unit = take_first(&units);
            int first = cell_at(unit, first_of(spots[unit]));
            int second = cell_at(unit, second_of(spots[unit]));
            net.partners[first] |= just(second);
            net.partners[second] |= just(first);
            linked |= just(first) | just(second);
        }
        list_networks(search, &net, linked, describe_colouring);
    }
}

void nonet_list_remote_pairs(step_search *search) {
    const logic_board *board = search->board;
    cell_set holders[9];
    board_all_holders(board, holders);
    network net = {.board = board};
    for (cell_set left = nonet_board_cells_with(board, 2, 2); any_cell(left) && !search->ended;) {
        net.digits = board->candidates[first_cell(left)];
        cell_set low = holders[first_of(net.digits)];
        cell_set high = holders[second_of(net.digits)];
        cell_set alike = left & low & high;
        left &= ~alike;
        net.holders = low | high;
        for (cell_set cells = alike; any_cell(cells);) {
            int cell = take_cell(&cells);
            net.partners[cell] = peers_of(cell) & alike;
        }
        list_networks(search, &net, alike, describe_remote_pairs);
    }
}
