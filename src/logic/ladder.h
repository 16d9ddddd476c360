/* The table of techniques, and the climb up it that finds the next step. */
#ifndef NONET_LOGIC_LADDER_H
#define NONET_LOGIC_LADDER_H

#include "logic/deduction.h"

typedef struct step_draft step_draft;
typedef void step_teller(step_draft *telling, const found_step *deduction);

struct ladder_row {
    int rating; /* its lowest */
    nonet_family family;
    const char *const *names; /* one for each variant */
    technique_finder *find;
    step_teller *tell;
    int size;
    int16_t outdone_at; /* a rating that has reached this gets the same result by other means */
    bool hints_only;    /* no part of the scale: ratings and explanations pass it over */
};

enum { MAX_TECHNIQUES = 48, FIRST_UNIQUENESS_RATING = 45, FIRST_CHAIN_RATING = 65 };

extern const ladder_row nonet_techniques[];
extern const int nonet_technique_count;

static inline const char *name_of(const found_step *deduction) {
    return deduction->technique->names[deduction->variant];
}

/* A position on its way to the solution. */
typedef struct ladder_climb {
    logic_board board;
    board_changes unseen[MAX_TECHNIQUES];
    cell_set marked;
    search_effort effort;
    found_step found;
} ladder_climb;

/* Returns false when two digits clash. */
bool nonet_climb_start(ladder_climb *climb, const nonet_grid *grid, const nonet_candidates *marks);

/* Tries one row of the table, and leaves what it finds in `found`. */
bool nonet_climb_try(ladder_climb *climb, int row);

/* Finds the next step. NONET_LIMIT means that there is none. */
nonet_status nonet_climb_next(ladder_climb *climb, bool for_hint);

void nonet_apply(logic_board *board, const found_step *deduction);

#endif
