#include "commands/watch.h"

#include "commands/commands.h"
#include "output/output.h"
#include "pipeline/format.h"
#include "system/installed.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

static const char *const method_names[] = {"backtrack", "propagate", NULL};

/* A missing value is left out of a line, and leaves its CSV field empty. */
static void add_field(nonet_buffer *out, output_format format, const char *value) {
    text_add(out, format == FORMAT_CSV ? "," : value ? "\t" : "");
    text_add(out, value ? value : "");
}

static void add_event(nonet_buffer *out, output_format format, nonet_event event) {
    if (format == FORMAT_JSON) {
        nonet_json_event(out, event);
    } else {
        const char digit[] = {(char)('0' + event.digit), '\0'};
        text_add(out, nonet_event_name(event.kind));
        add_field(out, format, nonet_cell_name(event.cell));
        add_field(out, format, event.digit ? digit : NULL);
        add_field(out, format,
                  event.kind == NONET_EVENT_REJECT ? nonet_cell_name(event.cause) : NULL);
    }
    text_add(out, "\n");
}

static void list_events(const question *asked, nonet_watch *watch) {
    for (nonet_event event; (event = nonet_watch_step(watch)).kind != NONET_EVENT_NONE;) {
        add_event(asked->out, asked->arguments->format, event);
        reply_flush(asked->reply);
    }
}

static void run_to_end(const question *asked, nonet_watch *watch) {
    (void)asked;
    nonet_watch_run(watch, UINT64_MAX);
}

static bool shows_board(const watch_request *request) {
    return !request->summary && is_board_format(request->arguments.format);
}

/* How the search ended, and how many events of each kind it took. */
static void add_counters(nonet_buffer *out, output_format format, const nonet_scene *scene) {
    if (format == FORMAT_CSV) {
        add_line(out, &scene->givens);
        text_add(out, ",");
    }
    text_add(out, nonet_scene_status(scene));
    nonet_event_kind first;
    nonet_event_kind last;
    nonet_method_events(scene->method, &first, &last);
    for (nonet_event_kind kind = first; kind <= last; kind++) {
        if (format == FORMAT_CSV) {
            text_add(out, ",");
        } else {
            text_printf(out, "%s%s ", format == FORMAT_LINE ? "\t" : ", ", nonet_event_name(kind));
        }
        nonet_buffer_add_number(out, scene->counts[kind]);
    }
}

static void add_outcome(const question *asked, const nonet_scene *scene) {
    const watch_request *request = asked->settings;
    if (request->summary && asked->arguments->format == FORMAT_JSON) {
        nonet_json_watch(asked->out, asked->subject, scene);
        text_add(asked->out, "\n");
    } else if (request->summary) {
        add_counters(asked->out, asked->arguments->format, scene);
        text_add(asked->out, "\n");
    } else if (shows_board(request)) {
        nonet_buffer remark = {0};
        add_counters(&remark, FORMAT_GRID, scene);
        text_add_bytes(&remark, "", 1);
        add_board(asked->out, asked->arguments, &scene->board, &asked->record->givens,
                  remark.bytes);
        nonet_buffer_free(&remark);
    }
}

/* Clashing givens end the search before its first step. */
static void answer_clash(const question *asked) {
    const watch_request *request = asked->settings;
    const uint64_t none[NONET_EVENT_KINDS] = {0};
    const nonet_scene scene = {.counts = none,
                               .event = {NONET_EVENT_UNSOLVABLE, .cell = NONET_NO_CELL},
                               .method = request->method,
                               .finished = true,
                               .givens = asked->record->givens,
                               .board = asked->record->givens};
    note_clash(asked);
    if (request->play == list_events) {
        add_event(asked->out, asked->arguments->format, scene.event);
    }
    add_outcome(asked, &scene);
}

