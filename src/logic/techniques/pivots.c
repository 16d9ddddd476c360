/* In the solution, a wing's pivot holds a digit of one of its pincers. So it is the home, in one of
 * that pincer's three units, of the pincer's false digit. */
#include "logic/techniques/techniques.h"

typedef struct half_wing {
    uint8_t pincer, pivot;
} half_wing;

static int list_halves(const logic_board *board, const solution_guide *guide, cell_set bivalue,
                       int size, half_wing halves[CELLS * UNIT_KINDS + 1]) {
    int count = 0;
    for (int word = 0; word < SET_WORDS; word++) {
        for (uint64_t left = bivalue[word]; left; left &= left - 1) {
            int pincer = word * CELLS_IN_WORD + __builtin_ctzll(left);
            unsigned digits = board->candidates[pincer];
            const uint8_t *homes = guide->homes[first_of(digits ^ 1u << guide->digits[pincer])];
            for (int kind = BOX; kind < UNIT_KINDS; kind++) {
                int pivot = homes[unit_of(pincer, kind)];
                halves[count] = (half_wing){pincer, pivot};
                int own = member_count(board->candidates[pivot]);
                int others = member_count(board->candidates[pivot] & ~digits);
                count += (own == size) & (others == 1);
            }
        }
    }
    return count;
}

cell_set nonet_likely_pivots(const logic_board *board, const solution_guide *guide, int size) {
    cell_set bivalue = nonet_board_cells_with(board, 2, 2);
    cell_set holders[9];
    board_all_holders(board, holders);
    half_wing halves[CELLS * UNIT_KINDS + 1];
    int count = list_halves(board, guide, bivalue, size, halves);
    cell_set pivots = {0};
    for (const half_wing *half = halves; half < halves + count; half++) {
        unsigned digits = board->candidates[half->pincer];
        unsigned own = board->candidates[half->pivot];
        /* The other pincer has the pivot's last digit. If it saw this one, they would be a triple.
         */
        cell_set others = bivalue & holders[first_of(own & ~digits)] & peers_of(half->pivot) &
                          ~peers_of(half->pincer);
        cell_set losers =
            peers_of(half->pincer) & (size == 3 ? peers_of(half->pivot) : ~(cell_set){0});
        for (int i = 0; i < size - 1; i++) {
            int digit = size == 2 ? guide->digits[half->pincer] : take_first(&digits);
            for (cell_set left = others & holders[digit]; any_cell(left);) {
                if (any_cell(losers & holders[digit] & peers_of(take_cell(&left)))) {
                    pivots |= just(half->pivot);
                }
            }
        }
    }
    return pivots;
}
