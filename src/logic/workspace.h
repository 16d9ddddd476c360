#ifndef NONET_LOGIC_WORKSPACE_H
#define NONET_LOGIC_WORKSPACE_H

#include "logic/path.h"
#include "logic/steps/draft.h"
#include "logic/verdict.h"

struct nonet_logic {
    solving_path path;
    bool explaining;
    nonet_rating rating;
    nonet_buffer drafts; /* of pointers, so that steps stay where they are */
    nonet_buffer steps;  /* of the hint or the explanation */
    nonet_buffer mistake_text;
    nonet_mistake mistakes[CELLS];
    nonet_hint hint;
    nonet_explanation explanation;
};

/* Readies the workspace for one call. */
void nonet_logic_begin(nonet_logic *logic, const nonet_stop *stop, bool wants_words);

/* The same for a call that words its steps. False when an argument is invalid. */
bool nonet_logic_accept(nonet_logic *logic, const nonet_position *position,
                        const nonet_logic_options *options);

/* Words and draws the step that the path has found, as the workspace's step `number`. NULL when
 * memory runs out. */
step_draft *nonet_logic_draft(nonet_logic *logic, size_t number);

#endif
