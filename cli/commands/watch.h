/* What `nonet watch` shares with nonet-watch, the companion that animates. */
#ifndef NONET_CLI_WATCH_H
#define NONET_CLI_WATCH_H

#include "pipeline/answer.h"

/* By nonet_method. */
extern const char *const method_names[];

typedef struct {
    arguments arguments;
    int method;   /* a nonet_method */
    double speed; /* events a second; INFINITY for no throttle */
    bool summary;
} watch_request;

watch_request parse_watch_request(int argc, char **argv);

#endif
