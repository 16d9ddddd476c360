#include "logic/techniques/techniques.h"

static bool place_in_unit(int unit, unsigned spot, int digit, found_step *found) {
    found->placed = candidate_of(cell_at(unit, first_of(spot)), digit);
    found->pattern = (step_pattern){.units = 1u << unit};
    return true;
}

bool nonet_find_last_cell(const technique_input *search, found_step *found) {
    const logic_board *board = search->board;
    uint32_t units = select_sets(board->vacant, lanes_of_one);
    if (!units) {
        return false;
    }
    int unit = first_in_scan(units);
    unsigned digits = board->candidates[cell_at(unit, first_of(board->vacant[unit]))];
    return digits && place_in_unit(unit, board->vacant[unit], first_of(digits), found);
}

static bool find_hidden_single(const logic_board *board, uint32_t among, found_step *found) {
    uint32_t units[9];
    uint32_t all = 0;
    for (int digit = 0; digit < 9; digit++) {
        units[digit] = select_sets(board->spots[digit], lanes_of_one) & among;
        all |= units[digit];
    }
    for (int digit = 0; all && digit < 9; digit++) {
        int unit = first_in_scan(all);
        if (units[digit] >> unit & 1) {
            return place_in_unit(unit, board->spots[digit][unit], digit, found);
        }
    }
    return false;
}

bool nonet_find_hidden_in_box(const technique_input *search, found_step *found) {
    return find_hidden_single(search->board, BOXES, found);
}

bool nonet_find_hidden_in_line(const technique_input *search, found_step *found) {
    return find_hidden_single(search->board, LINES, found);
}

static bool find_naked_single(const logic_board *board, cell_set among, found_step *found) {
    cell_set cells = nonet_board_cells_with(board, 1, 1) & among;
    if (!any_cell(cells)) {
        return false;
    }
    int cell = first_cell(cells);
    found->placed = candidate_of(cell, first_of(board->candidates[cell]));
    found->pattern = (step_pattern){0};
    return true;
}

bool nonet_find_naked_single(const technique_input *search, found_step *found) {
    return find_naked_single(search->board, ~(cell_set){0}, found);
}

bool nonet_find_lone_mark(const technique_input *search, found_step *found) {
    return find_naked_single(search->board, search->lone_marks, found);
}

static void place_hidden_singles(logic_board *board, int digit, uint32_t among) {
    const uint16_t *spots = board->spots[digit];
    for (unsigned units = select_sets(spots, lanes_of_one) & among; units;) {
        int unit = take_first(&units);
        if (spots[unit]) {
            int cell = cell_at(unit, first_of(spots[unit]));
            nonet_board_place(board, cell, digit);
            units &= ~nonet_cell_facts[cell].unit_set;
        }
    }
}

static void place_naked_singles(logic_board *board) {
    for (cell_set cells = nonet_board_cells_with(board, 1, 1); any_cell(cells);) {
        int cell = take_cell(&cells);
        if (board->candidates[cell]) {
            nonet_board_place(board, cell, first_of(board->candidates[cell]));
        }
    }
}

void nonet_place_singles(logic_board *board, uint32_t units, bool naked) {
    unsigned changed = board->changes.digits;
    for (unsigned digits = ALL_DIGITS; digits && board->empty_cells;) {
        board->changes.digits = 0;
        while (digits) {
            place_hidden_singles(board, take_first(&digits), units);
        }
        if (naked) {
            place_naked_singles(board);
        }
        digits = board->changes.digits;
        changed |= digits;
    }
    board->changes.digits = changed;
}
