#include "logic/board/scans.h"

static void clear_peers(uint16_t spots[32], int cell) {
    for (int first = 0; first < 32; first += 8) {
        store_sets(spots + first,
                   load_sets(spots + first) & ~load_sets(nonet_shadows[cell] + first));
    }
}

/* Takes a cell out of one set for each unit. */
static void clear_cell(uint16_t sets[32], int cell) {
    for (int kind = BOX; kind < UNIT_KINDS; kind++) {
        sets[unit_of(cell, kind)] &= ~spot_of(cell, kind);
    }
}

static void keep_allowed(logic_board *board, const nonet_candidates *allowed) {
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned gone = board->candidates[cell] & ~allowed->cells[cell];
        while (gone) {
            board_remove(board, cell, take_first(&gone));
        }
    }
}

bool nonet_board_load(logic_board *board, const nonet_grid *grid, const nonet_candidates *allowed) {
    bool fits = best_scans()->load(board, grid);
    if (allowed) {
        keep_allowed(board, allowed);
    }
    return fits;
}

void nonet_board_place(logic_board *board, int cell, int digit) {
    assert(!board->grid.cells[cell]);
    cell_set losers = board_holders(board, digit) & (peers_of(cell) | just(cell));
    unsigned digits = board->candidates[cell];
    board->changes.cells |= losers;
    board->changes.digits |= digits;
    clear_peers(board->spots[digit], cell);
    while (any_cell(losers)) {
        int loser = take_cell(&losers);
        board->candidates[loser] &= ~(1u << digit);
        board->changes.units |= nonet_cell_facts[loser].unit_set;
    }
    for (digits &= ~(1u << digit); digits;) {
        clear_cell(board->spots[take_first(&digits)], cell);
    }
    clear_cell(board->vacant, cell);
    board->candidates[cell] = 0;
    board->grid.cells[cell] = digit + 1;
    board->empty_cells--;
}

static set_vector lanes_with(set_vector sets, int fewest, int most) {
    for (int i = 1; i < fewest; i++) {
        sets = without_first(sets);
    }
    set_vector enough = (set_vector)(sets != 0);
    for (int i = fewest; i <= most; i++) {
        sets = without_first(sets);
    }
    return enough & (set_vector)(sets == 0);
}

cell_set nonet_board_cells_with(const logic_board *board, int fewest, int most) {
    uint64_t words[2] = {0};
    for (int first = 0; first < CELLS; first += 16) {
        const uint16_t *sets = &board->candidates[first];
        uint64_t passed = passing_lanes(lanes_with(load_sets(sets), fewest, most),
                                        lanes_with(load_sets(sets + 8), fewest, most));
        words[first / 64] |= passed << first % 64;
    }
    enum { SPARE = 64 - CELLS_IN_FIRST_WORD };
    return (cell_set){words[0] << SPARE >> SPARE,
                      words[0] >> CELLS_IN_FIRST_WORD | words[1] << SPARE};
}
