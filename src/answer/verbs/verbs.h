/* Every verb. A new one is a file in this folder, and a name here and in verbs.c. */
#ifndef NONET_ANSWER_VERBS_VERBS_H
#define NONET_ANSWER_VERBS_VERBS_H

#include "answer/request/request.h"
#include "watch/watch.h"

extern const verb nonet_candidates_verb, nonet_canon_verb, nonet_check_verb,
    nonet_combinations_verb, nonet_complete_verb, nonet_convert_verb, nonet_count_verb,
    nonet_dedupe_verb, nonet_describe_verb, nonet_drawing_verb, nonet_explain_verb, nonet_game_verb,
    nonet_generate_verb, nonet_geometry_verb, nonet_hint_verb, nonet_minimize_verb,
    nonet_mistakes_verb, nonet_practice_verb, nonet_rate_verb, nonet_reasoning_code_verb,
    nonet_scene_verb, nonet_shuffle_verb, nonet_solutions_verb, nonet_solve_verb, nonet_step_verb,
    nonet_steps_verb, nonet_survey_verb, nonet_techniques_verb, nonet_verify_verb, nonet_watch_verb;

/* The choices of the option `method`, which "watch" and "scene" share. */
static inline const char *method_choice(int index) {
    return nonet_method_name(index);
}

#endif
