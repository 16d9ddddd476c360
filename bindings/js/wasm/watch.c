/* The classic searches, in both directions. */
#include "bridge.h"

EXPORT(nonet_timeline *, timeline_create, (void)) {
    return required(nonet_timeline_create());
}

EXPORT(void, timeline_free, (nonet_timeline * timeline)) {
    nonet_timeline_free(timeline);
}

EXPORT(nonet_status, timeline_start, (nonet_timeline * timeline, nonet_method method)) {
    nonet_candidates limits = input_puzzle();
    return nonet_timeline_start(timeline, &input.givens, &limits, method);
}

EXPORT(nonet_status, timeline_seek, (nonet_timeline * timeline, uint64_t events)) {
    nonet_timeline_seek(timeline, events, &timeout);
    nonet_chart chart;
    nonet_timeline_chart(timeline, &chart);
    return nonet_json_scene(&answer, nonet_timeline_scene(timeline), &chart);
}

EXPORT(nonet_status, reasoning_code, (void)) {
    return nonet_json_reasoning_code(&answer);
}
