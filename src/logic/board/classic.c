#include "logic/board/scans.h"

#define THREE(f, n) f(n), f((n) + 1), f((n) + 2)
#define NINE(f) THREE(f, 0), THREE(f, 3), THREE(f, 6)
#define IN_BAND(band, cells)                                                                       \
    { (band) < 2 ? (cells) << (band) % 2 * 27 : 0, (band) == 2 ? (cells) : 0 }
#define ROW_CELLS(n) IN_BAND((n) / 3, 0777ull << (n) % 3 * 9)
#define COLUMN_CELLS(n)                                                                            \
    { 01001001001001001ull << (n), 01001001ull << (n) }
#define BOX_CELLS(n) IN_BAND((n) / 3, 07007007ull << (n) % 3 * 3)

const cell_set nonet_cells_of_units[UNITS] = {NINE(ROW_CELLS), NINE(COLUMN_CELLS), NINE(BOX_CELLS)};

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
    for (int i = fewest; i <= most && most < 9; i++) {
        sets = without_first(sets);
    }
    return most < 9 ? enough & (set_vector)(sets == 0) : enough;
}

static inline cell_set cells_with(const logic_board *board, int fewest, int most) {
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

/* The counts that are asked for at every step get loops of their own. */
cell_set nonet_board_cells_with(const logic_board *board, int fewest, int most) {
    if (fewest == 2 && most == 2) {
        return cells_with(board, 2, 2);
    }
    if (fewest == 3 && most == 3) {
        return cells_with(board, 3, 3);
    }
    return most == 9 ? cells_with(board, fewest, 9) : cells_with(board, fewest, most);
}
