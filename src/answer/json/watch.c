/* A classic search: its events and totals, as `nonet watch` lists them, and its scenes. */
#include "watch/watch.h"
#include "answer/json/answer.h"

void nonet_put_event(json_writer *json, nonet_event event) {
    nonet_put_string(json, "event", nonet_event_name(event.kind));
    if (event.cell != NONET_NO_CELL) {
        nonet_put_cell(json, "cell", event.cell);
    }
    if (event.digit) {
        nonet_put_number(json, "digit", event.digit);
    }
    if (event.kind == NONET_EVENT_REJECT && event.cause != NONET_NO_CELL) {
        nonet_put_cell(json, "clash", event.cause);
    }
}

/* ---- A search at one moment ------------------------------------------------------------------ */

static void put_counts(json_writer *json, const uint64_t *counts) {
    nonet_put_open(json, "counts", '{');
    for (int kind = NONET_EVENT_NONE + 1; kind < NONET_EVENT_KINDS; kind++) {
        nonet_put_number(json, nonet_event_name(kind), counts[kind]);
    }
    nonet_put_close(json, '}');
}

static void put_guesses(json_writer *json, const nonet_scene *scene) {
    nonet_put_open(json, "guesses", '[');
    for (int i = 0; i < scene->depth; i++) {
        nonet_put_open(json, NULL, '{');
        nonet_put_cell(json, "cell", scene->guesses[i].cell);
        nonet_put_number(json, "digit", scene->guesses[i].digit);
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
}

static void put_code(json_writer *json, const nonet_scene *scene) {
    nonet_put_open(json, "code", '[');
    for (int line = 0; nonet_method_line(scene->method, line); line++) {
        nonet_put_string(json, NULL, nonet_method_line(scene->method, line));
    }
    nonet_put_close(json, ']');
    nonet_put_number(json, "line", scene->line);
}

static void put_chart(json_writer *json, const nonet_chart *chart) {
    nonet_put_open(json, "chart", '{');
    nonet_put_number(json, "interval", chart->interval);
    nonet_put_open(json, "filled", '[');
    for (size_t i = 0; i < chart->count; i++) {
        nonet_put_number(json, NULL, chart->filled[i]);
    }
    nonet_put_close(json, ']');
    nonet_put_close(json, '}');
}

void nonet_put_scene(json_writer *json, const nonet_scene *scene, const nonet_chart *chart) {
    nonet_put_string(json, "method", nonet_method_name(scene->method));
    nonet_put_number(json, "events", scene->events);
    nonet_put_bool(json, "finished", scene->finished);
    nonet_put_event(json, scene->event);
    if (scene->event.kind != NONET_EVENT_REJECT && scene->event.cause != NONET_NO_CELL) {
        nonet_put_cell(json, "dead_end", scene->event.cause);
    }
    nonet_put_string(json, "text", scene->sentence);
    nonet_put_grid(json, "grid", &scene->board);
    nonet_put_candidates(json, "candidates", &scene->candidates);
    nonet_put_candidates(json, "struck", &scene->struck);
    nonet_put_cell(json, "last_placed", scene->last_placed);
    put_guesses(json, scene);
    put_counts(json, scene->counts);
    nonet_put_number(json, "dead_ends", scene->dead_ends);
    put_code(json, scene);
    if (chart) {
        put_chart(json, chart);
    }
}

nonet_status nonet_json_scene(nonet_buffer *out, const nonet_scene *scene,
                              const nonet_chart *chart) {
    if (!scene || !scene->counts || scene->depth > CELLS ||
        (chart && chart->count > NONET_CHART_POINTS)) {
        return NONET_INVALID;
    }
    json_writer json = nonet_begin_answer(out, &(nonet_subject){.puzzle = &scene->givens});
    nonet_put_scene(&json, scene, chart);
    return nonet_end_answer(&json);
}
