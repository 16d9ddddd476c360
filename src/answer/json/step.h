/* Steps as JSON, for a puzzle of any size. */
#ifndef NONET_ANSWER_JSON_STEP_H
#define NONET_ANSWER_JSON_STEP_H

#include "base/json.h"

/* `brief`, and `briefs` with one for each step, are as in nonet_hint, or NULL. */
void nonet_put_step(json_writer *json, const char *key, const nonet_step *step, const char *brief);

/* The member `steps`, whole or with `id`, `where` and `result` alone. */
void nonet_put_steps(json_writer *json, const nonet_step *const *steps, size_t count,
                     const char *const *briefs);
void nonet_put_compact_steps(json_writer *json, const nonet_step *const *steps, size_t count);

void nonet_put_unit_name(json_writer *json, const char *key, const nonet_step *step, int unit);

static inline int step_size(const nonet_step *step) {
    return step->general ? step->general->size : 9;
}

#endif
