/* An explanation without words, pictures or positions, which all follow from the puzzle and the
 * steps before. */
#include "answer/json/answer.h"
#include "answer/json/step.h"
#include "grid/format.h"

static void add_results(nonet_buffer *text, int size, const nonet_cell_digit *items, size_t count,
                        const char *sign) {
    for (size_t i = 0; items && i < count; i++) {
        nonet_format(text, "%s%C%s%d", text->size ? " " : "", size, items[i].cell, sign,
                     items[i].digit);
    }
}

/* The units of the pattern, or if it has none, its cells. */
static void put_where(json_writer *json, const nonet_step *step) {
    nonet_put_open(json, "where", '[');
    bool has_unit = false;
    for (size_t i = 0; step->units && i < step->unit_count; i++) {
        if (step->units[i].role == NONET_ROLE_PATTERN) {
            nonet_put_unit_name(json, NULL, step, step->units[i].unit);
            has_unit = true;
        }
    }
    bool listed[NONET_MAX_CELLS] = {0};
    for (size_t i = 0; !has_unit && step->cells && i < step->cell_count; i++) {
        const nonet_pattern_cell *shown = &step->cells[i];
        bool is_beside_single =
            step->family == NONET_FAMILY_SINGLE && shown->role != NONET_ROLE_PATTERN;
        if (!listed[shown->cell % NONET_MAX_CELLS] && !is_beside_single) {
            nonet_put_cell(json, NULL, step_size(step), shown->cell);
            listed[shown->cell % NONET_MAX_CELLS] = true;
        }
    }
    nonet_put_close(json, ']');
}

void nonet_put_compact_steps(json_writer *json, const nonet_step *const *steps, size_t count) {
    nonet_buffer result = {0};
    nonet_put_open(json, "steps", '[');
    for (size_t i = 0; i < count; i++) {
        const nonet_step *step = steps[i];
        nonet_put_open(json, NULL, '{');
        nonet_put_string(json, "id", step->id);
        put_where(json, step);
        add_results(&result, step_size(step), step->placements, step->placement_count, "=");
        add_results(&result, step_size(step), step->eliminations, step->elimination_count, "-");
        nonet_put_words(json, "result", &result);
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
    nonet_buffer_free(&result);
}

nonet_status nonet_json_trace(nonet_buffer *out, const nonet_subject *subject, nonet_status status,
                              const nonet_explanation *explanation) {
    json_writer json = nonet_begin_answer(out, subject);
    json.invalid |= status == NONET_OK && !explanation;
    nonet_explanation shown = explanation ? *explanation : (nonet_explanation){0};
    nonet_put_compact_steps(&json, shown.steps, shown.step_count);
    nonet_put_string(&json, "status", nonet_answer_status(status));
    return nonet_end_answer(&json);
}
