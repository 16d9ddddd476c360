#include "logic/board/board.h"

static bool unit_is_consistent(const logic_board *board, int unit) {
    unsigned placed = 0;
    unsigned open = 0;
    bool agrees = true;
    for (int offset = 0; offset < board_size(board); offset++) {
        int cell = board_cell(board, unit, offset);
        placed |= digit_bit(board->grid.cells[cell]);
        open |= board->candidates[cell];
        agrees &= (board->vacant[unit] >> offset & 1) == !board->grid.cells[cell];
        for (int digit = 0; digit < board_size(board); digit++) {
            agrees &=
                (board->spots[digit][unit] >> offset & 1) == (board->candidates[cell] >> digit & 1);
        }
    }
    return agrees && !(placed & open);
}

bool nonet_board_is_consistent(const logic_board *board) {
    for (int unit = 0; unit < board_unit_count(board); unit++) {
        if (!unit_is_consistent(board, unit)) {
            return false;
        }
    }
    return cell_count(filled_cells(&board->grid)) + board->empty_cells == board_cell_count(board);
}
