/* The table of techniques, and the climb up it that finds the next step. */
#ifndef NONET_LOGIC_LADDER_H
#define NONET_LOGIC_LADDER_H

#include "logic/deduction.h"

typedef struct Telling Telling;
typedef void Teller(Telling *telling, const Deduction *deduction);

struct Technique {
    int rating; /* its lowest */
    nonet_family family;
    const char *const *names; /* one for each variant */
    Finder *find;
    Teller *tell;
    int size;
    int16_t outdone_at; /* a rating that has reached this gets the same result by other means */
    bool hints_only;    /* no part of the scale: ratings and explanations pass it over */
};

enum { MAX_TECHNIQUES = 48, FIRST_UNIQUENESS_RATING = 45, FIRST_CHAIN_RATING = 65 };

extern const Technique nonet_techniques[];
extern const int nonet_technique_count;

static inline const char *name_of(const Deduction *deduction) {
    return deduction->technique->names[deduction->variant];
}

/* A position on its way to the solution. */
typedef struct Climb {
    Board board;
    Changes unseen[MAX_TECHNIQUES];
    CellSet marked;
    Effort effort;
    Deduction found;
} Climb;

/* Returns false when two digits clash. */
bool nonet_climb_start(Climb *climb, const nonet_grid *grid, const nonet_candidates *marks);

/* Tries one row of the table, and leaves what it finds in `found`. */
bool nonet_climb_try(Climb *climb, int row);

/* Finds the next step. NONET_LIMIT means that there is none. */
nonet_status nonet_climb_next(Climb *climb, bool for_hint);

void nonet_apply(Board *board, const Deduction *deduction);

#endif
