#include "commands/commands.h"
#include "shared/answer.h"
#include "shared/format.h"

#include <inttypes.h>

static bool differs(const nonet_report *report, int cell) {
    return __builtin_popcount(report->possible.cells[cell]) > 1;
}

static void add_json(text *out, const nonet_grid *puzzle, const nonet_report *report) {
    add_json_puzzle(out, puzzle);
    text_printf(out, ",\"status\":\"%s\",\"count\":%" PRIu64 ",\"limit_reached\":%s,\"clashes\":[",
                nonet_status_name(report->verdict), report->solutions,
                report->more_solutions ? "true" : "false");
    for (size_t i = 0; i < report->clash_count; i++) {
        text_printf(out, "%s[\"%s\",\"%s\"]", i ? "," : "",
                    nonet_cell_name(report->clashes[i].first),
                    nonet_cell_name(report->clashes[i].second));
    }
    text_add(out, "],\"differing\":[");
    for (int cell = 0, listed = 0; cell < NONET_CELLS; cell++) {
        if (differs(report, cell)) {
            text_printf(out, "%s\"%s\"", listed++ ? "," : "", nonet_cell_name(cell));
        }
    }
    text_add(out, "],\"repairs\":[");
    for (size_t i = 0; i < report->repair_count; i++) {
        text_printf(out, "%s{\"cell\":\"%s\",\"digit\":%d}", i ? "," : "",
                    nonet_cell_name(report->repairs[i].cell), report->repairs[i].digit);
    }
    text_add(out, "]}\n");
}

static void add_csv(text *out, const nonet_grid *puzzle, const nonet_report *report) {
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
    text_add(out, "\n");
}

/* Adds the sentences as comment lines that fit a terminal. */
static void add_remark(text *out, const char *sentences) {
    while (*sentences) {
        size_t length = fitting_length(sentences, strlen(sentences), FOLD_WIDTH);
        text_printf(out, "# %.*s\n", (int)length, sentences);
        sentences += length + (sentences[length] == ' ');
    }
}

static void add_report(const question *asked, const nonet_report *report) {
    text *out = asked->out;
    switch (asked->arguments->format) {
    case FORMAT_LINE:
        text_printf(out, "%s%s%s\n", report->summary, *report->advice ? " " : "", report->advice);
        break;
    case FORMAT_CSV:
        add_csv(out, asked->givens, report);
        break;
    case FORMAT_JSON:
        add_json(out, asked->givens, report);
        break;
    case FORMAT_GRID:
    case FORMAT_SHEET:
        add_rows(out, asked->arguments, asked->givens, NULL);
        add_remark(out, report->summary);
        add_remark(out, report->advice);
        text_add(out, "\n");
        break;
    }
}

static void answer_with_report(const question *asked) {
    nonet_report *report = NULL;
    if (asked->candidates) {
        nonet_check_candidates(asked->candidates, asked->settings, &report);
    } else {
        nonet_check(asked->givens, asked->settings, &report);
    }
    add_report(asked, allocated(report));
    reply_status(asked->reply, report->verdict == NONET_UNIQUE ? STATUS_SUCCESS : STATUS_IMPROPER);
    nonet_report_free(report);
}

static int run_check(int argc, char **argv) {
    nonet_check_options settings = {.size = sizeof settings};
    const option options[] = {
        {"limit", 0, "N", "count up to N solutions a puzzle (default 100000)",
         .number = &settings.limit, .least = 2},
        {0},
    };
    arguments parsed = parse_arguments(&check_command, options, argc, argv);
    job work = {.settings = &settings,
                .csv_header = "puzzle,status,count,clashes,repairs",
                .answer = answer_with_report};
    return answer_all(&work, &parsed);
}

const command check_command = {
    .name = "check",
    .summary = "find the slip in a broken puzzle",
    .description =
        "Say whether each puzzle is proper, with exactly one solution. If it is not, say\n"
        "why, and which change to one cell would mend it. Text gives the likeliest few\n"
        "repairs; json and csv give them all, with digit 0 for emptying a cell.\n",
    .examples = "  nonet check puzzles.txt\n"
                "  nonet check --format json puzzles.txt\n",
    .takes = TAKES_ALL,
    .run = run_check,
};
