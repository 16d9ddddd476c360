#include "commands/commands.h"
#include "pipeline/answer.h"
#include "pipeline/format.h"

enum { SMALLEST_CHUNK = 64, LARGEST_CHUNK = 4096 };

static void answer_with_form(const question *asked) {
    const nonet_record *record = asked->record;
    nonet_grid form;
    nonet_canon(&record->givens, &form);
    if (needs_marks(record)) {
        note_puzzle(asked, "warning: this is the form of the givens, without the pencil marks");
    }
    output_format format = asked->arguments->format;
    if (is_board_format(format)) {
        add_board(asked->out, asked->arguments, &form, NULL, NULL);
        return;
    }
    if (format == FORMAT_JSON) {
        nonet_json_canon(asked->out, asked->subject, &form);
    } else {
        if (format == FORMAT_CSV) {
            add_line(asked->out, &record->givens);
            text_add(asked->out, ",");
        }
        add_line(asked->out, &form);
    }
    text_add(asked->out, "\n");
}

static int run_canon(int argc, char **argv) {
    arguments parsed = parse_arguments(&canon_command, NULL, argc, argv);
    job work = {.csv_header = "puzzle,canonical",
                .smallest_chunk = SMALLEST_CHUNK,
                .largest_chunk = LARGEST_CHUNK,
                .answer = answer_with_form};
    return answer_all(&work, &parsed);
}

const command canon_command = {
    .name = "canon",
    .summary = "put puzzles in canonical form",
    .description =
        "Print the canonical form (minlex) of each puzzle: the least of all equivalent\n"
        "puzzles, read along the rows with an empty cell below 1. Puzzles are equivalent\n"
        "when one becomes the other by renaming digits, transposing, and reordering the\n"
        "bands, the stacks and the lines within each.\n",
    .examples = "  nonet canon puzzles.txt\n"
                "  nonet solve puzzles.txt | nonet canon\n",
    .takes = TAKES_USUAL | TAKES_KEEP,
    .run = run_canon,
};
