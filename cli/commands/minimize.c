#include "commands/commands.h"
#include "pipeline/answer.h"

static int run_minimize(int argc, char **argv) {
    const option options[] = {
        {"seed", 0, "S", .help = "another number tries the givens in another order (default 0)"},
        {0},
    };
    arguments parsed = parse_arguments(&minimize_command, options, argc, argv);
    job work = {.forms = {"puzzle,status,original", .makes_puzzle = true}, .largest_chunk = 1024};
    return answer_all(&work, &parsed);
}

const command minimize_command = {
    .name = "minimize",
    .summary = "remove givens until every one is needed",
    .description =
        "Print a minimal puzzle with the same solution and no new given: one from which\n"
        "no given can go. It need not have the fewest givens possible. An improper puzzle\n"
        "is printed as it came, with 'multiple' or 'unsolvable'.\n",
    .examples = "  nonet minimize puzzles.txt\n"
                "  nonet solve puzzle.txt | nonet minimize --seed 7\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT | TAKES_KEEP,
    .run = run_minimize,
};
