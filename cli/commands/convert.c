#include "commands/commands.h"
#include "pipeline/answer.h"
#include "pipeline/format.h"

enum { SMALLEST_CHUNK = 1024, LARGEST_CHUNK = 1024 };

static void warn_of_lost_eliminations(const question *asked) {
    size_t lost = 0;
    if (asked->record->candidates) {
        nonet_count_eliminations(&asked->record->givens, asked->record->candidates, &lost);
    }
    if (lost > 0) {
        note_puzzle(asked,
                    "warning: this format cannot hold the grid's %zu elimination%s; "
                    "--format grid and --format json can",
                    lost, lost == 1 ? "" : "s");
    }
}

static void answer_with_puzzle(const question *asked) {
    output_format format = asked->arguments->format;
    if (format == FORMAT_JSON) {
        nonet_json_record(asked->out, asked->record);
        text_add(asked->out, "\n");
    } else if (format == FORMAT_GRID && asked->record->candidates) {
        char rows[NONET_TEXT_SIZE];
        nonet_write_candidate_grid(asked->record->candidates, rows);
        text_printf(asked->out, "%s\n", rows);
    } else if (is_board_format(format)) {
        warn_of_lost_eliminations(asked);
        add_board(asked->out, asked->arguments, &asked->record->givens, NULL, NULL);
    } else {
        warn_of_lost_eliminations(asked);
        add_line(asked->out, &asked->record->givens);
        text_add(asked->out, "\n");
    }
}

static int run_convert(int argc, char **argv) {
    arguments parsed = parse_arguments(&convert_command, NULL, argc, argv);
    job work = {.csv_header = "puzzle",
                .reads_positions = parsed.format == FORMAT_JSON,
                .smallest_chunk = SMALLEST_CHUNK,
                .largest_chunk = LARGEST_CHUNK,
                .answer = answer_with_puzzle};
    return answer_all(&work, &parsed);
}

const command convert_command = {
    .name = "convert",
    .summary = "rewrite puzzles in another format",
    .description =
        "Print each puzzle, unsolved. The input may be lines, grids, CSV, JSON, XML, pencil\n"
        "marks or share links; no option is needed to say which. Of the output formats,\n"
        "grid and json keep pencil marks, and the others warn when eliminations are lost.\n",
    .examples = "  nonet convert --format line puzzles.txt\n"
                "  nonet convert --format sheet puzzles.txt -o puzzles.csv\n",
    .takes = TAKES_USUAL,
    .run = run_convert,
};
