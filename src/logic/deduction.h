/* What a technique is given, and what it gives back. A technique only finds: rating, wording and
 * drawing all work from its Deduction. */
#ifndef NONET_LOGIC_DEDUCTION_H
#define NONET_LOGIC_DEDUCTION_H

#include "logic/board.h"
#include "logic/chains/chain.h"

typedef struct Technique Technique;

/* Each finder says what these hold for its technique. */
typedef struct Pattern {
    CellSet cells, support;
    unsigned digits, extras;
    uint32_t units, cover;
} Pattern;

typedef struct Deduction {
    const Technique *technique;
    int variant; /* which of the technique's names applies */
    int rating;
    Pattern pattern;
    Chain chain;
    int placed; /* a candidate, or NONE */
    int removal_count;
    uint16_t removals[CANDIDATES];
} Deduction;

typedef struct Search {
    const Board *board;
    Changes
        *unseen;    /* since the technique last found nothing; it may strike off what it has seen */
    int size;       /* from the technique's row of the table */
    CellSet marked; /* the cells that the player has pencil marks in */
    Effort *effort;
} Search;

/* `found` arrives with nothing placed or removed, variant 0 and the technique's lowest rating. */
typedef bool Finder(const Search *search, Deduction *found);

/* Adds to the removals whichever of `digits` the cells still have. */
static inline void remove_from(const Board *board, CellSet cells, unsigned digits,
                               Deduction *deduction) {
    while (any_cell(cells)) {
        int cell = take_cell(&cells);
        for (unsigned doomed = board->candidates[cell] & digits; doomed;) {
            deduction->removals[deduction->removal_count++] =
                candidate_of(cell, take_first(&doomed));
        }
    }
}

#endif
