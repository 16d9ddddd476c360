/* The library's nonet_stop, as a limit on time. */
#ifndef NONET_CLI_TIMEOUT_H
#define NONET_CLI_TIMEOUT_H

#include <nonet.h>

typedef struct {
    nonet_stop stop;
    double deadline; /* as seconds_now() counts */
} time_limit;

/* A stop that is requested after `seconds`; or NULL when that is 0, for no limit. */
const nonet_stop *start_time_limit(time_limit *limit, double seconds);

/* The puzzles of a batch are searched side by side, and cannot be timed apart. So with a timeout a
 * batch gets only this brief turn, and each puzzle that it leaves has its full time alone. */
const nonet_stop *start_batch_limit(time_limit *limit, double seconds_each, size_t puzzles);

#endif
