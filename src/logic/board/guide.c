#include "logic/board/guide.h"

void nonet_guide_load(solution_guide *guide, const nonet_grid *solution) {
    memset(guide->cells, 0, sizeof guide->cells);
    for (int cell = 0; cell < CELLS; cell++) {
        int digit = guide->digits[cell] = solution->cells[cell] - 1;
        guide->cells[digit] |= just(cell);
        guide->columns[unit_of(cell, ROW)][digit] = spot_of(cell, ROW);
        for (int kind = BOX; kind < UNIT_KINDS; kind++) {
            guide->homes[digit][unit_of(cell, kind)] = cell;
            guide->spots[digit][unit_of(cell, kind)] = spot_of(cell, kind);
        }
    }
}
