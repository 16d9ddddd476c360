/* Naked singles, which a digit cannot see in its own turn. One in each box is enough: the others
 * mostly follow from it as hidden singles. */
#ifndef NONET_SOLVE_SLICED_SINGLES_H
#define NONET_SOLVE_SLICED_SINGLES_H

#include "solve/sliced/boards.h"

/* In each lane, one cell of a box or none. */
typedef struct {
    vector cells[9], rows[3], columns[3];
} box_cell;

/* The first vacant cell with fewer than two candidates. */
INLINE box_cell find_single(box_view first, bool marked) {
    box_cell found;
    vector seen = {0};
    UNROLLED for (int row = 0; row < 3; row++) {
        vector any[3] = {0};
        vector several[3] = {0};
        UNROLLED for (int digit = 0; digit < 9; digit++) {
            UNROLLED for (int column = 0; column < 3; column++) {
                vector here = crosses_at(view_digit(first, marked, digit), marked, row, column);
                several[column] = or_both(several[column], any[column], here);
                any[column] |= here;
            }
        }
        UNROLLED for (int column = 0; column < 3; column++) {
            vector single = first.vacant[in_box(row, column)] & ~(several[column] | seen);
            found.cells[3 * row + column] = single;
            seen |= single;
        }
    }
    fold_box(found.cells, found.rows, found.columns);
    return found;
}

INLINE vector share_one_of(const vector a[3], const vector b[3]) {
    return or_both(or_both(a[0] & b[0], a[1], b[1]), a[2], b[2]);
}

/* Where the digit is a candidate of the cell, it keeps only the cell's row and column. */
INLINE void place_single(box_view box, bool marked, const box_cell *single) {
    vector fits = share_one_of(box.rows, single->rows) & share_one_of(box.columns, single->columns);
    if (marked) {
        vector allowed = {0};
        UNROLLED for (int i = 0; i < 9; i++) {
            allowed = or_both(allowed, single->cells[i], box.marks[9 * in_box(i / 3, i % 3)]);
        }
        fits &= allowed;
    }
    UNROLLED for (int i = 0; i < 3; i++) {
        box.rows[i] = drop_unless(box.rows[i], fits, single->rows[i]);
        box.columns[i] = drop_unless(box.columns[i], fits, single->columns[i]);
    }
}

INLINE void place_singles(lane_boards *boards, bool marked) {
    ROLLED for (int box = 0; box < 9; box++) {
        box_view first = view_box(boards, box);
        box_cell single = find_single(first, marked);
        ROLLED for (int digit = 0; digit < 9; digit++) {
            place_single(view_digit(first, marked, digit), marked, &single);
        }
    }
}

STEP void place_naked_singles(lane_boards *boards) {
    if (boards->marks) {
        place_singles(boards, true);
    } else {
        place_singles(boards, false);
    }
}

#endif
