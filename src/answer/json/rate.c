/* Ratings. */
#include "answer/json/answer.h"
#include "logic/logic.h"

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
