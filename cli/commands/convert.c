#include "commands/commands.h"
#include "pipeline/answer.h"

/* Only a plain line's zeros change. */
static size_t copy_lines(const question *asked, nonet_batch *batch, const char *restrict lines,
                         size_t count, const nonet_stop *stop) {
    (void)batch, (void)stop;
    char *copy = text_extend(asked->out, count * NONET_PLAIN_LINE_SIZE);
    for (size_t i = 0; i < count * NONET_PLAIN_LINE_SIZE; i++) {
        copy[i] = (char)(lines[i] == '0' ? '.' : lines[i]);
    }
    return count;
}

static int run_convert(int argc, char **argv) {
    arguments parsed = parse_arguments(&convert_command, NULL, argc, argv);
    bool is_grid = parsed.format == FORMAT_GRID;
    static const char *const holds[] = {[FORMAT_LINE] = "givens",
                                        [FORMAT_GRID] = "marks",
                                        [FORMAT_CSV] = "givens",
                                        [FORMAT_SHEET] = "givens",
                                        [FORMAT_JSON] = "position"};
    set_verb_option(&parsed, "holds", holds[parsed.format]);
    job work = {.forms = {"puzzle", .keeps_marks = is_grid},
                .smallest_chunk = 1024,
                .largest_chunk = 1024,
                .answer_lines = parsed.format == FORMAT_LINE ? copy_lines : NULL};
    return answer_all(&work, &parsed);
}

const command convert_command = {
    .name = "convert",
    .summary = "rewrite puzzles in another format",
    .description =
        "Print each puzzle, unsolved. The input may be lines, grids, CSV, JSON, XML,\n"
        "pencil marks or share links; no option is needed to say which. Of the output\n"
        "formats, grid and json keep pencil marks, and the others warn when eliminations\n"
        "are lost.\n",
    .examples = "  nonet convert --format line puzzles.txt\n"
                "  nonet convert --format sheet puzzles.txt -o puzzles.csv\n",
    .takes = TAKES_USUAL,
    .run = run_convert,
};
