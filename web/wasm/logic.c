/* Ratings, hints, and solving like a person. */
#include "bridge.h"

#include <stdlib.h>

/* Passes the answer so far to the script, in the middle of a call. */
WASM(import_module("page"), import_name("progress")) void progress(const char *json);

static nonet_logic *workspace(void) {
    static nonet_logic *logic;
    if (!logic) {
        logic = required(nonet_logic_create());
    }
    return logic;
}

static const nonet_candidates *puzzle_marks(void) {
    return input_is_restricted() ? &input.allowed : NULL;
}

static const char *rating_json(nonet_status status, const nonet_rating *rating) {
    json_begin();
    json_string("status", nonet_status_name(status));
    if (rating) {
        json_number("tenths", rating->er);
        json_number("level", nonet_level_of(rating->er));
        json_string("technique", rating->technique);
        json_bool("lowerBound", rating->lower_bound);
    }
    return json_end();
}

typedef struct rating_watcher {
    const nonet_rating *rating;
    int reported;
} rating_watcher;

/* Never asks to stop: the script cancels by ending the worker. */
static bool report_rating(void *context) {
    rating_watcher *watcher = context;
    if (watcher->rating && watcher->rating->er > watcher->reported) {
        watcher->reported = watcher->rating->er;
        progress(rating_json(NONET_STOPPED, watcher->rating));
    }
    return false;
}

EXPORT(const char *, rate, (void)) {
    rating_watcher watcher = {0};
    const nonet_stop stop = {report_rating, &watcher};
    const nonet_rate_options options = {
        .size = sizeof options, .marks = puzzle_marks(), .stop = &stop};
    const nonet_status status = nonet_rate(workspace(), &input.givens, &options, &watcher.rating);
    return rating_json(status, watcher.rating);
}

static void json_step(const char *key, const nonet_step *step) {
    size_t length = 0;
    nonet_write_step(step, NULL, 0, &length);
    char *json = required(calloc(length + 1, 1));
    nonet_write_step(step, json, length, &length);
    json_verbatim(key, json);
    free(json);
}

static const char *find_hint(const nonet_stop *stop) {
    const nonet_hint *hint = NULL;
    const nonet_status status = nonet_find_hint_within(workspace(), &input.givens, puzzle_marks(),
                                                       &input.entries, &input.marks, stop, &hint);
    json_begin();
    json_string("status", nonet_status_name(status));
    json_string("text", hint ? hint->text : "");
    json_open("mistakes", '[');
    for (size_t i = 0; hint && i < hint->mistake_count; i++) {
        json_cell(NULL, hint->mistakes[i].cell);
    }
    json_close(']');
    json_open("steps", '[');
    for (size_t i = 0; hint && i < hint->step_count; i++) {
        json_step(NULL, hint->steps[i]);
    }
    json_close(']');
    return json_end();
}

EXPORT(const char *, hint, (void)) {
    return find_hint(NULL);
}

static bool at_once(void *context) {
    (void)context;
    return true;
}

/* A hint that stops before it looks for steps. Unlike nonet_find_mistakes, that also serves a
 * puzzle that needs its own pencil marks to have one solution. */
EXPORT(const char *, mistakes, (void)) {
    return find_hint(&(nonet_stop){.requested = at_once});
}

EXPORT(const char *, explain_start, (void)) {
    const nonet_status status = nonet_explain_start(workspace(), &input.givens, puzzle_marks());
    json_begin();
    json_string("status", nonet_status_name(status));
    return json_end();
}

EXPORT(const char *, explain_next, (void)) {
    const nonet_step *step = NULL;
    const nonet_status status = nonet_explain_next(workspace(), NULL, &step);
    json_begin();
    json_string("status", nonet_status_name(status));
    if (step) {
        json_step("step", step);
    }
    return json_end();
}
