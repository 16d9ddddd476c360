/* Answers about a player's position. */
#include "answer/answer.h"

nonet_status nonet_json_survey(nonet_buffer *out, const nonet_survey *survey) {
    if (!survey) {
        return NONET_INVALID;
    }
    json_writer json = nonet_begin_object(out);
    nonet_put_candidates(&json, "fits", &survey->fits);
    nonet_put_flagged_cells(&json, "clashing", survey->clashing);
    const nonet_clash *clash = &survey->first_clash;
    if (clash->digit) {
        nonet_put_open(&json, "first_clash", '{');
        nonet_put_cell(&json, "first", clash->first);
        nonet_put_cell(&json, "second", clash->second);
        nonet_put_number(&json, "digit", clash->digit);
        nonet_put_string(&json, "unit", nonet_unit_name(clash->unit));
        nonet_put_close(&json, '}');
    }
    nonet_put_bool(&json, "finished", survey->finished);
    return nonet_end_answer(&json);
}

nonet_status nonet_json_completion(nonet_buffer *out, const nonet_subject *subject,
                                   nonet_status status, const nonet_completion *completion) {
    bool is_solved = status == NONET_UNIQUE || status == NONET_MULTIPLE;
    if (is_solved && !completion) {
        return NONET_INVALID;
    }
    json_writer json = nonet_begin_answer(out, subject);
    nonet_put_string(&json, "status", nonet_answer_status(status));
    nonet_put_grid(&json, "solution", is_solved ? &completion->solution : NULL);
    nonet_put_flagged_cells(&json, "blockers", is_solved ? completion->blockers : (bool[CELLS]){0});
    nonet_put_grid(&json, "rival", status == NONET_MULTIPLE ? &completion->rival : NULL);
    return nonet_end_answer(&json);
}
