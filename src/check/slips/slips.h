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

/* A given can be left out in one way and mistyped in eight, so an omission is likelier than any
 * one wrong digit. A given that comes from nowhere is rarest. */
enum { INVENTED, MISTYPED, CONFUSED, LEFT_OUT, SLIPS };

/* The slip that writes one digit where another was meant; 0 is an empty cell. */
int nonet_slip_between(int written, int meant);

/* Sorts the likeliest first, and sets `symmetric`. */
void nonet_rank_repairs(const nonet_grid *givens, nonet_repair *repairs, size_t count);

/* The words that serve a grid of any size. `differs` and `redundant` have a flag for each cell. */
enum { CLASHES_SHOWN = 3, REPAIRS_SHOWN = 4 };
void nonet_say_solutions(nonet_buffer *out, uint64_t count, bool at_least, int size,
                         const bool *differs);
void nonet_say_change(nonet_buffer *out, int size, int cell, int digit, int previous);
void nonet_say_redundant(nonet_buffer *out, int size, const bool *redundant);

/* Naming one more takes no longer than saying that there is one more. */
static inline size_t repairs_shown(size_t count) {
    return count <= REPAIRS_SHOWN + 1 ? count : REPAIRS_SHOWN;
}

void nonet_say_summary(nonet_buffer *out, const checked_puzzle *puzzle, const nonet_report *report);
void nonet_say_advice(nonet_buffer *out, const checked_puzzle *puzzle, const nonet_report *report);

/* As nonet_check, for pencil marks, where a cell with one candidate is a given. A repair gives a
 * cell one digit, even one that was struck from it, or (digit 0) all nine candidates back. */
nonet_status nonet_check_candidates(const nonet_candidates *puzzle,
                                    const nonet_check_options *options, nonet_report **report);

#endif
