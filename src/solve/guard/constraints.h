/* Sudoku as the guard sees it. A variable says that a digit is in a place, which is a cell or a
 * triad. Every constraint says that exactly so many of a few literals are true.
 *
 *     variable   9 * place + digit - 1
 *     place      0 to 80: cells; then 27 row triads and 27 column triads, 3 * line + third
 *     literal    2 * variable, plus 1 for "is not"
 *
 * Triads make pointing and claiming plain propagation, and keep learned clauses short. */
#ifndef NONET_SOLVE_GUARD_CONSTRAINTS_H
#define NONET_SOLVE_GUARD_CONSTRAINTS_H

#include "grid/grid.h"

enum {
    FIRST_ROW_TRIAD = CELLS,
    FIRST_COLUMN_TRIAD = FIRST_ROW_TRIAD + 27,
    PLACES = FIRST_COLUMN_TRIAD + 27,
    VARIABLES = 9 * PLACES,
    LITERALS = 2 * VARIABLES,
};

static inline unsigned is_in(unsigned variable) {
    return 2 * variable;
}

static inline unsigned negated(unsigned literal) {
    return literal ^ 1;
}

static inline unsigned variable_of(unsigned literal) {
    return literal / 2;
}

/* A variable is in at most one constraint of each kind. */
typedef enum {
    DIGITS_OF_PLACE,       /* one digit in a cell, three in a triad */
    CELLS_OF_ROW_TRIAD,    /* a digit is in one of the three cells, or else not in the triad */
    CELLS_OF_COLUMN_TRIAD, /* likewise */
    TRIADS_OF_LINE,        /* a digit is in one of them */
    TRIADS_OF_BOX,         /* likewise, of the three that run the same way */
    CONSTRAINT_KINDS,
} constraint_kind;

typedef struct {
    unsigned size, needed;
    unsigned literals[9];
} constraint;

#define FOLDED static inline __attribute__((always_inline))

FOLDED void list_members(constraint *rule, unsigned size, unsigned first, unsigned stride) {
    rule->size = size;
    for (unsigned i = 0; i < size; i++) {
        rule->literals[i] = is_in(first + i * stride);
    }
}

/* Worked out and not tabled: the guard has only the stack to live on. */
FOLDED void find_constraint(unsigned variable, constraint_kind kind, constraint *rule) {
    unsigned place = variable / 9;
    unsigned digit = variable % 9;
    bool is_cell = place < CELLS;
    rule->needed = 1;
    if (kind == DIGITS_OF_PLACE) {
        list_members(rule, 9, 9 * place, 1);
        rule->needed = is_cell ? 1 : 3;
    } else if (kind == CELLS_OF_ROW_TRIAD) {
        unsigned triad = is_cell ? place / 3 : place - FIRST_ROW_TRIAD;
        list_members(rule, 3, 9 * 3 * triad + digit, 9);
        rule->literals[rule->size++] = negated(is_in(9 * (FIRST_ROW_TRIAD + triad) + digit));
    } else if (kind == CELLS_OF_COLUMN_TRIAD) {
        unsigned triad = is_cell ? place % 9 * 3 + place / 27 : place - FIRST_COLUMN_TRIAD;
        list_members(rule, 3, 9 * (triad % 3 * 27 + triad / 3) + digit, 9 * 9);
        rule->literals[rule->size++] = negated(is_in(9 * (FIRST_COLUMN_TRIAD + triad) + digit));
    } else if (kind == TRIADS_OF_LINE) {
        list_members(rule, 3, 9 * (place - place % 3) + digit, 9);
    } else {
        list_members(rule, 3, 9 * (place - place % 9 + place % 3) + digit, 9 * 3);
    }
}

#endif
