#include "answer/answer.h"

nonet_status nonet_json_solve(nonet_buffer *out, const nonet_subject *subject, nonet_status status,
                              const nonet_grid *solution) {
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
