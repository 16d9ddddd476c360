/* A rating may know the solution. Every step removes only false candidates, so the solution shows
 * where a step cannot be, and the searches that it guides find the same steps sooner. */
#ifndef NONET_LOGIC_BOARD_GUIDE_H
#define NONET_LOGIC_BOARD_GUIDE_H

#include "logic/board/board.h"

typedef struct solution_guide {
    uint8_t digits[CELLS];
    uint8_t homes[9][UNIT_SLOTS];  /* [digit][unit]: the cell that it fills */
    uint16_t spots[9][UNIT_SLOTS]; /* the same, as a spot of the unit */
    uint16_t columns[9][16];       /* [row][digit]: the same again, for the rows */
    cell_set cells[9];             /* [digit]: all that it fills */
} solution_guide;

void nonet_guide_load(solution_guide *guide, const nonet_grid *solution);

static inline bool guide_has(const solution_guide *guide, int candidate) {
    return guide->digits[cell_of(candidate)] == digit_of(candidate);
}

/* The peers of a cell that a digit fills. */
static inline cell_set homes_seen(const solution_guide *guide, int cell, int digit) {
    return guide->cells[digit] & peers_of(cell);
}

#endif
