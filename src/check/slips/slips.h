/* The parts of nonet_check: search in slips.c, ranking in rank.c, sentences in wording.c. */
#ifndef NONET_CHECK_SLIPS_SLIPS_H
#define NONET_CHECK_SLIPS_SLIPS_H

#include "grid/format.h"
#include "grid/grid.h"

typedef struct checked_puzzle {
    nonet_grid givens;
    int given_count;
    nonet_candidates allowed;
    bool has_marks; /* some cell that is no given has lost a digit */
} checked_puzzle;

/* Each given's digit, and every digit for an empty cell. */
nonet_candidates nonet_allowed_by(const nonet_grid *givens);

/* Whether a proper puzzle stays proper without the given in `cell`. */
nonet_status nonet_test_given(const nonet_candidates *proper, int cell, const nonet_stop *stop,
                              bool *is_redundant);

/* Sorts the likeliest first, and sets `symmetric`. */
void nonet_rank_repairs(const nonet_grid *givens, nonet_repair *repairs, size_t count);

void nonet_say_summary(nonet_buffer *out, const checked_puzzle *puzzle, const nonet_report *report);
void nonet_say_advice(nonet_buffer *out, const checked_puzzle *puzzle, const nonet_report *report);

/* As nonet_check, for pencil marks, where a cell with one candidate is a given. A repair gives a
 * cell one digit, even one that was struck from it, or (digit 0) all nine candidates back. */
nonet_status nonet_check_candidates(const nonet_candidates *puzzle,
                                    const nonet_check_options *options, nonet_report **report);

#endif
