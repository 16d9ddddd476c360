/* Sudoku Exchange's short links: each character is a digit and up to five zeros. */
#include "text/formats/formats.h"

bool nonet_read_exchange_value(span value, span rest, draft *out) {
    enum { CODES = 60, CAPITALS = 26 };
    if (count_where(value, is_cell) == length_of(value) || length_of(value) >= CELLS) {
        nonet_read_link_word(value, rest, out);
        return true;
    }
    int cells = 0;
    for (value = trimmed_of(value, "."); value.at < value.end; value.at++) {
        int code = base36(*value.at);
        code += code >= 0 && *value.at >= 'a' ? CAPITALS : 0;
        if (code < 0 || code >= CODES) {
            return nonet_fault_in_code(out, "Sudoku Exchange link", (span){value.at, value.at + 1});
        }
        if (cells < CELLS) {
            out->givens.cells[cells] = code % 10;
        }
        cells += 1 + code / 10;
    }
    return cells == CELLS || nonet_fault_in_count(out, cells);
}
