/* Hidden singles, pointing and claiming in every lane at once, without a branch. Digits take turns,
 * so that each sees what the earlier ones have taken. */
#ifndef NONET_SOLVE_SLICED_PROPAGATE_H
#define NONET_SOLVE_SLICED_PROPAGATE_H

#include "solve/sliced/boards.h"

INLINE vector may_take(box_view box, bool marked, int row, int column) {
    int cell = in_box(row, column);
    return marked ? box.vacant[cell] & box.marks[9 * cell] : box.vacant[cell];
}

/* The rows of the box where the digit has a cell in these columns, or has been placed. */
INLINE void find_rows(box_view box, bool marked, const vector columns[3], vector rows[3]) {
    UNROLLED for (int row = 0; row < 3; row++) {
        vector found = *box.placed;
        UNROLLED for (int column = 0; column < 3; column++) {
            found = or_both(found, columns[column], may_take(box, marked, row, column));
        }
        rows[row] = found & box.rows[row];
    }
}

INLINE void find_columns(box_view box, bool marked, const vector rows[3], vector columns[3]) {
    UNROLLED for (int column = 0; column < 3; column++) {
        vector found = *box.placed;
        UNROLLED for (int row = 0; row < 3; row++) {
            found = or_both(found, rows[row], may_take(box, marked, row, column));
        }
        columns[column] = found & box.columns[column];
    }
}

/* Keeps the triads of a chute that lie on a way through it. */
INLINE void keep_ways(vector kept[9], const vector triads[9]) {
    vector ways[WAYS];
    find_ways(triads, ways);
    find_triads(ways, kept);
}

/* A digit with one row and one column takes their cell. This is how the hidden singles of rows and
 * columns show, too. Returns those lanes. */
INLINE vector take_cell(box_view box, const vector rows[3], const vector columns[3]) {
    vector several = several_of(rows) | several_of(columns);
    UNROLLED for (int row = 0; row < 3; row++) {
        vector taking = rows[row] & ~several;
        UNROLLED for (int column = 0; column < 3; column++) {
            vector *vacant = &box.vacant[in_box(row, column)];
            *vacant = drop_both(*vacant, taking, columns[column]);
        }
    }
    return ~several;
}

INLINE void copy_three(vector to[3], const vector from[3]) {
    UNROLLED for (int i = 0; i < 3; i++) {
        to[i] = from[i];
    }
}

INLINE void take_turn(lane_boards *boards, int digit, bool marked) {
    vector changing = boards->changing;
    box_view first = view_digit(view_box(boards, 0), marked, digit);
    ROLLED for (int band = 0; band < 3; band++) {
        box_view left = view_beyond(first, marked, band, 0);
        vector rows[9];
        UNROLLED for (int stack = 0; stack < 3; stack++) {
            box_view box = view_beyond(left, marked, 0, stack);
            find_rows(box, marked, box.columns, &rows[3 * stack]);
        }
        keep_ways(left.rows, rows);
    }
    ROLLED for (int stack = 0; stack < 3; stack++) {
        box_view top = view_beyond(first, marked, 0, stack);
        vector columns[9];
        UNROLLED for (int band = 0; band < 3; band++) {
            box_view box = view_beyond(top, marked, band, 0);
            find_columns(box, marked, box.rows, &columns[3 * band]);
        }
        keep_ways(columns, columns);
        UNROLLED for (int band = 0; band < 3; band++) {
            box_view box = view_beyond(top, marked, band, 0);
            vector rows[3];
            copy_three(box.columns, &columns[3 * band]);
            find_rows(box, marked, &columns[3 * band], rows);
            copy_three(box.rows, rows);
            vector placed = take_cell(box, rows, &columns[3 * band]);
            changing = or_unless(changing, placed, *box.placed);
            *box.placed = placed;
        }
    }
    boards->changing = changing;
}

STEP void make_pass(lane_boards *boards) {
    boards->changing = splat(0);
    if (boards->marks) {
        ROLLED for (int digit = 0; digit < 9; digit++) {
            take_turn(boards, digit, true);
        }
    } else {
        ROLLED for (int digit = 0; digit < 9; digit++) {
            take_turn(boards, digit, false);
        }
    }
}

/* Finds the vacant cells of boards that have just been sliced. Unlike a turn, it lets a digit take
 * a cell that another has, or that the marks forbid. That ends in a cell with no candidate, and
 * costs less than a check here. */
STEP void start_propagation(lane_boards *boards) {
    boards->dead = splat(0);
    ROLLED for (int box = 0; box < 9; box++) {
        box_view first = view_box(boards, box);
        vector vacant[27];
        UNROLLED for (int i = 0; i < 9; i++) {
            vacant[in_box(i / 3, i % 3)] = splat(UINT32_MAX);
        }
        ROLLED for (int digit = 0; digit < 9; digit++) {
            box_view here = view_digit(first, false, digit);
            here.vacant = vacant;
            *here.placed = take_cell(here, here.rows, here.columns);
        }
        UNROLLED for (int i = 0; i < 9; i++) {
            first.vacant[in_box(i / 3, i % 3)] = vacant[in_box(i / 3, i % 3)];
        }
    }
}

/* A turn ends with the stacks, so the bands need their ways once more. A chute that has lost its
 * last way has stayed empty. */
STEP void finish_propagation(lane_boards *boards) {
    vector alive = ~boards->dead;
    for (int digit = 0; digit < 9; digit++) {
        UNROLLED for (int band = 0; band < 3; band++) {
            vector *rows = boards->rows[CHUTES * digit + band].planes;
            keep_ways(rows, rows);
            alive &=
                any_of(rows) & any_of(boards->rows[CHUTES * digit + FIRST_STACK + band].planes);
        }
    }
    boards->dead = ~alive;
}

#endif
