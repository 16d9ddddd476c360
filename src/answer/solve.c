/* Solutions and counts. */
#include "answer/answer.h"

/* Written member by member, this would cost as much as solving the puzzle. */
static nonet_status write_usual_answer(nonet_buffer *out, const nonet_grid *puzzle,
                                       const nonet_grid *solution) {
    json_writer json = {.out = out};
    add_char(out, '{');
    put_line(&json, "puzzle", puzzle);
    add_string(out, ",\"status\":\"unique\"");
    put_line(&json, "solution", solution);
    return nonet_end_answer(&json);
}

nonet_status nonet_json_solve(nonet_buffer *out, const nonet_subject *subject, nonet_status status,
                              const nonet_grid *solution) {
    if (status == NONET_UNIQUE && solution && subject && subject->puzzle && !subject->field_count) {
        return write_usual_answer(out, subject->puzzle, solution);
    }
    json_writer json = nonet_begin_answer(out, subject);
    bool is_solved = status == NONET_UNIQUE || status == NONET_MULTIPLE;
    json.invalid |= is_solved && !solution;
    nonet_put_string(&json, "status", nonet_answer_status(status));
    nonet_put_grid(&json, "solution", is_solved ? solution : NULL);
    return nonet_end_answer(&json);
}

nonet_status nonet_json_count(nonet_buffer *out, const nonet_subject *subject, nonet_status status,
                              uint64_t count, uint64_t limit) {
    json_writer json = nonet_begin_answer(out, subject);
    nonet_put_number(&json, "count", count);
    nonet_put_bool(&json, "limit_reached", status != NONET_OK || (count > 0 && count == limit));
    if (status != NONET_OK) {
        nonet_put_string(&json, "status", nonet_answer_status(status));
    }
    return nonet_end_answer(&json);
}
