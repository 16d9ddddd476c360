/* A search: its events, as `nonet watch` lists them, and its scenes. */
#include "watch/watch.h"
#include "answer/json/answer.h"
#include "rules/symbols.h"

void nonet_put_event(json_writer *json, const nonet_sudoku *sudoku, const wide_event *event) {
    int size = sudoku ? sudoku->size : 9;
    nonet_put_string(json, "event", nonet_event_name(event->kind));
    if (event->cell != NO_CELL) {
        nonet_put_cell(json, "cell", size, event->cell);
    }
    if (event->digit) {
        nonet_put_number(json, "digit", event->digit);
    }
    if (event->kind == NONET_EVENT_REJECT && event->cause != NO_CELL) {
        nonet_put_cell(json, "clash", size, event->cause);
    }
    if (sudoku && event->has_breach) {
        if (event->breach.rule) {
            nonet_put_number(json, "rule", event->breach.rule - rule_at(sudoku, 0));
        }
        char name[64];
        nonet_buffer text = string_buffer(name, sizeof name);
        nonet_name_breached(&text, sudoku, &event->breach);
        nonet_put_string(json, "rule_name", name);
    }
}

/* ---- A search at one moment ------------------------------------------------------------------ */

static void put_board(json_writer *json, const wide_scene *scene) {
    nonet_put_board(json, scene->size, scene->board, scene->candidates);
    nonet_put_sets(json, "struck", scene->struck, scene->size * scene->size);
    nonet_put_cell(json, "last_placed", scene->size, scene->last_placed);
    nonet_put_open(json, "guesses", '[');
    for (int i = 0; i < scene->depth; i++) {
        nonet_put_open(json, NULL, '{');
        nonet_put_cell(json, "cell", scene->size, scene->guesses[i]);
        nonet_put_number(json, "digit", scene->board[scene->guesses[i] % MAX_CELLS]);
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
}

static void put_counts(json_writer *json, const wide_scene *scene) {
    const uint64_t *counts = scene->counts;
    nonet_put_open(json, "counts", '{');
    for (int kind = NONET_EVENT_NONE + 1; kind < NONET_EVENT_KINDS; kind++) {
        nonet_put_number(json, nonet_event_name(kind), counts[kind]);
    }
    nonet_put_close(json, '}');
    nonet_put_number(json, "dead_ends",
                     scene->method == NONET_METHOD_BACKTRACK
                         ? counts[NONET_EVENT_REMOVE] + counts[NONET_EVENT_UNSOLVABLE]
                         : counts[NONET_EVENT_DEAD_END]);
}

/* On a 6x6 grid, "for digit = 1 to 9" becomes "1 to 6". */
static void put_code(json_writer *json, const wide_scene *scene, nonet_buffer *text) {
    nonet_put_open(json, "code", '[');
    for (int line = 0; nonet_method_line(scene->method, line); line++) {
        for (const char *at = nonet_method_line(scene->method, line); *at; at++) {
            add_char(text, (char)(*at == '9' ? symbol_of(scene->size) : *at));
        }
        nonet_put_words(json, NULL, text);
    }
    nonet_put_close(json, ']');
    nonet_put_number(json, "line", nonet_line_of_event(scene->method, scene->size, &scene->event));
}

static void put_chart(json_writer *json, const wide_chart *chart) {
    nonet_put_open(json, "chart", '{');
    nonet_put_number(json, "interval", chart->interval);
    nonet_put_numbers(json, "filled", chart->filled, chart->count);
    nonet_put_close(json, '}');
}

void nonet_put_scene(json_writer *json, const nonet_sudoku *sudoku, const wide_scene *scene) {
    const wide_event *event = &scene->event;
    char room[400];
    nonet_buffer text = string_buffer(room, sizeof room);
    nonet_put_string(json, "method", nonet_method_name(scene->method));
    nonet_put_number(json, "events", events_in(scene->counts));
    nonet_put_bool(json, "finished", is_last_event(event->kind));
    nonet_put_event(json, sudoku, event);
    if (event->kind != NONET_EVENT_REJECT && event->cause != NO_CELL) {
        nonet_put_cell(json, "dead_end", scene->size, event->cause);
    }
    nonet_say_event(&text, scene->size, event, sudoku, scene->board);
    nonet_put_words(json, "text", &text);
    put_board(json, scene);
    put_counts(json, scene);
    put_code(json, scene, &text);
    if (scene->chart.count) {
        put_chart(json, &scene->chart);
    }
}

nonet_status nonet_json_scene(nonet_buffer *out, const nonet_scene *scene,
                              const nonet_chart *chart) {
    if (!scene || !scene->counts || scene->depth > CELLS || !nonet_method_name(scene->method) ||
        !nonet_event_name(scene->event.kind) || (chart && chart->count > NONET_CHART_POINTS)) {
        return NONET_INVALID;
    }
    wide_scene wide;
    nonet_widen_scene(scene, &wide);
    for (; chart && wide.chart.count < chart->count; wide.chart.count++) {
        wide.chart.interval = chart->interval;
        wide.chart.filled[wide.chart.count] = chart->filled[wide.chart.count];
    }
    json_writer json = nonet_begin_answer(out, &(nonet_subject){.puzzle = &scene->givens});
    nonet_put_scene(&json, NULL, &wide);
    return nonet_end_answer(&json);
}
