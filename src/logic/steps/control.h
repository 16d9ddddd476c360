/* What long searches share: their memory, and the means to end them. */
#ifndef NONET_LOGIC_STEPS_CONTROL_H
#define NONET_LOGIC_STEPS_CONTROL_H

#include "grid/grid.h"

typedef struct chain_layer chain_layer;
typedef struct link_web link_web;

typedef struct search_control {
    const nonet_stop *stop;
    nonet_status status; /* anything but NONET_OK ends the search */
    bool wants_words;    /* a rating needs only the conclusion */
    int work_since_poll;
    chain_layer *layer; /* allocated on first need, and freed by nonet_control_free */
    link_web *web;      /* likewise */
} search_control;

/* A unit of work is about a microsecond. */
enum { WORK_BETWEEN_POLLS = 500 };

/* Counts work, now and then asks whether to stop, and returns whether to go on. */
static inline bool may_continue(search_control *control, int work) {
    control->work_since_poll += work;
    if (control->work_since_poll >= WORK_BETWEEN_POLLS) {
        control->work_since_poll = 0;
        if (control->status == NONET_OK && stop_requested(control->stop)) {
            control->status = NONET_STOPPED;
        }
    }
    return control->status == NONET_OK;
}

void nonet_control_free(search_control *control);

#endif
