/* Counting without visiting. Suppose that, among the cells with two candidates, every unit has each
 * digit an even number of times. Swapping them all for their other candidates then turns any
 * solution into another. So both guesses in one of these cells have as many solutions, and one can
 * be counted for the two. */
#ifndef NONET_SOLVE_SLICED_SWAPS_H
#define NONET_SOLVE_SLICED_SWAPS_H

#include "solve/sliced/judge.h"

typedef struct {
    vector all;  /* the stuck lanes that can swap */
    vector last; /* those of them that have just two solutions, and need no guess */
} swaps;

/* The lanes where some unit has the digit in an odd number of these cells. */
INLINE vector has_odd_unit(box_view first, bool marked, const vector cells[CELLS]) {
    vector columns[9] = {0};
    vector odd = {0};
    ROLLED for (int band = 0; band < 3; band++) {
        box_view left = view_beyond(first, marked, band, 0);
        vector rows[3] = {0};
        UNROLLED for (int stack = 0; stack < 3; stack++) {
            vector whole_box = {0};
            UNROLLED for (int row = 0; row < 3; row++) {
                vector here[3];
                UNROLLED for (int column = 0; column < 3; column++) {
                    here[column] =
                        crosses_at(view_beyond(left, marked, 0, stack), marked, row, column) &
                        cells[27 * band + 3 * stack + in_box(row, column)];
                    columns[3 * stack + column] ^= here[column];
                }
                vector triad = xor3(here[0], here[1], here[2]);
                rows[row] ^= triad;
                whole_box ^= triad;
            }
            odd |= whole_box;
        }
        odd |= any_of(rows);
    }
    return odd | or3(any_of(columns), any_of(columns + 3), any_of(columns + 6));
}

/* Whether a lane that can swap has nothing else left, and so has two solutions. A digit needs four
 * cells to swap in, so seven or fewer are one group. Every such group can be filled, unless four of
 * its cells share a box. */
STEP vector is_last_swap(const lane_boards *boards, const judgement *judged) {
    vector others = {0};
    number in_boxes[9];
    UNROLLED for (int box = 0; box < 9; box++) {
        vector pairs[9];
        UNROLLED for (int i = 0; i < 9; i++) {
            int cell = unit_cell(FIRST_BOX + box, i);
            pairs[i] = judged->pair[cell];
            others = or_unless(others, boards->vacant[cell], pairs[i]);
        }
        in_boxes[box] = count_nine(pairs);
        others = or3(others, in_boxes[box].bits[2], in_boxes[box].bits[3]);
    }
    number cells = {0};
    UNROLLED for (int band = 0; band < 3; band++) {
        const number *three = &in_boxes[3 * band];
        cells = add(cells, add_three(three[0], three[1], three[2]), NUMBER_BITS);
    }
    return ~or3(others, cells.bits[3], cells.bits[4]);
}

/* Leaves the lanes that can swap only their pairs to guess in. */
STEP swaps find_swaps(lane_boards *boards, judgement *judged) {
    vector found = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        found |= judged->pair[cell];
    }
    found &= judged->stuck;
    box_view first = view_box(boards, 0);
    ROLLED for (int digit = 0; digit < 9; digit++) {
        found &= first.marks ? ~has_odd_unit(view_digit(first, true, digit), true, judged->pair)
                             : ~has_odd_unit(view_digit(first, false, digit), false, judged->pair);
    }
    for (int cell = 0; cell < CELLS; cell++) {
        judged->few[cell] = drop_unless(judged->few[cell], found, judged->pair[cell]);
    }
    /* Only a full board is sure to keep its marks: see start_propagation. */
    return (swaps){.all = found,
                   .last = first.marks ? splat(0) : found & is_last_swap(boards, judged)};
}

#endif
