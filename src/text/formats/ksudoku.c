/* KSudoku writes b to j for the digits 1 to 9, and _ for an empty cell. */
#include "text/formats/formats.h"

static bool is_ksudoku_cell(char c) {
    return c == '_' || (c >= 'b' && c <= 'j');
}

bool nonet_read_ksudoku(span line, draft *out) {
    if (length_of(line) != CELLS || count_where(line, is_ksudoku_cell) != CELLS ||
        count_where(line, is_letter) == 0) {
        return false;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        out->givens.cells[cell] = line.at[cell] == '_' ? 0 : line.at[cell] - 'a';
    }
    return true;
}
