/* An explanation without words, pictures or positions, which all follow from the puzzle and the
 * steps before. */
#include "answer/answer.h"
#include "grid/format.h"

static void add_results(nonet_buffer *text, const nonet_cell_digit *items, size_t count,
                        const char *sign) {
    for (size_t i = 0; items && i < count; i++) {
        nonet_format(text, "%s%c%s%d", text->size ? " " : "", items[i].cell % CELLS, sign,
                     items[i].digit);
    }
}

static void put_result(json_writer *json, const nonet_step *step) {
    char storage[sizeof "r1c1-1" * 9 * CELLS];
    nonet_buffer text = {.bytes = storage, .capacity = sizeof storage - 1, .fixed = true};
    add_results(&text, step->placements, step->placement_count, "=");
    add_results(&text, step->eliminations, step->elimination_count, "-");
    storage[text.size] = '\0';
    nonet_put_string(json, "result", storage);
}

/* The units of the pattern, or if it has none, its cells. */
static void put_where(json_writer *json, const nonet_step *step) {
    nonet_put_open(json, "where", '[');
    bool has_unit = false;
    for (size_t i = 0; step->units && i < step->unit_count; i++) {
        if (step->units[i].role == NONET_ROLE_PATTERN) {
            nonet_put_string(json, NULL, nonet_unit_name(step->units[i].unit));
            has_unit = true;
        }
    }
    bool listed[UINT8_MAX + 1] = {0};
    for (size_t i = 0; !has_unit && step->cells && i < step->cell_count; i++) {
        const nonet_pattern_cell *shown = &step->cells[i];
        bool is_beside_single =
            step->family == NONET_FAMILY_SINGLE && shown->role != NONET_ROLE_PATTERN;
        if (!listed[shown->cell] && !is_beside_single) {
            nonet_put_string(json, NULL, nonet_cell_name(shown->cell));
            listed[shown->cell] = true;
        }
    }
    nonet_put_close(json, ']');
}

nonet_status nonet_json_trace(nonet_buffer *out, const nonet_subject *subject, nonet_status status,
                              const nonet_explanation *explanation) {
    json_writer json = nonet_begin_answer(out, subject);
    json.invalid |= status == NONET_OK && !explanation;
    nonet_put_open(&json, "steps", '[');
    for (size_t i = 0; explanation && i < explanation->step_count; i++) {
        const nonet_step *step = explanation->steps[i];
        nonet_put_open(&json, NULL, '{');
        nonet_put_string(&json, "id", step->id);
        put_where(&json, step);
        put_result(&json, step);
        nonet_put_close(&json, '}');
    }
    nonet_put_close(&json, ']');
    nonet_put_string(&json, "status", nonet_answer_status(status));
    return nonet_end_answer(&json);
}
