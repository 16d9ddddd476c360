/* A puzzle of pencil marks allows each cell only some digits, which a board's triads cannot say.
 * Its marks lie beside the board, and never change while it is searched. */
#ifndef NONET_SOLVE_SLICED_MARKS_H
#define NONET_SOLVE_SLICED_MARKS_H

#include "solve/sliced/planes.h"

enum { MARK_ROWS = 16 * CANDIDATE_BLOCKS };

/* From the form of packed.h, makes a row for each cell with a plane for each digit. */
STEP void slice_marks(plane_row to[MARK_ROWS], const plane_row from[MARK_ROWS]) {
    transpose_bytes(to, from, CANDIDATE_BLOCKS);
    transpose_rows(to, NINES_BYTE + LAST_CELL / 8 + 1);
    for (int cell = 0; cell < CELLS; cell++) {
        to[cell].planes[8] = to[NINES_BYTE + cell / 8].planes[cell % 8];
    }
}

/* Returns false for marks with a value out of range. */
STEP bool pack_marks(plane_row rows[MARK_ROWS], unsigned lane, const nonet_candidates *marks) {
    return pack_candidates(packed_lane(rows, lane), marks);
}

/* Returns the lanes that have marks in range. */
static vector load_marks(plane_row rows[MARK_ROWS], const nonet_candidates *marks, unsigned count) {
    lane_set valid = first_lanes(count);
    for (unsigned lane = 0; lane < count; lane++) {
        remove_lane_if(&valid, lane, !pack_marks(rows, lane, &marks[lane]));
    }
    slice_marks(rows, rows);
    return valid.plane;
}

/* Sets the plane of a cell's only mark, and returns the lanes where it has several or none. */
INLINE vector read_only_mark(const plane_row *rows, int cell, vector is_digit[9]) {
    const vector *marks = rows[cell].planes;
    vector any = {0};
    vector several = {0};
    UNROLLED for (int digit = 0; digit < 9; digit++) {
        several = or_both(several, any, marks[digit]);
        any |= marks[digit];
    }
    UNROLLED for (int digit = 0; digit < 9; digit++) {
        is_digit[digit] = marks[digit] & ~several;
    }
    return several | ~any;
}

#endif
