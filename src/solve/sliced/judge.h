/* Counts the candidates of each cell, and says where each lane stands. */
#ifndef NONET_SOLVE_SLICED_JUDGE_H
#define NONET_SOLVE_SLICED_JUDGE_H

#include "solve/sliced/boards.h"
#include "solve/sliced/numbers.h"

typedef struct {
    vector dead, solved;
    vector stuck;       /* needs a guess; a lane that is none of these has a naked single */
    vector open[CELLS]; /* the cell is vacant, with several candidates */
    vector few[CELLS];  /* if open, it has two or three */
    vector pair[CELLS]; /* it is open, with two */
} judgement;

/* A cell that is not vacant counts too: it has none if its marks forbid its digit. */
INLINE number count_candidates_at(box_view first, bool marked, int row, int column) {
    vector digits[9];
    UNROLLED for (int digit = 0; digit < 9; digit++) {
        digits[digit] = crosses_at(view_digit(first, marked, digit), marked, row, column);
    }
    return count_nine(digits);
}

INLINE void judge_cells(lane_boards *boards, bool marked, vector busy, judgement *result) {
    vector alive = busy & ~boards->dead;
    vector any_vacant = splat(0);
    vector any_single = splat(0);
    ROLLED for (int box = 0; box < 9; box++) {
        box_view first = view_box(boards, box);
        ROLLED for (int row = 0; row < 3; row++) {
            UNROLLED for (int column = 0; column < 3; column++) {
                int cell = unit_cell(FIRST_BOX + box, 0) + in_box(row, column);
                number count = count_candidates_at(first, marked, row, column);
                const vector *bit = count.bits;
                vector several = or3(bit[1], bit[2], bit[3]);
                vector vacant = boards->vacant[cell];
                result->open[cell] = several & vacant;
                result->few[cell] = bit[1] & ~bit[2];
                result->pair[cell] = result->few[cell] & vacant & ~bit[0];
                alive &= several | bit[0];
                any_vacant |= vacant;
                any_single |= vacant & ~several;
            }
        }
    }
    result->dead = busy & ~alive;
    result->solved = alive & ~any_vacant;
    result->stuck = alive & any_vacant & ~any_single;
}

STEP void judge(lane_boards *boards, vector busy, judgement *result) {
    if (boards->marks) {
        judge_cells(boards, true, busy, result);
    } else {
        judge_cells(boards, false, busy, result);
    }
}

#endif
