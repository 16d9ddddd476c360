/* Writes a guess into the notes of each board, in the form that packing.h describes. */
#ifndef NONET_SOLVE_SLICED_GUESS_H
#define NONET_SOLVE_SLICED_GUESS_H

#include "solve/sliced/packing.h"

/* Leaves each of these lanes the last of its cells, and the other lanes none. */
INLINE void keep_last_cell(vector cells[CELLS], vector lanes) {
    vector seen = ~lanes;
    for (int row = 8; row >= 0; row--) {
        UNROLLED for (int column = 8; column >= 0; column--) {
            vector here = cells[9 * row + column];
            cells[9 * row + column] = here & ~seen;
            seen |= here;
        }
    }
}

/* Notes the ways through a chute that miss the cell, and adds to `passes` the lanes where each
 * digit may take the cell's triad. */
INLINE void note_chute(lane_boards *boards, int chute, const vector cells[CELLS],
                       vector passes[9]) {
    int along = chute < FIRST_STACK ? 1 : 9;
    int across = chute < FIRST_STACK ? 9 : 1;
    vector triads[9];
    UNROLLED for (int i = 0; i < 9; i++) {
        const vector *first = &cells[(chute % 3 * 3 + i % 3) * across + i / 3 * 3 * along];
        triads[i] = or3(first[0], first[along], first[2 * along]);
    }
    vector has_cell = or3(any_of(triads), any_of(triads + 3), any_of(triads + 6));
    UNROLLED for (int way = 0; way < WAYS; way++) {
        vector meets_cell = or3(triads[triad_of_way(way, 0)], triads[triad_of_way(way, 1)],
                                triads[triad_of_way(way, 2)]);
        boards->rows[GUESS_WAYS + chute].planes[way] = has_cell & ~meets_cell;
    }
    ROLLED for (int digit = 0; digit < 9; digit++) {
        const vector *own = boards->rows[CHUTES * digit + chute].planes;
        vector found = passes[digit];
        UNROLLED for (int i = 0; i < 9; i++) {
            found = or_both(found, own[i], triads[i]);
        }
        passes[digit] = found;
    }
}

INLINE vector is_allowed(const plane_row *marks, int digit, const vector cells[CELLS]) {
    vector allowed = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        allowed = or_both(allowed, cells[cell], marks[cell].planes[digit]);
    }
    return allowed;
}

/* Each of these lanes is to try the candidates of one of its `cells`. */
STEP void note_guesses(lane_boards *boards, vector lanes, vector cells[CELLS]) {
    keep_last_cell(cells, lanes);
    vector passes[2][9] = {0}; /* in the cell's band, and in its stack */
    ROLLED for (int chute = 0; chute < CHUTES; chute++) {
        note_chute(boards, chute, cells, passes[chute / 3]);
    }
    ROLLED for (int digit = 0; digit < 9; digit++) {
        vector crosses = passes[0][digit] & passes[1][digit];
        *guess_digit(boards, digit) =
            boards->marks ? crosses & is_allowed(boards->marks, digit, cells) : crosses;
    }
}

#endif
