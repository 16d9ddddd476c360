/* Choices among sets: the cells of a unit, the digits of a unit, or the lines of a digit. */
#ifndef NONET_LOGIC_TECHNIQUES_CHOICES_H
#define NONET_LOGIC_TECHNIQUES_CHOICES_H

#include "logic/board/board.h"

/* A choice among sets, and all that the chosen ones hold. */
typedef struct subset_choice {
    stored_set members, covered;
} subset_choice;

enum { MAX_SUBSETS = 126 }; /* all the choices of four among nine; any more are left out */

/* Lists, in rising order of `members`, each choice of `size` of the `eligible` sets that, together
 * with `seed`, cover exactly `width` things. */
int nonet_list_subsets(const stored_set sets[BOARD_DIGITS], unsigned eligible, int size,
                       unsigned seed, int width, subset_choice subsets[MAX_SUBSETS]);

/* The same for `size` sets of two or more things that cover `size` things. */
int nonet_list_tight_subsets(const stored_set sets[BOARD_DIGITS], int size,
                             subset_choice subsets[MAX_SUBSETS]);

/* Whether some of the members, but not all, cover no more things than they number. */
bool nonet_has_tight_part(const stored_set sets[BOARD_DIGITS], unsigned members);

/* The candidates of a unit's cells, and the places in it of each digit. */
static inline void gather_cells(const logic_board *board, int unit, stored_set sets[BOARD_DIGITS]) {
    for (int offset = 0; offset < BOARD_DIGITS; offset++) {
        sets[offset] =
            offset < board_size(board) ? board->candidates[board_cell(board, unit, offset)] : 0;
    }
}

static inline void gather_digits(const logic_board *board, int unit,
                                 stored_set sets[BOARD_DIGITS]) {
    for (int digit = 0; digit < BOARD_DIGITS; digit++) {
        sets[digit] = board->spots[digit][unit];
    }
}

/* All that the sets outside `members` hold. */
static inline unsigned covered_by_others(const stored_set sets[BOARD_DIGITS], unsigned members) {
    unsigned covered = 0;
    for (int i = 0; i < BOARD_DIGITS; i++) {
        covered |= members >> i & 1 ? 0 : sets[i];
    }
    return covered;
}

/* The first tight subset that shares something with another set, and so removes it there. Its
 * members are 0 if there is none. */
static inline subset_choice first_useful_subset(const stored_set sets[BOARD_DIGITS], int size) {
    subset_choice subsets[MAX_SUBSETS];
    int count = nonet_list_tight_subsets(sets, size, subsets);
    for (int i = 0; i < count; i++) {
        if (covered_by_others(sets, subsets[i].members) & subsets[i].covered) {
            return subsets[i];
        }
    }
    return (subset_choice){0};
}

#endif
