/* XY-wing and XYZ-wing: whatever the pivot holds, one of three cells holds the same digit. */
#include "logic/techniques/techniques.h"

/* The cells that a pivot and two bivalue peers clear of the digit which those two share. */
static cell_set removed_by(const logic_board *board, int pivot, int first, int second) {
    unsigned digits = board->candidates[pivot];
    unsigned shared = board->candidates[first] & board->candidates[second];
    unsigned apart = board->candidates[first] ^ board->candidates[second];
    if (member_count(shared) != 1 || (digits & ~shared) != apart) {
        return (cell_set){0};
    }
    cell_set removals = peers_of(first) & peers_of(second) & board_holders(board, first_of(shared));
    return digits & shared ? removals & peers_of(pivot) : removals;
}

static bool find_among(const logic_board *board, int pivot, const uint8_t *pincers, int count,
                       found_step *found) {
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++) {
            cell_set removals = removed_by(board, pivot, pincers[i], pincers[j]);
            if (any_cell(removals)) {
                unsigned shared = board->candidates[pincers[i]] & board->candidates[pincers[j]];
                found->pattern = (step_pattern){.cells = just(pivot),
                                                .support = just(pincers[i]) | just(pincers[j]),
                                                .digits = shared};
                remove_from(board, removals, shared, found);
                return true;
            }
        }
    }
    return false;
}

bool nonet_find_wing(const technique_input *search, found_step *found) {
    const logic_board *board = search->board;
    cell_set bivalue = nonet_board_cells_with(board, 2, 2);
    cell_set pivots = nonet_board_cells_with(board, search->size, search->size);
    cell_set holders[9];
    for (int digit = 0; digit < 9; digit++) {
        holders[digit] = board_holders(board, digit);
    }
    while (any_cell(pivots)) {
        int pivot = take_cell(&pivots);
        /* A pincer shares one digit with a pivot of two, and both with a pivot of three. */
        cell_set once = {0};
        cell_set twice = {0};
        for (unsigned digits = board->candidates[pivot]; digits;) {
            cell_set holding = holders[take_first(&digits)];
            twice |= once & holding;
            once |= holding;
        }
        cell_set fitting = (search->size == 2 ? once & ~twice : twice) & bivalue & peers_of(pivot);
        if (several_cells(fitting) && any_cell((fitting | just(pivot)) & search->unseen->cells)) {
            uint8_t pincers[PEERS];
            int count = nonet_list_peers(pivot, fitting, pincers);
            if (find_among(board, pivot, pincers, count, found)) {
                return true;
            }
        }
    }
    return false;
}
