#include "system/timeout.h"

#include "system/machine.h"

/* A batch's turn adds at most this part to the time allowed, and is long enough for a chunk of the
 * hardest proper puzzles. */
static const double BATCH_PART = 0.125;
static const double LONGEST_BATCH_SECONDS = 0.1;

static bool is_past_deadline(void *context) {
    const time_limit *limit = context;
    return seconds_now() >= limit->deadline;
}

const nonet_stop *start_time_limit(time_limit *limit, double seconds) {
    if (seconds <= 0) {
        return NULL;
    }
    *limit = (time_limit){.stop = {is_past_deadline, limit}, .deadline = seconds_now() + seconds};
    return &limit->stop;
}

const nonet_stop *start_batch_limit(time_limit *limit, double seconds_each, size_t puzzles) {
    double seconds = BATCH_PART * seconds_each * (double)puzzles;
    return start_time_limit(limit,
                            seconds < LONGEST_BATCH_SECONDS ? seconds : LONGEST_BATCH_SECONDS);
}
