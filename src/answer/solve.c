/* Counts. */
#include "answer/answer.h"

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
