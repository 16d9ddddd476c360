/* The finders. Where a position has several steps of one technique, the rating scale fixes which
 * comes first, so the order of every scan is part of the result. */
#ifndef NONET_LOGIC_TECHNIQUES_H
#define NONET_LOGIC_TECHNIQUES_H

#include "logic/deduction.h"

/* Pattern: `units` holds the unit, except for a naked single. */
technique_finder nonet_find_last_cell, nonet_find_hidden_in_box, nonet_find_hidden_in_line;
technique_finder nonet_find_naked_single, nonet_find_lone_mark;

/* Places, in any order, singles in the given units, and naked ones if asked, until none is left. */
void nonet_place_singles(logic_board *board, uint32_t units, bool naked);

/* Pattern: the digit of `units` lies in `cover`, at `cells`. A direct step places it in the unit
 * numbered `extras`. */
technique_finder nonet_find_pointing, nonet_find_claiming;
technique_finder nonet_find_direct_pointing, nonet_find_direct_claiming;

/* The unit that holds all the places for a digit in `unit`, and others besides; or NONE. */
int nonet_locking_unit(const logic_board *board, int unit, int digit);

/* Where an intersection comes in the scan. */
static inline int intersection_rank(int unit, int cover, int digit) {
    int pairing = unit >= FIRST_BOX ? cover < FIRST_COLUMN : 2 + (unit < FIRST_COLUMN);
    return ((pairing * UNITS + unit) * UNITS + cover) * 9 + digit;
}

/* Pattern: `digits` fill `cells` of `units`. */
technique_finder nonet_find_naked_subset, nonet_find_hidden_subset, nonet_find_direct_subset;

/* Pattern: in the lines `units`, the digit lies in the lines `cover`. */
technique_finder nonet_find_fish;

/* Pattern: the pivot is `cells`, the pincers `support`, and `digits` is the one they share. */
technique_finder nonet_find_wing;

/* Variants of the uniqueness techniques. Those of a loop follow those of a rectangle. */
enum { TYPE_1, TYPE_2, TYPE_3, TYPE_4, TYPES };

/* Pattern: `cells` is the loop and `digits` its pair. Types 3 and 4 work in `units`. Type 3 has a
 * subset of `extras` that takes in `support`, and is hidden when it includes the pair. In type 4,
 * `extras` is the digit that the unit has nowhere else. */
technique_finder nonet_find_unique_loop;

/* Pattern: `cells` have extra candidates, all of them in `digits`. Type 3 has a subset of `extras`
 * with `support` in `units`. In type 4, `extras` is the digit that the two cells share. */
technique_finder nonet_find_bug;

/* Finds the candidates without which the board would be a bivalue universal grave, and the first
 * cell that has any. Returns NONE if there is no such grave. */
int nonet_find_bug_extras(const logic_board *board, uint16_t extras[CELLS]);

/* Pattern: `cells` all see the cells `support`. */
technique_finder nonet_find_exclusion;

/* These give a chain in place of a pattern, and its chain_kind as the variant. For a dynamic chain,
 * `size` is the nesting, as in chains/README.md. */
technique_finder nonet_find_simple_chain, nonet_find_nishio, nonet_find_static_chain;
technique_finder nonet_find_dynamic_chain;

/* A choice among nine sets, and all that the chosen ones hold. */
typedef struct subset_choice {
    uint16_t members, covered;
} subset_choice;

enum { MAX_SUBSETS = 126 };

/* Lists, in rising order of `members`, each choice of `size` of the `eligible` sets that, together
 * with `seed`, cover exactly `width` things. */
int nonet_list_subsets(const uint16_t sets[9], unsigned eligible, int size, unsigned seed,
                       int width, subset_choice subsets[MAX_SUBSETS]);

/* The same for `size` sets of two or more things that cover `size` things. */
int nonet_list_tight_subsets(const uint16_t sets[9], int size, subset_choice subsets[MAX_SUBSETS]);

/* The candidates of a unit's cells, and the places in it of each digit. */
static inline void gather_cells(const logic_board *board, int unit, uint16_t sets[9]) {
    for (int offset = 0; offset < 9; offset++) {
        sets[offset] = board->candidates[cell_at(unit, offset)];
    }
}

static inline void gather_digits(const logic_board *board, int unit, uint16_t sets[9]) {
    for (int digit = 0; digit < 9; digit++) {
        sets[digit] = board->spots[digit][unit];
    }
}

/* All that the sets outside `members` hold. */
static inline unsigned covered_by_others(const uint16_t sets[9], unsigned members) {
    unsigned covered = 0;
    for (int i = 0; i < 9; i++) {
        covered |= members >> i & 1 ? 0 : sets[i];
    }
    return covered;
}

#endif
