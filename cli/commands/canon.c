#include "commands/commands.h"
#include "pipeline/answer.h"

static int run_canon(int argc, char **argv) {
    arguments parsed = parse_arguments(&canon_command, NULL, argc, argv);
    job work = {
        .forms = {.columns = "puzzle,canonical"}, .smallest_chunk = 64, .largest_chunk = 4096};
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
