/* Steps as JSON, for a puzzle of any size. All but the first add members to an open object. */
#ifndef NONET_ANSWER_JSON_STEP_H
#define NONET_ANSWER_JSON_STEP_H

#include "base/json.h"

typedef struct step_style {
    bool words_only; /* only as far as `text` */
    bool brief;      /* with `brief` for a long step, and for a hint `shown` and `note` */
} step_style;

void nonet_put_step(json_writer *json, const char *key, const nonet_step *step, step_style style);

/* `steps`, whole or as `id`, `where` and `result` alone. */
void nonet_put_steps(json_writer *json, const nonet_step *const *steps, size_t count,
                     step_style style);
void nonet_put_compact_steps(json_writer *json, const nonet_step *const *steps, size_t count);

/* `mistakes`, `text` and `steps`, which are all empty for NULL. */
void nonet_put_hint(json_writer *json, const nonet_hint *hint, step_style style);

/* What `brief` adds to a step, and to a hint or NULL. */
void nonet_put_brief(json_writer *json, const nonet_step *step);
void nonet_put_hint_length(json_writer *json, const nonet_hint *hint);

/* The name of a cell in a grid of `size` rows, and of one of a step's units. */
void nonet_put_cell_name(json_writer *json, const char *key, int size, int cell);
void nonet_put_unit_name(json_writer *json, const char *key, const nonet_step *step, int unit);

static inline int step_size(const nonet_step *step) {
    return step->general ? step->general->size : 9;
}

#endif
