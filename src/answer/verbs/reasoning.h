/* What the verbs that reason as a person does have in common. */
#ifndef NONET_ANSWER_VERBS_REASONING_H
#define NONET_ANSWER_VERBS_REASONING_H

#include "answer/json/step.h"
#include "answer/verbs/verbs.h"

/* The first option of each. */
enum { POSITION };
#define POSITION_OPTION [POSITION] = {"position", .kind = OPTION_PUZZLE}

/* The next two, of those with steps; see step_style. */
enum { WORDS_ONLY = POSITION + 1, BRIEF, FIRST_OWN_OPTION };
#define STEP_OPTIONS                                                                               \
    POSITION_OPTION, [WORDS_ONLY] = {"words-only", .kind = OPTION_FLAG},                           \
                     [BRIEF] = {"brief", .kind = OPTION_FLAG}

static inline step_style style_of(const nonet_request *self) {
    return (step_style){number_of(self, WORDS_ONLY), number_of(self, BRIEF)};
}

/* Finds where to reason from, which becomes the result's puzzle: the option `position`, or else the
 * puzzle as the verb takes it. Also makes the request's `logic`. */
nonet_status nonet_begin_reasoning(nonet_request *self, const nonet_sudoku *sudoku,
                                   nonet_position *position);

/* The same for a puzzle that is not classic. It leaves the position in `made`, and makes the
 * request's `general_logic`. */
nonet_status nonet_find_general_position(nonet_request *self, const nonet_sudoku *sudoku);

/* The verdict on that position, with or without the player's work. Its solution goes to
 * `general_solution`. */
nonet_status nonet_solve_general_position(nonet_request *self, bool with_player);

/* Solves it with the player's work, and starts `general_logic` there. */
nonet_status nonet_start_general_logic(nonet_request *self);

/* Finds the position, and starts there. */
static inline nonet_status begin_general(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_status status = nonet_find_general_position(self, sudoku);
    return status == NONET_OK ? nonet_start_general_logic(self) : status;
}

/* Passes on the status of a call, with a warning if no technique applied. */
nonet_status nonet_end_reasoning(nonet_request *self, nonet_status status);

#endif
