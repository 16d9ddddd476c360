#include "commands/commands.h"
#include "pipeline/answer.h"
#include "pipeline/format.h"
#include "system/timeout.h"

static void add_result(const question *asked, nonet_status status, const nonet_grid *puzzle) {
    nonet_buffer *out = asked->out;
    output_format format = asked->arguments->format;
    const char *remark = status == NONET_UNIQUE ? NULL : nonet_answer_status(status);
    if (is_board_format(format)) {
        add_board(out, asked->arguments, puzzle, NULL, remark);
        return;
    }
    if (format == FORMAT_JSON) {
        nonet_json_minimize(out, asked->subject, status, puzzle);
    } else {
        add_line(out, puzzle);
    }
    if (format == FORMAT_CSV) {
        text_printf(out, ",%s,", nonet_answer_status(status));
        add_line(out, &asked->record->givens);
    } else if (format == FORMAT_LINE && remark) {
        text_printf(out, "\t%s", remark);
    }
    text_add(out, "\n");
}

static void answer_with_minimal(const question *asked) {
    time_limit timer;
    nonet_minimize_options options = *(const nonet_minimize_options *)asked->settings;
    options.stop = start_time_limit(&timer, asked->arguments->timeout);
    nonet_grid puzzle = asked->record->givens;
    nonet_status status = nonet_minimize(&puzzle, &options, &puzzle);
    if (needs_marks(asked->record)) {
        note_puzzle(asked, "warning: this is about the givens, without the pencil marks");
    }
    report_status(asked, status);
    add_result(asked, status, &puzzle);
}

static int run_minimize(int argc, char **argv) {
    nonet_minimize_options settings = {.size = sizeof settings};
    const option options[] = {
        {"seed", 0, "S", "another number tries the givens in another order (default 0)",
         .number = &settings.seed},
        {0},
    };
    arguments parsed = parse_arguments(&minimize_command, options, argc, argv);
    job work = {.settings = &settings,
                .csv_header = "puzzle,status,original",
                .largest_chunk = 1024,
                .answer = answer_with_minimal};
    return answer_all(&work, &parsed);
}

const command minimize_command = {
    .name = "minimize",
    .summary = "remove givens until every one is needed",
    .description =
        "Print a minimal puzzle with the same solution and no new given: one from which no\n"
        "given can go. It need not have the fewest givens possible. An improper puzzle is\n"
        "printed as it came, with 'multiple' or 'unsolvable'.\n",
    .examples = "  nonet minimize puzzles.txt\n"
                "  nonet solve puzzle.txt | nonet minimize --seed 7\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT | TAKES_KEEP,
    .run = run_minimize,
};
