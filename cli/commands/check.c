#include "commands/commands.h"
#include "pipeline/answer.h"
#include "pipeline/format.h"
#include "system/timeout.h"

#include <inttypes.h>

static void add_csv(nonet_buffer *out, const nonet_grid *puzzle, const nonet_report *report) {
    add_line(out, puzzle);
    text_printf(out, ",%s,%" PRIu64 "%s,", nonet_status_name(report->verdict), report->solutions,
                report->more_solutions ? "+" : "");
    for (size_t i = 0; i < report->clash_count; i++) {
        text_printf(out, "%s%s/%s", i ? " " : "", nonet_cell_name(report->clashes[i].first),
                    nonet_cell_name(report->clashes[i].second));
    }
    text_add(out, ",");
    for (size_t i = 0; i < report->repair_count; i++) {
        text_printf(out, "%s%s=%d", i ? " " : "", nonet_cell_name(report->repairs[i].cell),
                    report->repairs[i].digit);
    }
    text_add(out, report->redundant ? "," : "");
    for (size_t i = 0; report->redundant && i < report->redundant_count; i++) {
        text_add(out, i ? " " : "");
        text_add(out, nonet_cell_name(report->redundant[i]));
    }
    text_add(out, "\n");
}

/* Adds the sentences as comment lines that fit a terminal. */
static void add_remark(nonet_buffer *out, const char *sentences) {
    while (*sentences) {
        size_t length = fitting_length(sentences, strlen(sentences), FOLD_WIDTH);
        text_printf(out, "# %.*s\n", (int)length, sentences);
        sentences += length + (sentences[length] == ' ');
    }
}

static void add_report(const question *asked, const nonet_report *report) {
    nonet_buffer *out = asked->out;
    if (asked->arguments->format == FORMAT_CSV) {
        add_csv(out, &asked->record->givens, report);
    } else if (is_board_format(asked->arguments->format)) {
        add_rows(out, asked->arguments, &asked->record->givens, NULL);
        add_remark(out, report->summary);
        add_remark(out, report->advice);
        text_add(out, "\n");
    } else {
        text_printf(out, "%s%s%s\n", report->summary, *report->advice ? " " : "", report->advice);
    }
}

static void add_unchecked(const question *asked, const char *status) {
    if (is_board_format(asked->arguments->format)) {
        add_board(asked->out, asked->arguments, &asked->record->givens, NULL, status);
        return;
    }
    add_line(asked->out, &asked->record->givens);
    if (asked->arguments->format == FORMAT_CSV) {
        const nonet_check_options *options = asked->settings;
        text_printf(asked->out, ",%s,,,%s\n", status, options->find_redundant ? "," : "");
    } else {
        text_printf(asked->out, "\t%s\n", status);
    }
}

static void answer_with_report(const question *asked) {
    const nonet_record *record = asked->record;
    time_limit timer;
    nonet_check_options options = *(const nonet_check_options *)asked->settings;
    options.stop = start_time_limit(&timer, asked->arguments->timeout);
    nonet_report *report = NULL;
    nonet_status status = record->candidates
                              ? nonet_check_candidates(record->candidates, &options, &report)
                              : nonet_check(&record->givens, &options, &report);
    report_status(asked, status);
    if (report && report->verdict != NONET_UNIQUE) {
        reply_status(asked->reply, STATUS_IMPROPER);
    }
    if (asked->arguments->format == FORMAT_JSON) {
        nonet_json_check(asked->out, asked->subject, status, report);
        text_add(asked->out, "\n");
    } else if (report) {
        add_report(asked, report);
    } else {
        add_unchecked(asked, nonet_answer_status(status));
    }
    nonet_report_free(report);
}

static int run_check(int argc, char **argv) {
    nonet_check_options settings = {.size = sizeof settings};
    const option options[] = {
        {"limit", 0, "N", "count up to N solutions a puzzle (default 100000)",
         .number = &settings.limit, .least = 2},
        {"redundant", 0, NULL, "name redundant givens in line and csv too; this takes longer",
         .flag = &settings.find_redundant},
        {0},
    };
    arguments parsed = parse_arguments(&check_command, options, argc, argv);
    settings.find_redundant |= parsed.format != FORMAT_LINE && parsed.format != FORMAT_CSV;
    job work = {.settings = &settings,
                .csv_header = settings.find_redundant
                                  ? "puzzle,status,count,clashes,repairs,redundant"
                                  : "puzzle,status,count,clashes,repairs",
                .json_members = "limit_reached,differing,summary,advice,minimal",
                .answer = answer_with_report};
    return answer_all(&work, &parsed);
}

const command check_command = {
    .name = "check",
    .summary = "find the slip in a broken puzzle",
    .description =
        "Say whether each puzzle is proper, with exactly one solution. If it is not, say\n"
        "why, and which change to one cell would mend it. Text gives the likeliest few\n"
        "repairs; json and csv give them all, with digit 0 for emptying a cell. Of a\n"
        "proper puzzle, name the redundant givens, any one of which can go.\n",
    .examples = "  nonet check puzzles.txt\n"
                "  nonet check --redundant puzzle.txt\n"
                "  nonet check --format json puzzles.txt\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT | TAKES_KEEP,
    .run = run_check,
};
