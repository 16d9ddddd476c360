/* What `nonet watch` shares with nonet-watch, the companion that animates. */
#ifndef NONET_CLI_WATCH_H
#define NONET_CLI_WATCH_H

#include "pipeline/answer.h"

/* Takes a machine that has just started to its end, or as far as the user wants. */
typedef void watch_player(const question *asked, nonet_watch *watch);

typedef struct {
    arguments arguments;
    int method;   /* a nonet_method */
    double speed; /* events a second; INFINITY for no throttle */
    bool summary;
    watch_player *play;
} watch_request;

watch_request parse_watch_request(int argc, char **argv);

/* Plays every puzzle of the inputs, and returns the exit status. */
int watch_all(const watch_request *request);

#endif
