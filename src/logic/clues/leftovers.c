/* The law of leftovers: some lines and as many regions hold the same digits, so the cells that are
 * only in the lines hold the same digits as those that are only in the regions. */
#include "logic/clues/statement.h"

enum { MOST_LEFTOVERS = 6 };

typedef struct leftovers_pattern {
    unit_set lines, regions;
    cell_set sides[2]; /* only in the lines, and only in the regions */
    int from;          /* the side whose digits tell about the other */
    int digit;         /* one that it has placed, or NONE for the digits that it lacks */
} leftovers_pattern;

static void describe(step_builder *builder, const found_step *step) {
    leftovers_pattern law;
    load_pattern(step, &law, sizeof law);
    const cell_set *from = &law.sides[law.from];
    cell_set to = law.sides[!law.from];
    nonet_say(&builder->look, "Look for the leftovers of %U.", &law.lines);
    nonet_set_targets(builder, (cell_set){0}, law.lines, 0);
    nonet_write_reason(builder,
                       "The digits of %U are those of %U. So the leftovers match: %C, only in the "
                       "first, and %C, only in the second, hold the same digits.",
                       &law.lines, &law.regions, &law.sides[0], &law.sides[1]);
    unsigned digits = 0;
    for (int i = 0; i < step->removal_count; i++) {
        digits |= 1u << digit_of(step->removals[i]);
    }
    if (law.digit == NONE) {
        nonet_say(&builder->text, " There is no room for %|D in %|C.", digits, from);
        nonet_need_gone(builder, *from, digits);
    } else {
        cell_set places = to & board_holders(builder->board, law.digit);
        nonet_say(&builder->text, " So a %i of %C must be matched in %|C.", law.digit, from,
                  &places);
        nonet_need_gone(builder, to, 1u << law.digit);
    }
    nonet_show_units(builder, law.lines, NONET_ROLE_PATTERN);
    nonet_show_cells(builder, law.sides[0], 0, NONET_ROLE_PATTERN);
    nonet_show_cells(builder, law.sides[1], 0, NONET_ROLE_SUPPORT);
    for (unit_set regions = law.regions; regions;) {
        nonet_show_rule(builder, builder->board->shape->map.units[take_unit(&regions)].rule);
    }
}

static void offer(step_search *search, const leftovers_pattern *law, cell_set losers,
                  unsigned digits) {
    found_step *step = begin_step(search, 2 * cell_count(law->sides[0]));
    store_pattern(step, describe, law, sizeof *law);
    remove_from(search->board, losers, digits, step);
    offer_step(search);
}

static void compare_sides(step_search *search, leftovers_pattern law) {
    const logic_board *board = search->board;
    cell_set to = law.sides[!law.from];
    unsigned possible = 0;
    int surplus[BOARD_DIGITS + 1] = {0};
    for (cell_set cells = law.sides[law.from]; any_cell(cells);) {
        int cell = take_cell(&cells);
        possible |= board_digits_in(board, cell);
        surplus[board->grid.cells[cell]]++;
    }
    for (cell_set cells = to; any_cell(cells);) {
        surplus[board->grid.cells[take_cell(&cells)]]--;
    }
    law.digit = NONE;
    offer(search, &law, to, ~possible);
    for (law.digit = 0; law.digit < board_size(board); law.digit++) {
        cell_set places =
            surplus[law.digit + 1] > 0 ? to & board_holders(board, law.digit) : (cell_set){0};
        if (several_cells(places)) {
            offer(search, &law, board_common_peers(board, places), 1u << law.digit);
        } else if (any_cell(places)) {
            offer(search, &law, places, ~(1u << law.digit));
        }
    }
}

/* Takes the regions that have the most cells in the lines. */
static void try_lines(step_search *search, unit_set regions, int first, int count) {
    const logic_board *board = search->board;
    leftovers_pattern law = {.lines = (unit_bit(count) - 1) << first};
    int inside[UNIT_SLOTS] = {0};
    for (int i = 0; i < count * board_size(board); i++) {
        int cell = board_cell(board, first + i % count, i / count);
        inside[first_unit(board_units_of(board, cell) & regions)]++;
    }
    int leftovers = count * board_size(board);
    for (int i = 0; i < count; i++) {
        int best = first_unit(regions & ~law.regions);
        for (unit_set left = regions & ~law.regions; left;) {
            int region = take_unit(&left);
            best = inside[region] > inside[best] ? region : best;
        }
        law.regions |= unit_bit(best);
        leftovers -= inside[best];
    }
    if (leftovers == 0 || leftovers > MOST_LEFTOVERS) {
        return;
    }
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        bool in_regions = (board_units_of(board, cell) & law.regions) != 0;
        if (in_regions != ((board_units_of(board, cell) & law.lines) != 0)) {
            add_cell(&law.sides[in_regions], cell);
        }
    }
    for (law.from = 0; law.from < 2; law.from++) {
        compare_sides(search, law);
    }
}

void nonet_list_leftovers(step_search *search) {
    const logic_board *board = search->board;
    int size = board_size(board);
    unit_set regions = 0;
    int region_count = 0;
    for (int unit = 0; unit < board_unit_count(board); unit++) {
        if (board->shape->map.units[unit].kind == UNIT_REGION) {
            regions |= unit_bit(unit);
            region_count++;
        }
    }
    for (int count = 1; region_count == size && count < size; count++) {
        for (int first = 0; first + count <= size && search_goes_on(search, 4); first++) {
            /* The lines beyond a border give the same cells as those before it. */
            if (2 * count <= size || (first > 0 && first + count < size)) {
                try_lines(search, regions, first, count);
                try_lines(search, regions, size + first, count);
            }
        }
    }
}
