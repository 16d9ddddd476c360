/* Ends a round's propagation, and says where each lane stands. */
#ifndef NONET_SOLVE_SLICED_JUDGE_H
#define NONET_SOLVE_SLICED_JUDGE_H

#include "solve/sliced/numbers.h"
#include "solve/sliced/propagate.h"

typedef struct {
    vector dead, solved;
    vector stuck;         /* needs a guess; a lane that is none of these is still changing */
    vector open[CELLS];   /* the cell has several candidates */
    vector few[CELLS][2]; /* for an open cell, 5 less its candidates and at least 0, in two bits */
} judgement;

/* Clears a taken cell of the digits whose turn came too early to see that, and counts the rest. */
INLINE number settle_cell(vector candidates[9], vector taken, const vector placed[9]) {
    vector here[9];
    UNROLLED for (int digit = 0; digit < 9; digit++) {
        here[digit] = candidates[digit] = drop_unless(candidates[digit], taken, placed[digit]);
    }
    return count_nine(here);
}

/* A turn ends with the columns, so a digit's last places may not have passed the rule for rows. */
static vector has_whole_rows(const lane_boards *boards) {
    vector whole = splat(UINT32_MAX);
    for (int row = 0; row < 9; row++) {
        for (int digit = 0; digit < 9; digit++) {
            vector somewhere = {0};
            UNROLLED for (int column = 0; column < 9; column++) {
                somewhere |= boards->planes[9 * row + column][digit];
            }
            whole &= somewhere;
        }
    }
    return whole;
}

STEP void judge(lane_boards *boards, const propagation *state, judgement *result) {
    vector alive = ~state->dead;
    vector any_open = splat(0);
    vector all_placed = splat(UINT32_MAX);
    for (int box = 0; box < 9; box++) {
        int corner = unit_cell(FIRST_BOX + box, 0);
        UNROLLED for (int i = 0; i < 9; i++) {
            int cell = corner + in_box(i);
            number count =
                settle_cell(boards->planes[cell], state->taken[cell], state->placed[box]);
            const vector *bit = count.bits;
            vector open = or3(bit[1], bit[2], bit[3]);
            result->open[cell] = open;
            result->few[cell][0] = ~(bit[0] | or_both(bit[3], bit[2], bit[1]));
            result->few[cell][1] = bit[1] & ~bit[2];
            alive &= open | bit[0];
            any_open |= open;
            all_placed &= state->placed[box][i];
        }
    }
    if (any_bit(alive & all_placed)) {
        alive &= has_whole_rows(boards);
    }
    result->dead = ~alive;
    result->solved = alive & all_placed;
    result->stuck = alive & any_open & ~state->changing;
}

#endif
