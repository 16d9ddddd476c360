#include "rules/classic.h"

nonet_status nonet_scan_sudoku(const nonet_scan *scan, nonet_sudoku *sudoku) {
    if (!scan || !sudoku || scan->refusal || !grid_is_valid(&scan->position.givens) ||
        !grid_is_valid(&scan->position.entries)) {
        return NONET_INVALID;
    }
    nonet_set_classic_position(sudoku, &scan->position);
    return NONET_OK;
}
