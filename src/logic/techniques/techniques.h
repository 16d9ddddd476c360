/* The families of patterns. Each file has its own pattern type, its wording, a lister for the
 * catalogue and, if the rating scale knows the family, a finder. Where a position has several steps
 * of one technique, the scale fixes which comes first, so a finder's order is part of its result.
 */
#ifndef NONET_LOGIC_TECHNIQUES_TECHNIQUES_H
#define NONET_LOGIC_TECHNIQUES_TECHNIQUES_H

#include "logic/steps/builder.h"
#include "logic/steps/finder.h"
#include "logic/steps/search.h"

#ifndef NONET_GENERAL_BOARD
#include "logic/board/scans.h"
#endif

step_lister nonet_list_hidden_singles, nonet_list_naked_singles;
step_lister nonet_list_pointing, nonet_list_claiming;
step_lister nonet_list_naked_subsets, nonet_list_hidden_subsets;
step_lister nonet_list_fish, nonet_list_finned_fish;
step_lister nonet_list_turbots, nonet_list_empty_rectangles;
step_lister nonet_list_colourings, nonet_list_remote_pairs;
step_lister nonet_list_wings, nonet_list_w_wings;
step_lister nonet_list_unique_rectangles, nonet_list_hidden_rectangles;
step_lister nonet_list_avoidable_rectangles, nonet_list_bugs;
step_lister nonet_list_sue_de_coq, nonet_list_als_xz, nonet_list_als_xy_wings;

technique_finder nonet_find_last_cell, nonet_find_hidden_in_box, nonet_find_hidden_in_line;
technique_finder nonet_find_naked_single, nonet_find_lone_mark;
technique_finder nonet_find_pointing, nonet_find_claiming;
technique_finder nonet_find_direct_pointing, nonet_find_direct_claiming;
technique_finder nonet_find_naked_subset, nonet_find_hidden_subset, nonet_find_direct_subset;
technique_finder nonet_find_fish, nonet_find_wing, nonet_find_exclusion;
technique_finder nonet_find_unique_loop, nonet_find_bug;

/* Variants of the uniqueness techniques. Those of a loop follow those of a rectangle. */
enum { TYPE_1, TYPE_2, TYPE_3, TYPE_4, TYPES };

/* The unit that holds all the places for a digit in `unit`, and others besides; or NONE. */
int nonet_locking_unit(const logic_board *board, int unit, int digit);

#ifndef NONET_GENERAL_BOARD
/* These give a few cells, among which are the pivots of all XY-wings or XYZ-wings, and the cells of
 * all aligned exclusions of two or three. Every simpler rung must have found nothing. */
cell_set nonet_likely_pivots(const logic_board *board, const solution_guide *guide, int size);
cell_set nonet_likely_aligned(const logic_board *board, const solution_guide *guide, int size);

/* Where an intersection comes in the scan. */
static inline int intersection_rank(int unit, int cover, int digit) {
    int pairing = unit >= FIRST_BOX ? cover < FIRST_COLUMN : 2 + (unit < FIRST_COLUMN);
    return ((pairing * UNITS + unit) * UNITS + cover) * 9 + digit;
}
#endif

#endif
