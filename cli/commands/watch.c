#include "commands/watch.h"

#include "commands/commands.h"
#include "output/output.h"
#include "system/installed.h"

#include <math.h>
#include <stdlib.h>

const char *const method_names[] = {"backtrack", "propagate", NULL};

static const char *const event_names[NONET_EVENT_KINDS] = {
    "",      "place",    "reject",  "remove", "force",
    "guess", "dead-end", "restore", "solved", "unsolvable"};

static const char *const summary_columns[] = {"puzzle,status,place,reject,remove",
                                              "puzzle,status,force,guess,dead-end,restore"};

/* A missing value is left out of a line, and leaves its CSV field empty. */
static void add_field(const question *asked, const char *value) {
    text_add(asked->out, asked->arguments->format == FORMAT_CSV ? "," : value ? "\t" : "");
    text_add(asked->out, value ? value : "");
}

static const char *text_or_null(const question *asked, const char *name) {
    const char *text = member(asked, name)->text;
    return *text ? text : NULL;
}

/* Of a puzzle that is not classic. A line also names the rule that rejects a digit; CSV, whose
 * header serves every puzzle, has no column for it. */
static void add_other_event(const question *asked) {
    const char *rule =
        asked->arguments->format == FORMAT_CSV ? NULL : text_or_null(asked, "rule_name");
    const char *clash = text_or_null(asked, "clash");
    text_add(asked->out, member(asked, "event")->text);
    add_field(asked, text_or_null(asked, "cell"));
    add_field(asked, text_or_null(asked, "digit"));
    add_field(asked, rule && !clash ? "-" : clash);
    if (rule) {
        add_field(asked, rule);
    }
}

static void add_event(const question *asked) {
    const nonet_event *event = asked->result->event;
    if (!event) {
        add_other_event(asked);
        return;
    }
    text_add(asked->out, event_names[event->kind]);
    add_field(asked, nonet_cell_name(event->cell));
    add_field(asked, event->digit ? (char[]){(char)('0' + event->digit), '\0'} : NULL);
    add_field(asked, event->kind == NONET_EVENT_REJECT ? nonet_cell_name(event->cause) : NULL);
}

/* How the search ended, and how many events of each kind it took. */
static void add_counters(const question *asked, const char *between) {
    const nonet_value *summary = nonet_result_data(asked->result);
    text_add(asked->out, member(asked, "status")->text);
    for (const nonet_value *item = summary->items; item < summary->items + summary->count; item++) {
        if (item->kind == NONET_KIND_NUMBER && strcmp(item->name, "size") != 0) {
            bool is_named = asked->arguments->format != FORMAT_CSV;
            text_printf(asked->out, "%s%s%s%s", between, is_named ? item->name : "",
                        is_named ? " " : "", item->text);
        }
    }
}

static void add_summary(const question *asked) {
    add_counters(asked, asked->arguments->format == FORMAT_LINE ? "\t" : ", ");
}

static void add_row(const question *asked) {
    add_template(asked, "{puzzle},");
    add_counters(asked, ",");
}

static void add_board(const question *asked) {
    add_rows(asked->out, asked->arguments, asked->result->sudoku, asked->result->solution);
    text_add(asked->out, "# ");
    add_counters(asked, ", ");
    text_add(asked->out, "\n");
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
    set_verb_option(&request.arguments, "method", method_names[request.method]);
    job work = {.forms = {summary_columns[request.method], .line = add_summary, .csv = add_row,
                          .board = request.summary ? add_summary : add_board}};
    if (!request.summary && !is_board_format(request.arguments.format)) {
        work = (job){.forms = {"event,cell,digit,clash", .line = add_event, .csv = add_event},
                     .largest_chunk = 1,
                     .answer = add_if_invalid,
                     .listen = add_result};
    }
    return answer_all(&work, &request.arguments);
}

const command watch_command = {
    .name = "watch",
    .summary = "watch a plain search, one event at a time",
    .description =
        "Animate a search on the terminal. Space pauses, '.' or the right arrow steps,\n"
        "'+' and '-' change the speed, 'n' goes to the next puzzle and 'q' quits.\n"
        "Piped, or with --format line, csv or json, print one event a line instead.\n"
        "\n"
        "backtrack goes down each column, tries each digit in a cell, and takes it back\n"
        "on failure. propagate sets forced cells, guesses at the fewest candidates, and\n"
        "returns to a copy on failure.\n",
    .examples = "  nonet watch puzzle.txt\n"
                "  nonet watch --method propagate --speed 5 puzzle.txt\n"
                "  nonet watch --summary puzzle.txt\n"
                "  nonet watch --format json puzzle.txt | head\n",
    .takes = TAKES_USUAL,
    .run = run_watch,
};
