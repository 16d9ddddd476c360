/* Ratings. */
#include "answer/answer.h"

const char *nonet_rating_technique(nonet_status status, const nonet_rating *rating) {
    if (!rating || !rating->technique) {
        return NULL;
    }
    if (rating->lower_bound) {
        return nonet_answer_status(status);
    }
    return *rating->technique ? rating->technique : "none";
}

void nonet_put_rating(json_writer *json, const nonet_rating *rating) {
    if (rating) {
        nonet_put_tenths(json, "er", rating->er);
        nonet_put_tenths(json, "ep", rating->ep);
        nonet_put_tenths(json, "ed", rating->ed);
        nonet_put_string(json, "level", nonet_level_name(nonet_level_of(rating->er)));
    } else {
        nonet_put_null(json, "er");
        nonet_put_null(json, "ep");
        nonet_put_null(json, "ed");
        nonet_put_null(json, "level");
    }
}

nonet_status nonet_json_rate(nonet_buffer *out, const nonet_subject *subject, nonet_status status,
                             const nonet_rating *rating) {
    json_writer json = nonet_begin_answer(out, subject);
    nonet_put_string(&json, "status", nonet_answer_status(status));
    if (rating) {
        nonet_put_rating(&json, rating);
        nonet_put_string(&json, "technique", nonet_rating_technique(status, rating));
        nonet_put_bool(&json, "lower_bound", rating->lower_bound);
    }
    return nonet_end_answer(&json);
}
