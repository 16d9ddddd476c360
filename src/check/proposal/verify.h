#ifndef NONET_CHECK_PROPOSAL_VERIFY_H
#define NONET_CHECK_PROPOSAL_VERIFY_H

#include "check/proposal/reply.h"
#include "rules/sudoku.h"

typedef struct marked_reply {
    nonet_verification verdict;
    proposal grid; /* the one that counted */
} marked_reply;

/* `reply` is raw UTF-8, or NULL. */
void nonet_mark_reply(const nonet_sudoku *puzzle, const char *reply, marked_reply *out);

/* Of the cells that are not givens. A grid of the wrong shape has none right. */
typedef struct cell_score {
    int right, open;
} cell_score;

cell_score nonet_score_reply(const proposal *grid, const uint8_t *givens, const uint8_t *solution,
                             int cell_count);

/* The enumerator's last word in lower case. NULL when out of range. */
const char *nonet_flaw_name(nonet_flaw flaw);

#endif
