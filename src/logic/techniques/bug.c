/* The bivalue universal grave: a position where every cell has two candidates, and every digit two
 * places in each unit, has no solution or several. So one of the candidates beyond it is true. */
#include "logic/techniques/techniques.h"

static bool is_grave_without(const logic_board *board, const uint16_t extras[CELLS]) {
    logic_board rest = *board;
    for (int cell = 0; cell < CELLS; cell++) {
        for (unsigned digits = extras[cell]; digits;) {
            board_remove(&rest, cell, take_first(&digits));
        }
        if (!board->grid.cells[cell] && member_count(rest.candidates[cell]) != 2) {
            return false;
        }
    }
    for (int digit = 0; digit < 9; digit++) {
        for (int unit = 0; unit < UNITS; unit++) {
            if (member_count(rest.spots[digit][unit]) & ~2) {
                return false;
            }
        }
    }
    return true;
}

int nonet_find_bug_extras(const logic_board *board, uint16_t extras[CELLS]) {
    cell_set crowded = nonet_board_cells_with(board, 3, 9);
    memset(extras, 0, CELLS * sizeof *extras);
    int first = NONE;
    for (int i = 0; i < UNITS; i++) {
        int unit = (FIRST_BOX + i) % UNITS;
        for (int digit = 0; digit < 9; digit++) {
            unsigned spots = board->spots[digit][unit];
            if (!(member_count(spots) & ~2)) {
                continue;
            }
            cell_set suspects = nonet_cells_at(unit, spots) & crowded;
            if (!any_cell(suspects)) {
                return NONE;
            }
            if (!several_cells(suspects)) {
                extras[first_cell(suspects)] |= 1u << digit;
                first = first == NONE ? first_cell(suspects) : first;
            }
        }
    }
    return is_grave_without(board, extras) ? first : NONE;
}

static bool try_type_2(const logic_board *board, found_step *found) {
    found->variant = TYPE_2;
    remove_from(board, nonet_common_peers(found->pattern.cells), found->pattern.digits, found);
    return found->removal_count > 0;
}

static bool try_type_4(const logic_board *board, const uint16_t extras[CELLS], found_step *found) {
    cell_set cells = found->pattern.cells;
    int first = take_cell(&cells);
    int second = take_cell(&cells);
    uint32_t units = nonet_cell_facts[first].unit_set & nonet_cell_facts[second].unit_set;
    unsigned shared = board->candidates[first] & board->candidates[second] & ~found->pattern.digits;
    if (any_cell(cells) || !units || member_count(shared) != 1) {
        return false;
    }
    found->variant = TYPE_4;
    found->pattern.extras = shared;
    found->pattern.units = 1u << first_in_scan(units);
    remove_from(board, just(first), ~(shared | extras[first]), found);
    remove_from(board, just(second), ~(shared | extras[second]), found);
    return true;
}

/* The cells with extras act as one cell of a naked subset in `unit`. */
static bool try_type_3(const logic_board *board, int first, int unit, found_step *found) {
    cell_set rest = nonet_cells_at(unit, board->vacant[unit]) & ~found->pattern.cells;
    uint8_t others[PEERS];
    int other_count = nonet_list_peers(first, rest, others);
    uint16_t sets[9] = {0};
    for (int i = 0; i < other_count; i++) {
        sets[i] = board->candidates[others[i]];
    }
    for (int size = 2; size <= 6; size++) {
        subset_choice subsets[MAX_SUBSETS];
        int count = nonet_list_subsets(sets, (1u << other_count) - 1, size - 1, 0, size, subsets);
        for (const subset_choice *subset = subsets; subset < subsets + count; subset++) {
            if ((found->pattern.digits & ~subset->covered) ||
                !(covered_by_others(sets, subset->members) & subset->covered)) {
                continue;
            }
            for (unsigned members = subset->members; members;) {
                found->pattern.support |= just(others[take_first(&members)]);
            }
            found->variant = TYPE_3;
            found->rating += size - 1;
            found->pattern.extras = subset->covered;
            found->pattern.units = 1u << unit;
            remove_from(board, rest & ~found->pattern.support, subset->covered, found);
            return true;
        }
    }
    return false;
}

bool nonet_find_bug(const technique_input *search, found_step *found) {
    const logic_board *board = search->board;
    cell_set crowded = nonet_board_cells_with(board, 3, 9);
    if (!any_cell(crowded) || !any_cell(nonet_common_peers(crowded))) {
        return false;
    }
    uint16_t extras[CELLS];
    int first = nonet_find_bug_extras(board, extras);
    if (first == NONE) {
        return false;
    }
    found->pattern = (step_pattern){.cells = crowded};
    uint32_t shared_units = ALL_UNITS;
    for (cell_set left = crowded; any_cell(left);) {
        int cell = take_cell(&left);
        found->pattern.digits |= extras[cell];
        shared_units &= nonet_cell_facts[cell].unit_set;
    }
    if (!several_cells(crowded)) {
        remove_from(board, crowded, ~found->pattern.digits, found);
        return true;
    }
    found->rating++;
    if (member_count(found->pattern.digits) == 1) {
        return try_type_2(board, found) || try_type_4(board, extras, found);
    }
    if (try_type_4(board, extras, found)) {
        return true;
    }
    for (int kind = BOX; kind < UNIT_KINDS; kind++) {
        int unit = unit_of(first, kind);
        if (shared_units >> unit & 1 && try_type_3(board, first, unit, found)) {
            return true;
        }
    }
    return false;
}
