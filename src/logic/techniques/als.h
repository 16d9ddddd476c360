/* Almost locked sets: n cells of a unit that have n + 1 digits between them. If one of the digits
 * goes, the cells must hold all the others. */
#ifndef NONET_LOGIC_TECHNIQUES_ALS_H
#define NONET_LOGIC_TECHNIQUES_ALS_H

#include "logic/steps/search.h"

typedef struct almost_locked_set {
    cell_set cells;
    cell_set places[BOARD_DIGITS]; /* [digit]: the set's cells that have it */
    cell_set
        common_peers[BOARD_DIGITS]; /* [digit]: the other cells that have it and see all of those */
    stored_set digits;
    uint8_t unit, size;
} almost_locked_set;

/* Every such set on the search's board, once each and smallest first; a cell of two candidates is
 * one. Sets that contain a naked subset are left out, as they say no more than the rest of them.
 * The list is kept until it is asked for on other candidates. If memory runs out, it is empty and
 * the control says so. */
const almost_locked_set *nonet_almost_locked_sets(step_search *search, int *count);

#endif
