/* A finder gives the one step of its technique that the rating scale takes. A lister, in search.h,
 * gives them all. */
#ifndef NONET_LOGIC_STEPS_FINDER_H
#define NONET_LOGIC_STEPS_FINDER_H

#include "logic/steps/control.h"
#include "logic/steps/found_step.h"

typedef struct solution_guide solution_guide;

typedef struct finder_input {
    const logic_board *board;
    board_changes *unseen; /* since the finder last found nothing; it may strike off what it sees */
    int size;              /* its rung's */
    cell_set lone_marks;   /* the cells whose pencil marks are a single digit */
    search_control *control;
    const solution_guide *guide; /* NULL unless the solution is known and no words are wanted */
    bool in_order;               /* every simpler rung has found nothing */
} finder_input;

/* `found` arrives with nothing placed or removed, variant 0 and the rung's lowest rating. */
typedef bool technique_finder(const finder_input *input, found_step *found);

#endif
