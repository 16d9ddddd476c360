/* Techniques: their entries, every step that applies, and practice. */
#include "answer/answer.h"

nonet_status nonet_json_steps(nonet_buffer *out, const nonet_subject *subject, nonet_status status,
                              const nonet_explanation *steps) {
    json_writer json = nonet_begin_answer(out, subject);
    json.invalid |= steps ? steps->step_count && !steps->steps : status == NONET_OK;
    nonet_put_string(&json, "status", nonet_answer_status(status));
    nonet_put_open(&json, "steps", '[');
    for (size_t i = 0; steps && steps->steps && i < steps->step_count; i++) {
        add_string(out, i ? "," : "");
        json.invalid |= nonet_json_step(out, steps->steps[i]) == NONET_INVALID;
    }
    nonet_put_close(&json, ']');
    return nonet_end_answer(&json);
}

nonet_status nonet_json_technique(nonet_buffer *out, const nonet_technique *technique) {
    if (!technique) {
        return NONET_INVALID;
    }
    json_writer json = nonet_begin_object(out);
    nonet_put_string(&json, "id", technique->id);
    nonet_put_string(&json, "name", technique->name);
    nonet_put_string(&json, "family", nonet_family_name(technique->family));
    nonet_put_tenths(&json, "rating", technique->rating);
    nonet_put_bool(&json, "can_practise", technique->can_practise);
    nonet_put_string(&json, "summary", technique->summary);
    return nonet_end_answer(&json);
}

nonet_status nonet_json_practice(nonet_buffer *out, const nonet_subject *subject,
                                 nonet_status status, const nonet_practice *practice) {
    static const char *const needs[] = {"none", "enough", "more"};
    nonet_grid grid;
    if (status == NONET_OK && (!practice || (unsigned)practice->need > NONET_NEED_MORE ||
                               nonet_position_grid(&practice->position, &grid) != NONET_OK)) {
        return NONET_INVALID;
    }
    json_writer json = nonet_begin_answer(out, subject);
    nonet_put_string(&json, "status", nonet_answer_status(status));
    if (status == NONET_OK) {
        nonet_put_string(&json, "need", needs[practice->need]);
        nonet_put_grid(&json, "position", &grid);
        nonet_put_candidates(&json, "eliminated", &practice->position.eliminated);
    }
    return nonet_end_answer(&json);
}
