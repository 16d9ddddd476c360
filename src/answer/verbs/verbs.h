/* Every verb. A new one is a file in this folder, and a row here and in verbs.c. */
#ifndef NONET_ANSWER_VERBS_VERBS_H
#define NONET_ANSWER_VERBS_VERBS_H

#include "answer/request/request.h"
#include "watch/watch.h"

extern const verb nonet_solve_verb;
extern const verb nonet_solutions_verb;
extern const verb nonet_count_verb;
extern const verb nonet_candidates_verb;
extern const verb nonet_check_verb;
extern const verb nonet_verify_verb;
extern const verb nonet_convert_verb;
extern const verb nonet_rate_verb;
extern const verb nonet_describe_verb;
extern const verb nonet_hint_verb;
extern const verb nonet_mistakes_verb;
extern const verb nonet_steps_verb;
extern const verb nonet_explain_verb;
extern const verb nonet_techniques_verb;
extern const verb nonet_generate_verb;
extern const verb nonet_canon_verb;
extern const verb nonet_dedupe_verb;
extern const verb nonet_shuffle_verb;
extern const verb nonet_minimize_verb;
extern const verb nonet_watch_verb;
extern const verb nonet_step_verb;
extern const verb nonet_practice_verb;
extern const verb nonet_reasoning_code_verb;
extern const verb nonet_scene_verb;
extern const verb nonet_geometry_verb;
extern const verb nonet_drawing_verb;
extern const verb nonet_survey_verb;
extern const verb nonet_combinations_verb;
extern const verb nonet_complete_verb;
extern const verb nonet_game_verb;

/* The choices of the option `method`, which "watch" and "scene" share. */
static inline const char *method_choice(int index) {
    return nonet_method_name(index);
}

#endif
