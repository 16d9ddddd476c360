/* What the verbs that reason as a person does have in common. */
#ifndef NONET_ANSWER_VERBS_REASONING_H
#define NONET_ANSWER_VERBS_REASONING_H

#include "answer/json/step.h"
#include "answer/verbs/verbs.h"

/* The first option of each. */
enum { POSITION };
#define POSITION_OPTION [POSITION] = {"position", .kind = OPTION_PUZZLE}

/* The second, of those with steps. It leaves out what only a drawing needs, which is most. */
enum { WORDS_ONLY = POSITION + 1 };
#define STEP_OPTIONS POSITION_OPTION, [WORDS_ONLY] = {"words-only", .kind = OPTION_FLAG}

/* Finds where to reason from, which becomes the result's puzzle: the option `position`, or else the
 * puzzle as the verb takes it. Also makes the request's `logic`. */
nonet_status nonet_begin_reasoning(nonet_request *self, const nonet_sudoku *sudoku,
                                   nonet_position *position);

/* Passes on the status of a call, with a warning if no technique applied. */
nonet_status nonet_end_reasoning(nonet_request *self, nonet_status status);

#endif
