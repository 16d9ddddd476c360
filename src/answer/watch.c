/* A classic search, as `nonet watch` lists it. */
#include "answer/answer.h"

nonet_status nonet_method_events(nonet_method method, nonet_event_kind *first,
                                 nonet_event_kind *last) {
    if (!nonet_method_name(method) || !first || !last) {
        return NONET_INVALID;
    }
    bool backtracks = method == NONET_METHOD_BACKTRACK;
    *first = backtracks ? NONET_EVENT_PLACE : NONET_EVENT_FORCE;
    *last = backtracks ? NONET_EVENT_REMOVE : NONET_EVENT_RESTORE;
    return NONET_OK;
}

const char *nonet_scene_status(const nonet_scene *scene) {
    if (!scene) {
        return NULL;
    }
    return scene->finished ? nonet_event_name(scene->event.kind) : "stopped";
}

nonet_status nonet_json_event(nonet_buffer *out, nonet_event event) {
    json_writer json = nonet_begin_object(out);
    nonet_put_string(&json, "event", nonet_event_name(event.kind));
    if (event.cell != NONET_NO_CELL) {
        nonet_put_cell(&json, "cell", event.cell);
    }
    if (event.digit) {
        nonet_put_number(&json, "digit", event.digit);
    }
    if (event.kind == NONET_EVENT_REJECT && event.cause != NONET_NO_CELL) {
        nonet_put_cell(&json, "clash", event.cause);
    }
    return nonet_end_answer(&json);
}

nonet_status nonet_json_watch(nonet_buffer *out, const nonet_subject *subject,
                              const nonet_scene *scene) {
    nonet_event_kind first;
    nonet_event_kind last;
    if (!scene || !scene->counts || nonet_method_events(scene->method, &first, &last) != NONET_OK) {
        return NONET_INVALID;
    }
    json_writer json = nonet_begin_answer(out, subject);
    nonet_put_string(&json, "method", nonet_method_name(scene->method));
    nonet_put_string(&json, "status", nonet_scene_status(scene));
    for (nonet_event_kind kind = first; kind <= last; kind++) {
        nonet_put_number(&json, nonet_event_name(kind), scene->counts[kind]);
    }
    return nonet_end_answer(&json);
}
