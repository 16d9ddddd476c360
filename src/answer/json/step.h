/* Steps as JSON, for a puzzle of any size. All but the first add members to an open object. */
#ifndef NONET_ANSWER_JSON_STEP_H
#define NONET_ANSWER_JSON_STEP_H

#include "base/json.h"

void nonet_put_step(json_writer *json, const char *key, const nonet_step *step);

/* `steps`, whole; as far as their `text`; or as `id`, `where` and `result` alone. */
void nonet_put_steps(json_writer *json, const nonet_step *const *steps, size_t count,
                     bool words_only);
void nonet_put_compact_steps(json_writer *json, const nonet_step *const *steps, size_t count);

/* `mistakes`, `text` and `steps`, which are all empty for NULL. */
void nonet_put_hint(json_writer *json, const nonet_hint *hint, bool words_only);

/* The name of a cell in a grid of `size` rows, and of one of a step's units. */
void nonet_put_cell_name(json_writer *json, const char *key, int size, int cell);
void nonet_put_unit_name(json_writer *json, const char *key, const nonet_step *step, int unit);

static inline int step_size(const nonet_step *step) {
    return step->general ? step->general->size : 9;
}

#endif
