/* Ratings, with their lower bounds along the way. */
#include "logic.h"

typedef struct rating_progress {
    const nonet_rating *rating;
    int reported;
} rating_progress;

static bool report_and_poll(void *context) {
    rating_progress *progress = context;
    if (progress->rating && progress->rating->er > progress->reported) {
        progress->reported = progress->rating->er;
        nonet_json_rate(&answer, &subject, NONET_STOPPED, progress->rating);
        report_progress();
    }
    return timeout.requested(timeout.context);
}

EXPORT(nonet_status, rate, (void)) {
    rating_progress progress = {0};
    const nonet_stop stop = {report_and_poll, &progress};
    const nonet_rate_options options = {.size = sizeof options, .position = &input, .stop = &stop};
    nonet_status status = nonet_rate(shared_logic(), NULL, &options, &progress.rating);
    return nonet_json_rate(&answer, &subject, status, progress.rating);
}
