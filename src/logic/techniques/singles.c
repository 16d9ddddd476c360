/* Singles: a digit with one place in a unit, or a cell with one candidate. */
#include "logic/techniques/techniques.h"

typedef struct single_pattern {
    int unit; /* where the digit has one place */
} single_pattern;

static void describe_hidden(step_builder *builder, const found_step *step) {
    single_pattern single;
    load_pattern(step, &single, sizeof single);
    int unit = single.unit;
    int cell = cell_of(step->placed);
    int digit = digit_of(step->placed);
    nonet_show_units(builder, unit_bit(unit), NONET_ROLE_PATTERN);
    nonet_show_cells(builder, just(cell), 1u << digit, NONET_ROLE_PATTERN);
    if (!rest_of(builder->board->vacant[unit])) {
        nonet_say(&builder->look, "Look for the last empty cell in %u.", unit);
        nonet_set_targets(builder, (cell_set){0}, unit_bit(unit), 0);
        nonet_say(&builder->text, "%c is %i: it is the last empty cell in %u.", cell, digit, unit);
        return;
    }
    nonet_say(&builder->look, "Look for a hidden single: %i has only one place in %u.", digit,
              unit);
    nonet_set_targets(builder, (cell_set){0}, unit_bit(unit), 1u << digit);
    nonet_say(&builder->text, "In %u, only %c can hold %i.", unit, cell, digit);
    nonet_show_crosshatch(builder, unit, digit, just(cell));
}

static void describe_naked(step_builder *builder, const found_step *step) {
    const logic_board *board = builder->board;
    int cell = cell_of(step->placed);
    int digit = digit_of(step->placed);
    nonet_say(&builder->look, "Look for a naked single in %u: a cell that only one digit fits.",
              board_box_of(board, cell));
    nonet_set_targets(builder, (cell_set){0}, unit_bit(board_box_of(board, cell)), 0);
    nonet_show_cells(builder, just(cell), 1u << digit, NONET_ROLE_PATTERN);
    nonet_need_gone(builder, just(cell), ANY_DIGIT);
    unsigned unseen = board_digits(board) & ~(1u << digit);
    for (unsigned digits = unseen; digits;) {
        int other = take_first(&digits);
        cell_set seen = board_filled_with(board, other) & board_peers(board, cell);
        if (any_cell(seen)) {
            nonet_show_cells(builder, just(first_cell(seen)), 1u << other, NONET_ROLE_SUPPORT);
            unseen ^= 1u << other;
        }
    }
    nonet_say(&builder->text, "%c can only be %i: ", cell, digit);
    if (unseen) {
        nonet_say(&builder->text, "every other digit has been ruled out there.");
    } else {
        nonet_say(&builder->text, IS_CLASSIC_BOARD
                                      ? "its row, column and box hold all the other digits."
                                      : "the cells that it sees hold all the other digits.");
    }
}

static bool place_in_unit(const logic_board *board, int unit, unsigned spot, int digit,
                          found_step *found) {
    found->placed = candidate_of(board_cell(board, unit, first_of(spot)), digit);
    store_pattern(found, describe_hidden, &(single_pattern){unit}, sizeof(single_pattern));
    return true;
}

/* A cell is listed once, for the first of its units in which it is found. */
static void list_hidden_in(step_search *search, unit_set among, int rating, cell_set *listed) {
    const logic_board *board = search->board;
    for (int digit = 0; digit < board_size(board); digit++) {
        const stored_set *spots = board->spots[digit];
        for (unit_set units = units_with_one(board, spots) & among; units;) {
            int unit = take_unit(&units);
            int cell = board_cell(board, unit, first_of(spots[unit]));
            if (has_cell(*listed, cell)) {
                continue;
            }
            *listed |= just(cell);
            found_step *step = begin_step(search, 1);
            step->rating = rating;
            if (!rest_of(board->vacant[unit])) {
                step->name = "Last empty cell";
            }
            place_in_unit(board, unit, spots[unit], digit, step);
            offer_step(search);
        }
    }
}

void nonet_list_hidden_singles(step_search *search) {
    const logic_board *board = search->board;
    cell_set listed = {0};
    list_hidden_in(search, units_with_one(board, board->vacant), 10, &listed);
    list_hidden_in(search, board_boxes(board), 12, &listed);
    list_hidden_in(search, ~board_boxes(board), 15, &listed);
}

void nonet_list_naked_singles(step_search *search) {
    for (cell_set cells = nonet_board_cells_with(search->board, 1, 1); any_cell(cells);) {
        int cell = take_cell(&cells);
        found_step *step = begin_step(search, 1);
        step->placed = candidate_of(cell, first_of(search->board->candidates[cell]));
        step->describe = describe_naked;
        offer_step(search);
    }
}

#ifndef NONET_GENERAL_BOARD /* The finders of the rating scale */

bool nonet_find_last_cell(const finder_input *input, found_step *found) {
    const logic_board *board = input->board;
    unit_set units = units_with_one(board, board->vacant);
    if (!units) {
        return false;
    }
    int unit = first_in_scan(units);
    unsigned digits = board->candidates[board_cell(board, unit, first_of(board->vacant[unit]))];
    return digits && place_in_unit(board, unit, board->vacant[unit], first_of(digits), found);
}

static bool find_hidden_single(const logic_board *board, unit_set among, found_step *found) {
    unit_set units[BOARD_DIGITS];
    unit_set all = 0;
    for (int digit = 0; digit < board_size(board); digit++) {
        units[digit] = units_with_one(board, board->spots[digit]) & among;
        all |= units[digit];
    }
    for (int digit = 0; all && digit < board_size(board); digit++) {
        int unit = first_in_scan(all);
        if (units[digit] >> unit & 1) {
            return place_in_unit(board, unit, board->spots[digit][unit], digit, found);
        }
    }
    return false;
}

bool nonet_find_hidden_in_box(const finder_input *input, found_step *found) {
    return find_hidden_single(input->board, board_boxes(input->board), found);
}

bool nonet_find_hidden_in_line(const finder_input *input, found_step *found) {
    return find_hidden_single(input->board, ~board_boxes(input->board), found);
}

static bool find_naked_single(const logic_board *board, cell_set among, found_step *found) {
    cell_set cells = nonet_board_cells_with(board, 1, 1) & among;
    if (!any_cell(cells)) {
        return false;
    }
    int cell = first_cell(cells);
    found->placed = candidate_of(cell, first_of(board->candidates[cell]));
    found->describe = describe_naked;
    return true;
}

bool nonet_find_naked_single(const finder_input *input, found_step *found) {
    return find_naked_single(input->board, ~(cell_set){0}, found);
}

bool nonet_find_lone_mark(const finder_input *input, found_step *found) {
    return find_naked_single(input->board, input->lone_marks, found);
}

#endif
