/* Picks the cell that each stuck lane guesses in. Of the open cells, it prefers in this order:
 *
 *     one with two or three candidates
 *     a lone one: one of its digits has no other place in either of the cell's triads
 *     the highest score: for each of its two triads, the other open cells of that triad's line and
 *     box; and 4 for having two candidates
 *
 * A guess there reaches many cells, and few of them twice. On hard puzzles it takes under half the
 * guesses of the usual choice, a cell with two candidates among many such cells. */
#ifndef NONET_SOLVE_SLICED_CHOOSE_H
#define NONET_SOLVE_SLICED_CHOOSE_H

#include "solve/sliced/judge.h"

typedef struct {
    vector cells[CELLS];               /* those still in the running */
    vector wanted[NUMBER_BITS][CELLS]; /* a quality to prefer, or the bits of a score */
} cell_choice;

/* Keeps the wanted cells, in the lanes that have any. */
STEP void prefer(vector *cells, const vector *from, const vector *wanted) {
    vector any[3] = {0};
    for (int cell = 0; cell < CELLS; cell += 9) {
        UNROLLED for (int i = 0; i < 9; i++) {
            any[i % 3] = or_both(any[i % 3], from[cell + i], wanted[cell + i]);
        }
    }
    vector none = ~any_of(any);
    for (int cell = 0; cell < CELLS; cell += 9) {
        UNROLLED for (int i = 0; i < 9; i++) {
            cells[cell + i] = from[cell + i] & (wanted[cell + i] | none);
        }
    }
}

/* Marks are overlooked: this only guides a guess. */
STEP void find_lone_cells(lane_boards *boards, vector lone[CELLS]) {
    ROLLED for (int box = 0; box < 9; box++) {
        box_view first = view_box(boards, box);
        vector rows[9][3];    /* [digit]: the rows that it may take, but not in several cells */
        vector columns[9][3]; /* likewise */
        ROLLED for (int digit = 0; digit < 9; digit++) {
            box_view here = view_digit(first, false, digit);
            UNROLLED for (int i = 0; i < 3; i++) {
                vector along[3];
                vector down[3];
                UNROLLED for (int j = 0; j < 3; j++) {
                    along[j] = here.columns[j] & here.vacant[in_box(i, j)];
                    down[j] = here.rows[j] & here.vacant[in_box(j, i)];
                }
                rows[digit][i] = here.rows[i] & ~several_of(along);
                columns[digit][i] = here.columns[i] & ~several_of(down);
            }
        }
        vector found[9] = {0};
        ROLLED for (int digit = 0; digit < 9; digit++) {
            UNROLLED for (int i = 0; i < 9; i++) {
                found[i] = or_both(found[i], rows[digit][i / 3], columns[digit][i % 3]);
            }
        }
        UNROLLED for (int i = 0; i < 9; i++) {
            lone[unit_cell(FIRST_BOX + box, i)] = found[i];
        }
    }
}

/* For each triad [line][box] of a chute, counts the other open cells of its line and its box. */
STEP void score_triads(const vector *open, int along, int across, number scores[3][3]) {
    number triads[3][3];
    UNROLLED for (int line = 0; line < 3; line++) {
        UNROLLED for (int box = 0; box < 3; box++) {
            const vector *first = open + line * across + box * 3 * along;
            triads[line][box] = count_three(first[0], first[along], first[2 * along]);
        }
    }
    UNROLLED for (int line = 0; line < 3; line++) {
        UNROLLED for (int box = 0; box < 3; box++) {
            number in_line = add(triads[line][(box + 1) % 3], triads[line][(box + 2) % 3], 3);
            number in_box = add(triads[(line + 1) % 3][box], triads[(line + 2) % 3][box], 3);
            scores[line][box] = add(in_line, in_box, 4);
        }
    }
}

INLINE number score_cell(number row_triad, number column_triad, vector is_pair) {
    number around = add(lowest_bits(row_triad, 4), lowest_bits(column_triad, 4), NUMBER_BITS);
    return add(around, from_bits(is_pair, splat(0), 2), NUMBER_BITS);
}

STEP void score_cells(const judgement *cells, vector (*scores)[CELLS]) {
    number columns[9][3]; /* [column][band] */
    for (int stack = 0; stack < 3; stack++) {
        score_triads(&cells->open[3 * stack], 9, 1, &columns[3 * stack]);
    }
    for (int band = 0; band < 3; band++) {
        number rows[3][3]; /* [row][stack] */
        score_triads(&cells->open[27 * band], 1, 9, rows);
        ROLLED for (int row = 0; row < 3; row++) {
            ROLLED for (int stack = 0; stack < 3; stack++) {
                UNROLLED for (int column = 3 * stack; column < 3 * stack + 3; column++) {
                    int cell = 27 * band + 9 * row + column;
                    number score =
                        score_cell(rows[row][stack], columns[column][band], cells->pair[cell]);
                    UNROLLED for (int bit = 0; bit < NUMBER_BITS; bit++) {
                        scores[bit][cell] = score.bits[bit];
                    }
                }
            }
        }
    }
}

/* Leaves the best cells of each lane in `choice`. */
STEP void choose_cells(lane_boards *boards, const judgement *judged, cell_choice *choice) {
    prefer(choice->cells, judged->open, judged->few);
    find_lone_cells(boards, choice->wanted[0]);
    prefer(choice->cells, choice->cells, choice->wanted[0]);
    score_cells(judged, choice->wanted);
    for (int bit = NUMBER_BITS - 1; bit >= 0; bit--) {
        prefer(choice->cells, choice->cells, choice->wanted[bit]);
    }
}

#endif
