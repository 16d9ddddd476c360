/* The handle behind rating, explaining, hinting and listing steps. */
#ifndef NONET_LOGIC_CALLS_WORKSPACE_H
#define NONET_LOGIC_CALLS_WORKSPACE_H

#include "logic/board/position.h"
#include "logic/teacher/teacher.h"

struct nonet_logic {
    solving_path path;
    teacher_state teacher;
    bool explaining, teaches;
    nonet_rating rating;
    builder_list builders;
    nonet_buffer steps; /* of the hint or the explanation */
    nonet_buffer mistake_text;
    nonet_mistake mistakes[CELLS];
    nonet_grid solution; /* of the hint's puzzle */
    nonet_hint hint;
    nonet_explanation explanation;
};

/* Readies the workspace for one call. */
void nonet_logic_begin(nonet_logic *logic, const nonet_stop *stop, bool wants_words);

/* The same for a call that words its steps. False when an argument is invalid. */
bool nonet_logic_begin_wording(nonet_logic *logic, const nonet_position *position,
                               const nonet_logic_options *options);

/* Words and draws the step that the path has found, as the workspace's step `number`. NULL when
 * memory runs out. */
step_builder *nonet_logic_build_found(nonet_logic *logic, size_t number);

/* Takes the next step of the rating's path or the teacher's, and words it in builder `number`. */
nonet_status nonet_logic_step(nonet_logic *logic, size_t number, bool for_hint);

#endif