static void watch_puzzle(const question *asked) {
    const watch_request *request = asked->settings;
    nonet_watch *watch = asked->workspace;
    nonet_status verdict = nonet_solve(&asked->record->givens, NULL);
    if (verdict != NONET_UNIQUE) {
        reply_status(asked->reply, STATUS_IMPROPER);
    }
    if (asked->record->candidates) {
        note_puzzle(asked, "the search starts from the givens, without the pencil marks");
    }
    if (nonet_watch_start(watch, &asked->record->givens, request->method) != NONET_OK) {
        answer_clash(asked);
        return;
    }
    if (verdict == NONET_MULTIPLE) {
        note_puzzle(asked, "the puzzle has several solutions; the search ends at its first");
    }
    request->play(asked, watch);
    add_outcome(asked, nonet_watch_scene(watch));
}

static void *create_watch(const void *settings) {
    (void)settings;
    return nonet_watch_create();
}

static void free_watch(void *watch) {
    nonet_watch_free(watch);
}

int watch_all(const watch_request *request) {
    static const char *const summary_headers[] = {"puzzle,status,place,reject,remove",
                                                  "puzzle,status,force,guess,dead-end,restore"};
    job work = {.settings = request,
                .csv_header =
                    request->summary ? summary_headers[request->method] : "event,cell,digit,clash",
                .largest_chunk = request->summary ? 0 : 1,
                .create_workspace = create_watch,
                .free_workspace = free_watch,
                .answer = watch_puzzle};
    return answer_all(&work, &request->arguments);
}

static double read_speed(const char *word) {
    if (strcmp(word, "max") == 0) {
        return INFINITY;
    }
    char *end = NULL;
    double speed = strtod(word, &end);
    if (*end || !(speed >= 0.1 && speed <= 1e12)) {
        fail_usage(&watch_command, "--speed takes a number from 0.1 to 1e12, or max, not '%s'",
                   word);
    }
    return speed;
}

watch_request parse_watch_request(int argc, char **argv) {
    watch_request request = {.method = NONET_METHOD_BACKTRACK};
    const char *speed = "20";
    const option options[] = {
        {"method", 'm', "METHOD", "backtrack or propagate (default: backtrack)",
         .choice = &request.method, .choices = method_names},
        {"speed", 's', "N", "animate N events a second (default 20; max for no throttle)",
         .string = &speed},
        {"summary", 0, NULL, "print only the counters", .flag = &request.summary},
        {0},
    };
    request.arguments = parse_arguments(&watch_command, options, argc, argv);
    request.speed = read_speed(speed);
    request.play = request.summary || shows_board(&request) ? run_to_end : list_events;
    return request;
}

static int run_watch(int argc, char **argv) {
    char **as_typed = copy_of_words(argc, argv);
    watch_request request = parse_watch_request(argc, argv);
    if (!request.summary && request.arguments.format == FORMAT_GRID &&
        output_is_terminal(request.arguments.output)) {
        run_companion("nonet-watch", as_typed);
        fail("the animation needs nonet-watch, which was not built: install libncurses-dev and "
             "build again, or list the events with --format line");
    }
    free(as_typed);
    return watch_all(&request);
}

const command watch_command = {
    .name = "watch",
    .summary = "watch a classic search, one event at a time",
    .description =
        "Animate a search on the terminal. Space pauses, '.' or the right arrow steps,\n"
        "'+' and '-' change the speed, 'n' goes to the next puzzle and 'q' quits.\n"
        "Piped, or with --format line, csv or json, print one event a line instead.\n"
        "\n"
        "backtrack goes down each column, tries 1 to 9 in a cell, and takes a digit back\n"
        "on failure. propagate sets forced cells, guesses at the fewest candidates, and\n"
        "returns to a copy on failure.\n",
    .examples = "  nonet watch puzzle.txt\n"
                "  nonet watch --method propagate --speed 5 puzzle.txt\n"
                "  nonet watch --summary puzzle.txt\n"
                "  nonet watch --format json puzzle.txt | head\n",
    .takes = TAKES_USUAL,
    .run = run_watch,
};
