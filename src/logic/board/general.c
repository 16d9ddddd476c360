#define NONET_GENERAL_BOARD
#include "logic/board/board.h"

bool nonet_shape_board(board_shape *shape, const nonet_sudoku *sudoku) {
    if (!nonet_map_units(&shape->map, sudoku)) {
        return false;
    }
    shape->size = sudoku->size;
    shape->cell_count = sudoku->cell_count;
    shape->unit_count = shape->map.unit_count < BOARD_UNITS ? shape->map.unit_count : BOARD_UNITS;
    shape->boxes = 0;
    for (int cell = 0; cell < shape->cell_count; cell++) {
        shape->units_of[cell] = 0;
        nonet_buffer name = string_buffer(shape->cell_names[cell], sizeof *shape->cell_names);
        nonet_format(&name, "%C", shape->size, cell);
    }
    for (int unit = 0; unit < shape->unit_count; unit++) {
        const unit_facts *facts = &shape->map.units[unit];
        shape->unit_names[unit] = facts->name;
        shape->boxes |= facts->kind == UNIT_BOX || facts->kind == UNIT_REGION ? unit_bit(unit) : 0;
        for (int offset = 0; offset < shape->size; offset++) {
            shape->units_of[facts->cells[offset]] |= unit_bit(unit);
            shape->offsets[facts->cells[offset]][unit] = offset;
        }
    }
    return true;
}

/* Puts a cell into one set for each unit, or takes it out. */
static void mark_cell(const logic_board *board, stored_set *sets, int cell, bool is_member) {
    for (unit_set units = board_units_of(board, cell); units;) {
        int unit = take_unit(&units);
        stored_set spot = 1u << board->shape->offsets[cell][unit];
        sets[unit] = is_member ? sets[unit] | spot : sets[unit] & ~spot;
    }
}

void nonet_board_set(logic_board *board, int cell, int digit, bool is_candidate) {
    board->candidates[cell] = (board->candidates[cell] & ~(1u << digit)) | (unsigned)is_candidate
                                                                               << digit;
    mark_cell(board, board->spots[digit], cell, is_candidate);
}

void nonet_board_place(logic_board *board, int cell, int digit) {
    assert(!board->grid.cells[cell]);
    for (unsigned digits = board->candidates[cell]; digits;) {
        board_remove(board, cell, take_first(&digits));
    }
    for (int peer = 0; peer < board_cell_count(board); peer++) {
        if (board->candidates[peer] >> digit & 1 && board_sees(board, cell, peer)) {
            board_remove(board, peer, digit);
        }
    }
    mark_cell(board, board->vacant, cell, false);
    board->grid.cells[cell] = digit + 1;
    board->empty_cells--;
}

/* The board must have its shape already. */
bool nonet_board_load(logic_board *board, const board_grid *grid, const board_marks *allowed) {
    *board = (logic_board){.shape = board->shape, .grid = *grid};
    bool clashes = false;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        unsigned seen = 0;
        for (cell_set peers = board_peers(board, cell); any_cell(peers);) {
            seen |= digit_bit(grid->cells[take_cell(&peers)]);
        }
        clashes |= (seen & digit_bit(grid->cells[cell])) != 0;
        if (grid->cells[cell]) {
            continue;
        }
        board->empty_cells++;
        mark_cell(board, board->vacant, cell, true);
        for (unsigned left =
                 (allowed ? allowed->cells[cell] : ANY_DIGIT) & board_digits(board) & ~seen;
             left;) {
            nonet_board_set(board, cell, take_first(&left), true);
        }
    }
    return !clashes;
}

cell_set nonet_board_cells_with(const logic_board *board, int fewest, int most) {
    cell_set cells = {0};
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        unsigned digits = board->candidates[cell];
        int count = rest_of(digits) ? (most > 1 ? member_count(digits) : 2) : digits != 0;
        if (count >= fewest && count <= most) {
            add_cell(&cells, cell);
        }
    }
    return cells;
}

cell_set board_holders(const logic_board *board, int digit) {
    cell_set cells = {0};
    for (int row = 0; row < board_size(board); row++) {
        for (unsigned spots = board->spots[digit][row]; spots;) {
            add_cell(&cells, row * board_size(board) + take_first(&spots));
        }
    }
    return cells;
}

cell_set board_peers(const logic_board *board, int cell) {
    cell_set peers = {0};
    memcpy(&peers, board->shape->map.peers[cell],
           (board_cell_count(board) + 63) / 64 * sizeof(uint64_t));
    return peers;
}

cell_set board_common_peers(const logic_board *board, cell_set cells) {
    cell_set common = board_peers(board, take_cell(&cells));
    while (any_cell(cells)) {
        const uint64_t *peers = board->shape->map.peers[take_cell(&cells)];
        for (int word = 0; 64 * word < board_cell_count(board); word++) {
            common[word] &= peers[word];
        }
    }
    return common;
}

int board_list_peers(const logic_board *board, int cell, cell_set among, uint16_t *peers) {
    int count = 0;
    for (among &= board_peers(board, cell); any_cell(among);) {
        peers[count++] = take_cell(&among);
    }
    return count;
}

cell_set board_cells(const logic_board *board, int unit, unsigned spots) {
    cell_set cells = {0};
    for (spots &= board_digits(board); spots;) {
        add_cell(&cells, board_cell(board, unit, take_first(&spots)));
    }
    return cells;
}

unsigned board_spots(const logic_board *board, int unit, cell_set cells) {
    unsigned spots = 0;
    for (int offset = 0; offset < board_size(board); offset++) {
        spots |= (unsigned)has_cell(cells, board_cell(board, unit, offset)) << offset;
    }
    return spots;
}

unsigned board_spots_seen(const logic_board *board, int unit, int cell) {
    return board_spots(board, unit, board_peers(board, cell) | just(cell));
}

unsigned board_crossing(const logic_board *board, int unit, int across) {
    return board_spots(board, unit, board_unit(board, across));
}

/* Of several, the last. */
int board_other_unit(const logic_board *board, int unit, unsigned spots) {
    unit_set others = ~unit_bit(unit);
    while (spots && others) {
        others &= board_units_of(board, board_cell(board, unit, take_first(&spots)));
    }
    int last = NONE;
    while (others) {
        last = take_unit(&others);
    }
    return last;
}

unit_set units_with_one(const logic_board *board, const stored_set *sets) {
    unit_set units = 0;
    for (int unit = 0; unit < board_unit_count(board); unit++) {
        if (sets[unit] && !rest_of(sets[unit])) {
            units |= unit_bit(unit);
        }
    }
    return units;
}

unit_set units_with_two(const logic_board *board, const stored_set *sets) {
    stored_set rests[UNIT_SLOTS];
    for (int unit = 0; unit < board_unit_count(board); unit++) {
        rests[unit] = rest_of(sets[unit]);
    }
    return units_with_one(board, rests);
}

unit_set confining_units(const logic_board *board, const stored_set *spots UNUSED, bool boxes) {
    return boxes ? board_boxes(board) : board_units(board) & ~board_boxes(board);
}
