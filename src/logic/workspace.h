#ifndef NONET_LOGIC_WORKSPACE_H
#define NONET_LOGIC_WORKSPACE_H

#include "logic/ladder.h"
#include "logic/steps/telling.h"

struct nonet_logic {
    ladder_climb climb;
    bool explaining;
    nonet_rating rating;
    nonet_buffer tellings; /* of pointers, so that steps stay where they are */
    nonet_buffer steps;    /* of the hint */
    nonet_buffer mistake_text;
    nonet_mistake mistakes[CELLS];
    nonet_hint hint;
};

/* Readies the workspace for one call. */
void nonet_logic_begin(nonet_logic *logic, const nonet_stop *stop, bool wants_words);

/* Both give the verdict on a puzzle within its marks. Marks alone can make that a long search. */
nonet_status nonet_logic_solve(const nonet_grid *puzzle, const nonet_candidates *marks,
                               nonet_grid *solution);
nonet_status nonet_logic_verdict(const nonet_grid *puzzle, const nonet_candidates *marks,
                                 const nonet_stop *stop);

/* Words and draws the step that the climb has found, as the workspace's step `number`. NULL when
 * memory runs out. */
step_draft *nonet_logic_tell(nonet_logic *logic, size_t number);

static inline bool marked_grid_is_valid(const nonet_grid *grid, const nonet_candidates *marks) {
    return grid_is_valid(grid) && (!marks || candidates_are_valid(marks));
}

#endif
