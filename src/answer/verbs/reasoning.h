/* What the verbs that reason as a person does have in common. */
#ifndef NONET_ANSWER_VERBS_REASONING_H
#define NONET_ANSWER_VERBS_REASONING_H

#include "answer/json/step.h"
#include "answer/verbs/verbs.h"

/* The first option of each. */
enum { POSITION, FIRST_OWN_OPTION };
#define POSITION_OPTION [POSITION] = {"position", .kind = OPTION_PUZZLE}

/* Gives the result the steps, unless `found` is NULL. */
static inline void show_steps(nonet_request *self, const nonet_explanation *found) {
    self->result.steps = found ? found->steps : NULL;
    self->result.step_count = found ? found->step_count : 0;
}

/* Finds where to reason from, which becomes the result's puzzle: the option `position`, or else the
 * puzzle as the verb takes it. For a classic puzzle it fills `position` and makes the request's
 * `logic`; for any other it starts `general_logic` there. */
nonet_status nonet_begin_reasoning(nonet_request *self, const nonet_sudoku *sudoku,
                                   nonet_position *position);

/* Its stages for a puzzle that is not classic. The first leaves the position in `made`. The second
 * gives the verdict on that, with or without the player's work, and fills `solution`. The third
 * does the second with that work, and starts `general_logic`. */
nonet_status nonet_find_general_position(nonet_request *self, const nonet_sudoku *sudoku);
nonet_status nonet_solve_general_position(nonet_request *self, bool with_player);
nonet_status nonet_start_general_logic(nonet_request *self);

/* Passes on the status of a call, with a warning if no technique applied. */
nonet_status nonet_end_reasoning(nonet_request *self, nonet_status status);

#endif
