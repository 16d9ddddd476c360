#include "commands/commands.h"
#include "commands/reasoning.h"
#include "pipeline/format.h"
#include "system/machine.h"
#include "system/timeout.h"

#include <inttypes.h>
#include <unistd.h>

static const double FIRST_REPORT_SECONDS = 1.0;

/* A rating as the output shows it. */
typedef struct {
    const nonet_rating *rating; /* NULL for an improper puzzle */
    const char *status, *level, *technique;
} rating_row;

/* The fields after the puzzle. */
static void add_fields(nonet_buffer *out, const rating_row *row, const char *between) {
    if (!row->rating) {
        text_add(out, row->status);
        return;
    }
    add_ratings(out, row->rating, "/");
    text_add(out, between);
    text_add(out, row->level);
    text_add(out, between);
    text_add(out, row->technique);
}

static void add_csv(nonet_buffer *out, const rating_row *row) {
    text_printf(out, ",%s,", row->status);
    if (row->rating) {
        add_ratings(out, row->rating, ",");
        text_printf(out, ",%s,%s\n", row->level, row->technique);
    } else {
        text_add(out, ",,,,\n");
    }
}

static void add_row(const question *asked, const rating_row *row) {
    nonet_buffer *out = asked->out;
    if (asked->arguments->format == FORMAT_CSV) {
        add_line(out, &asked->record->givens);
        add_csv(out, row);
    } else if (is_board_format(asked->arguments->format)) {
        nonet_buffer remark = {0};
        add_fields(&remark, row, ", ");
        text_add_bytes(&remark, "", 1);
        add_board(out, asked->arguments, &asked->record->givens, NULL, remark.bytes);
        nonet_buffer_free(&remark);
    } else {
        add_line(out, &asked->record->givens);
        text_add(out, "\t");
        add_fields(out, row, "\t");
        text_add(out, "\n");
    }
}

/* Keeps to the time limit, and on a terminal tells how a long rating is going. */
typedef struct {
    const question *asked;
    const nonet_stop *timeout;  /* or NULL */
    const nonet_rating *rating; /* so far; NULL until the puzzle is known to be proper */
    double started, next_report;
} rating_progress;

static bool poll_rating(void *context) {
    rating_progress *progress = context;
    const nonet_rating *rating = progress->rating;
    double seconds = seconds_now() - progress->started;
    if (rating && seconds >= progress->next_report) {
        progress->next_report = 2 * seconds;
        if (isatty(STDERR_FILENO)) {
            say("%s:%" PRIu64 ": at least %d.%d so far, with %d cells to fill",
                progress->asked->source, progress->asked->record->line, rating->er / 10,
                rating->er % 10, rating->empty_cells);
        }
    }
    return progress->timeout && progress->timeout->requested(progress->timeout->context);
}

static void answer_with_rating(const question *asked) {
    nonet_position position;
    nonet_position_from_marks(&asked->record->givens, asked->record->candidates, &position);
    time_limit timer;
    rating_progress progress = {.asked = asked,
                                .timeout = start_time_limit(&timer, asked->arguments->timeout),
                                .started = seconds_now(),
                                .next_report = FIRST_REPORT_SECONDS};
    nonet_rate_options options = {.size = sizeof options,
                                  .position = &position,
                                  .stop = &(nonet_stop){poll_rating, &progress}};
    nonet_status status = nonet_rate(asked->workspace, NULL, &options, &progress.rating);
    const nonet_rating *rating = progress.rating;
    report_status(asked, status);
    if (asked->arguments->format == FORMAT_JSON) {
        nonet_json_rate(asked->out, asked->subject, status, rating);
        text_add(asked->out, "\n");
        return;
    }
    rating_row row = {.rating = rating,
                      .status = nonet_answer_status(status),
                      .level = rating ? nonet_level_name(nonet_level_of(rating->er)) : NULL,
                      .technique = nonet_rating_technique(status, rating)};
    add_row(asked, &row);
}

static int run_rate(int argc, char **argv) {
    arguments parsed = parse_arguments(&rate_command, NULL, argc, argv);
    job work = {.csv_header = "puzzle,status,er,ep,ed,level,technique",
                .json_members = "lower_bound",
                .largest_chunk = 1024,
                .create_workspace = create_logic,
                .free_workspace = free_logic,
                .answer = answer_with_rating};
    return answer_all(&work, &parsed);
}

const command rate_command = {
    .name = "rate",
    .summary = "rate how hard puzzles are",
    .description =
        "Print each puzzle with its ER/EP/ED, its level and its hardest technique, on the\n"
        "scale of Sudoku Explainer 1.2.1. ER rates the hardest step, EP the hardest up to\n"
        "the first digit, and ED the first step. The levels are easy (ER below 1.5),\n"
        "medium (2.5), hard (4.2), expert (6.5) and extreme. A rating that --timeout cuts\n"
        "short is a lower bound, and is marked with a plus: 9.5+.\n",
    .examples = "  nonet rate puzzles.txt\n"
                "  nonet rate --timeout 2 --format csv puzzles.txt\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT | TAKES_KEEP,
    .run = run_rate,
};
