/* Piles up rows until they make a grid. */
#ifndef NONET_TEXT_PILE_H
#define NONET_TEXT_PILE_H

#include "text/row.h"

/* How far the reader looks ahead when it is in doubt where a grid starts. */
enum { TALLEST_PILE = 40 };

_Static_assert(TALLEST_PILE + 4 < MOST_FINDINGS, "each row of a pile may become a fault");

typedef struct pile {
    row rows[TALLEST_PILE];
    int height;
    int gap;           /* rules and empty lines since the last row */
    bool follows_row;  /* no other text has come since the last row */
    bool follows_grid; /* the first row is right under a grid */
    bool is_enclosed;  /* a bracket will say where the grid ends */
} pile;

/* A row too wide for any grid counts as a rule. */
void nonet_pile_row(pile *self, const row *next, findings *found);

static inline void pile_gap(pile *self) {
    self->gap += self->gap < INT16_MAX;
}

/* No more rows belong with these: each becomes part of a grid, of a fault, or of a heading. */
void nonet_close_pile(pile *self, findings *found);

/* Gives the grids that would stand if the input ended here, and keeps the other rows. */
void nonet_hurry_pile(pile *self, findings *found);

/* Reads nine rows, leaving out the columns that are labels or padding. */
void nonet_read_board(const row *const rows[9], finding *out);

#endif
