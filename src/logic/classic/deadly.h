/* Deadly patterns: a rectangle or a longer loop of cells that, holding only two digits, could swap
 * them. The loops of the rating scale and the catalogue's rectangles are told in the same words. */
#ifndef NONET_LOGIC_CLASSIC_DEADLY_H
#define NONET_LOGIC_CLASSIC_DEADLY_H

#include "logic/techniques/techniques.h"

/* What keeps the pattern from coming about. The roof is the cells that have extra digits. */
typedef enum deadly_escape {
    ONE_ROOF_CELL,    /* type 1 */
    ONE_EXTRA_DIGIT,  /* types 2 and 5 */
    NAKED_SUBSET,     /* type 3: the roof and `support` act as a subset of `digits` */
    HIDDEN_SUBSET,    /* type 3: the roof acts as one place for `digits`, besides `support` */
    LOCKED_IN_ROOF,   /* type 4: in `units`, `digits` has no other place */
    LOCKED_IN_LINES,  /* type 6: the same in two parallel lines */
    LOCKED_AT_CORNER, /* hidden rectangle: the same in the two lines of the corner `support` */
} deadly_escape;

typedef struct deadly_pattern {
    cell_set cells, roof;
    unsigned pair, extras;
    deadly_escape escape;
    cell_set support;
    unsigned digits;
    uint32_t units;
} deadly_pattern;

/* The rows that could complete a rectangle in two boxes from two cells of one row. */
static inline unsigned rectangle_rows(int cell, int beside) {
    unsigned band = run_with(row_of(cell));
    return box_of(cell) == box_of(beside) ? ALL_DIGITS & ~band : band & ~(1u << row_of(cell));
}

void nonet_store_deadly(found_step *step, const deadly_pattern *pattern);

#endif
