/* Finds the grid that counts in the raw text of a reply. */
#ifndef NONET_CHECK_PROPOSAL_REPLY_H
#define NONET_CHECK_PROPOSAL_REPLY_H

#include "grid/format.h"

/* A cell that holds neither a digit of the puzzle nor a blank. */
enum { STRAY = 0xFF };

typedef struct proposal {
    int count; /* of its cells; 0 if the reply has no grid */

    /* Its first row of the wrong length, from 1, and that length; or 0. */
    int uneven_row, uneven_length;

    uint8_t cells[NONET_MAX_CELLS];
} proposal;

/* The last grid of `size` rows in UTF-8 text, within <answer> tags if there are any. One with a
 * cell or a few rows too many or too few still counts, so that a draft cannot stand in for it. */
void nonet_find_proposal(span reply, int size, proposal *found);

#endif
