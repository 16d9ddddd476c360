#include "commands/commands.h"
#include "pipeline/answer.h"
#include "system/machine.h"

static int run_shuffle(int argc, char **argv) {
    const option options[] = {
        {"number", 'n', "N", .help = "print N copies of each puzzle (default 1)"},
        {"seed", 0, "S",
         .help = "the same number gives the same copies (default: drawn and reported)"},
        {0},
    };
    arguments parsed = parse_arguments(&shuffle_command, options, argc, argv);
    nonet_request_free(start_request(&parsed, "shuffle"));
    if (!verb_option(&parsed, "seed")) {
        set_verb_option(&parsed, "seed", random_seed());
    }
    job work = {
        .forms = {"puzzle,original", "candidates", .makes_puzzle = true, .keeps_marks = true},
        .largest_chunk = 4096,
        .numbers_puzzles = true,
        .answer = add_if_invalid,
        .listen = add_result};
    return answer_all(&work, &parsed);
}

const command shuffle_command = {
    .name = "shuffle",
    .summary = "disguise puzzles as random equivalent ones",
    .description =
        "Print random equivalent puzzles: digits renamed, lines, bands and stacks\n"
        "reordered, and half of them transposed. With --keep, a field that is a grid of\n"
        "81 characters, such as the solution, is shuffled to match.\n",
    .examples = "  nonet shuffle -n 10 --seed 1 puzzle.txt\n"
                "  nonet solve -f csv puzzles.txt | nonet shuffle -n 8 --keep -f csv\n",
    .takes = TAKES_USUAL | TAKES_KEEP,
    .run = run_shuffle,
};
