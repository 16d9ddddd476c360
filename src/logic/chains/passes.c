#include "logic/chains/passes.h"

enum { IN_UNITS = 0xE, IN_CELL = 1 << CELL_SLOT };

const chain_pass nonet_x_pass = {{IN_UNITS, false, ALL_DIGITS}, X_CYCLE, X_CHAIN, 65, 66};
const chain_pass nonet_y_pass = {{IN_CELL, false, ALL_DIGITS}, Y_CYCLE, Y_CYCLE, 65, 0};
const chain_pass nonet_mixed_pass = {
    {IN_UNITS | IN_CELL, true, ALL_DIGITS}, MIXED_CYCLE, MIXED_CHAIN, 70, 70};

int nonet_longest_useful(const chain_pass *pass, double difficulty, int complexity) {
    int length = SHORTEST;
    for (; length <= LONGEST; length += 2) {
        double own = nonet_chain_difficulty(pass->cycle_base, length);
        if (own > difficulty || (own == difficulty && length > complexity)) {
            break;
        }
    }
    return length - 2;
}

int nonet_cycle_removals(const logic_board *board, const chain_fact *facts, int count,
                         uint16_t removals[CANDIDATES]) {
    cell_set inside = {0};
    cell_set seen[9][2] = {0};
    unsigned digits = 0;
    for (const chain_fact *fact = facts; fact < facts + count; fact++) {
        inside |= just(cell_of(fact->candidate));
        seen[digit_of(fact->candidate)][fact->on] |= peers_of(cell_of(fact->candidate));
        digits |= 1u << digit_of(fact->candidate);
    }
    int removal_count = 0;
    while (digits) {
        int digit = take_first(&digits);
        cell_set cells = seen[digit][0] & seen[digit][1] & ~inside;
        for (cells &= board_holders(board, digit); any_cell(cells);) {
            removals[removal_count++] = candidate_of(take_cell(&cells), digit);
        }
    }
    return removal_count;
}
