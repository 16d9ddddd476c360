/* Between the one puzzle type and the plain structs of the classic engines. */
#ifndef NONET_RULES_CLASSIC_H
#define NONET_RULES_CLASSIC_H

#include "rules/sudoku.h"

static inline const nonet_grid *classic_grid(const uint8_t *digits) {
    return (const nonet_grid *)digits;
}

static inline nonet_candidates classic_sets(const digit_set *sets) {
    nonet_candidates narrow;
    for (int cell = 0; cell < CELLS; cell++) {
        narrow.cells[cell] = (uint16_t)sets[cell];
    }
    return narrow;
}

static inline void widen_sets(digit_set *sets, const nonet_candidates *narrow) {
    for (int cell = 0; cell < CELLS; cell++) {
        sets[cell] = narrow->cells[cell];
    }
}

/* Fills `marks` and returns it, or returns NULL for a puzzle that has none. */
static inline const nonet_candidates *classic_marks(const nonet_sudoku *sudoku,
                                                    nonet_candidates *marks) {
    if (!sudoku->has_marks) {
        return NULL;
    }
    *marks = classic_sets(sudoku->marks);
    return marks;
}

/* Makes it a classic puzzle of these givens alone. */
static inline void set_classic(nonet_sudoku *sudoku, const nonet_grid *givens) {
    nonet_grid copy = *givens;
    nonet_clear_sudoku(sudoku, 9, 3, 3);
    memcpy(sudoku->givens, copy.cells, CELLS);
}

/* The same with a position, in which it is settled whose each missing candidate is. */
void nonet_set_classic_position(nonet_sudoku *sudoku, const nonet_position *position);

#endif
