/* Picks the cell that each lane would guess in: the open cell with the highest score of
 *
 *     open cells in its row, its column and (twice) its box
 *     + 4 for each filled cell in its two triads
 *     + 4 for each candidate fewer than five
 *
 * A guess there reaches many cells, and few of them twice. On hard puzzles it takes about half the
 * guesses of the usual choice, a cell with two candidates among many such cells. */
#ifndef NONET_SOLVE_SLICED_CHOOSE_H
#define NONET_SOLVE_SLICED_CHOOSE_H

#include "solve/sliced/judge.h"

INLINE number times_four(vector low, vector high) {
    return from_bits(low, high, 2);
}

/* Gives each triad [line][box] of a band or a stack its half of a cell's score: the open cells of
 * its line and of its box, and four for each of its own cells that is filled. */
STEP void score_triads(const vector *open, int along, int across, number scores[3][3]) {
    number triads[3][3];
    UNROLLED for (int line = 0; line < 3; line++) {
        UNROLLED for (int box = 0; box < 3; box++) {
            const vector *first = open + line * across + box * 3 * along;
            triads[line][box] = count_three(first[0], first[along], first[2 * along]);
        }
    }
    number boxes[3];
    UNROLLED for (int box = 0; box < 3; box++) {
        boxes[box] = add_three(triads[0][box], triads[1][box], triads[2][box]);
    }
    UNROLLED for (int line = 0; line < 3; line++) {
        number in_line = add_three(triads[line][0], triads[line][1], triads[line][2]);
        UNROLLED for (int box = 0; box < 3; box++) {
            number filled = times_four(~triads[line][box].bits[0], ~triads[line][box].bits[1]);
            scores[line][box] = add(add(in_line, boxes[box], 5), filled, 5);
        }
    }
}

/* Writes, in binary, the last cell that took the lead in each lane. */
INLINE void note_last_leader(const vector took_lead[CELLS], vector note[8]) {
    vector bits[8] = {0};
    vector found = {0};
    UNROLLED for (int cell = CELLS - 1; cell >= 0; cell--) {
        vector chosen = took_lead[cell] & ~found;
        found |= chosen;
        UNROLLED for (int bit = 0; bit < 8; bit++) {
            bits[bit] |= cell >> bit & 1 ? chosen : splat(0);
        }
    }
    memcpy(note, bits, sizeof bits);
}

STEP void choose_cells(lane_boards *boards, const judgement *cells) {
    number columns[9][3]; /* [column][band] */
    for (int stack = 0; stack < 3; stack++) {
        score_triads(&cells->open[3 * stack], 9, 1, &columns[3 * stack]);
    }
    number best = {0};
    vector took_lead[CELLS];
    for (int band = 0; band < 3; band++) {
        number rows[3][3]; /* [row][stack] */
        score_triads(&cells->open[27 * band], 1, 9, rows);
        ROLLED for (int row = 0; row < 3; row++) {
            ROLLED for (int column = 0; column < 9; column++) {
                int cell = 27 * band + 9 * row + column;
                number around = add(rows[row][column / 3], columns[column][band], NUMBER_BITS);
                number own = times_four(cells->few[cell][0], cells->few[cell][1]);
                took_lead[cell] =
                    keep_higher(&best, add(around, own, NUMBER_BITS), cells->open[cell]);
            }
        }
    }
    note_last_leader(took_lead, boards->planes[NOTE_BYTE]);
}

#endif
