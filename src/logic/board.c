#include "logic/board.h"

bool nonet_board_load(Board *board, const nonet_grid *grid, const nonet_candidates *marks) {
    memset(board, 0, sizeof *board);
    board->grid = *grid;
    unsigned held[UNITS] = {0};
    unsigned repeated = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned digit = digit_bit(grid->cells[cell]);
        for (int kind = BOX; kind < UNIT_KINDS; kind++) {
            repeated |= held[unit_of(cell, kind)] & digit;
            held[unit_of(cell, kind)] |= digit;
        }
    }
    for (int cell = 0; cell < CELLS; cell++) {
        if (grid->cells[cell]) {
            continue;
        }
        const CellFacts *facts = &nonet_cell_facts[cell];
        unsigned digits = marks && marks->cells[cell] ? marks->cells[cell] : ALL_DIGITS;
        for (int kind = BOX; kind < UNIT_KINDS; kind++) {
            digits &= ~held[facts->unit[kind]];
            board->vacant[facts->unit[kind]] |= facts->spot[kind];
        }
        board->candidates[cell] = digits;
        board->empty_cells++;
        while (digits) {
            uint16_t *spots = board->spots[take_first(&digits)];
            for (int kind = BOX; kind < UNIT_KINDS; kind++) {
                spots[facts->unit[kind]] |= facts->spot[kind];
            }
        }
    }
    board->changes = everything_changed();
    return repeated == 0;
}

void nonet_board_place(Board *board, int cell, int digit) {
    for (CellSet seen = board_holders(board, digit) & peers_of(cell); any_cell(seen);) {
        board_remove(board, take_cell(&seen), digit);
    }
    for (unsigned digits = board->candidates[cell]; digits;) {
        board_remove(board, cell, take_first(&digits));
    }
    for (int kind = BOX; kind < UNIT_KINDS; kind++) {
        board->vacant[unit_of(cell, kind)] &= ~spot_of(cell, kind);
    }
    board->grid.cells[cell] = digit + 1;
    board->empty_cells--;
}

static Sets lanes_with(Sets sets, int fewest, int most) {
    for (int i = 1; i < fewest; i++) {
        sets = without_first(sets);
    }
    Sets enough = (Sets)(sets != 0);
    for (int i = fewest; i <= most; i++) {
        sets = without_first(sets);
    }
    return enough & (Sets)(sets == 0);
}

CellSet nonet_board_cells_with(const Board *board, int fewest, int most) {
    uint64_t words[2] = {0};
    for (int first = 0; first < CELLS; first += 16) {
        const uint16_t *sets = &board->candidates[first];
        uint64_t passed = passing_lanes(lanes_with(load_sets(sets), fewest, most),
                                        lanes_with(load_sets(sets + 8), fewest, most));
        words[first / 64] |= passed << first % 64;
    }
    enum { SPARE = 64 - CELLS_IN_FIRST_WORD };
    return (CellSet){words[0] << SPARE >> SPARE,
                     words[0] >> CELLS_IN_FIRST_WORD | words[1] << SPARE};
}
