#include "commands/commands.h"
#include "shared/answer.h"
#include "shared/format.h"

enum { SMALLEST_SHARE = 1024, LARGEST_SHARE = 8192 };

/* The candidates that the givens allow, but that the pencil marks have struck out. */
static int count_eliminations(const question *asked) {
    nonet_candidates legal;
    nonet_legal_candidates(asked->givens, &legal);
    int count = 0;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        count += __builtin_popcount(legal.cells[cell] & ~asked->candidates->cells[cell]);
    }
    return count;
}

static void warn_of_lost_eliminations(const question *asked) {
    int lost = asked->candidates ? count_eliminations(asked) : 0;
    if (lost > 0) {
        note_puzzle(asked,
                    "warning: this format cannot hold the grid's %d elimination%s; "
                    "--format grid and --format json can",
                    lost, lost == 1 ? "" : "s");
    }
}

static void add_json(const question *asked) {
    add_json_puzzle(asked->out, asked->givens);
    if (asked->candidates) {
        text_add(asked->out, ",\"candidates\":\"");
        nonet_write_candidate_line(asked->candidates,
                                   text_extend(asked->out, NONET_CANDIDATE_LINE));
        text_add(asked->out, "\"");
    }
    text_add(asked->out, "}\n");
}

static void answer_with_puzzle(const question *asked) {
    output_format format = asked->arguments->format;
    if (format == FORMAT_JSON) {
        add_json(asked);
    } else if (format == FORMAT_GRID && asked->candidates) {
        char rows[NONET_TEXT_SIZE];
        nonet_write_candidate_grid(asked->candidates, rows);
        text_printf(asked->out, "%s\n", rows);
    } else if (is_board_format(format)) {
        warn_of_lost_eliminations(asked);
        add_board(asked->out, asked->arguments, asked->givens, NULL, NULL);
    } else {
        warn_of_lost_eliminations(asked);
        add_line(asked->out, asked->givens);
        text_add(asked->out, "\n");
    }
}

static int run_convert(int argc, char **argv) {
    arguments parsed = parse_arguments(&convert_command, NULL, argc, argv);
    job work = {.csv_header = "puzzle",
                .smallest_share = SMALLEST_SHARE,
                .largest_share = LARGEST_SHARE,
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
    .takes = TAKES_ALL,
    .run = run_convert,
};
