#include "commands/commands.h"
#include "pipeline/answer.h"
#include "system/machine.h"

#include <inttypes.h>
#include <unistd.h>

static void add_line(const question *asked) {
    add_template(asked, asked->result->level ? "{puzzle}\t{ratings}\t{level}\t{technique}"
                                             : "{puzzle}\t{status}");
}

static void add_board(const question *asked) {
    add_rows(asked->out, asked->arguments, asked->result->sudoku, NULL);
    add_template(asked, asked->result->rating ? "# {ratings}, " : "# ");
    add_template(asked, asked->result->level ? "{level}, {technique}\n" : "{status}\n");
}

/* Tells how a long rating is going: after a second, and then each time that the wait has doubled.
 */
static void tell_progress(const question *asked) {
    static _Thread_local double last_report;
    double now = seconds_now();
    double wait = last_report > asked->started ? 2 * (last_report - asked->started) : 1;
    if (now - asked->started >= wait) {
        last_report = now;
        say("%s:%" PRIu64 ": at least %s so far, with %s cells to fill", asked->source,
            asked->result->line, member(asked, "er")->text, member(asked, "empty_cells")->text);
    }
}

static int run_rate(int argc, char **argv) {
    arguments parsed = parse_arguments(&rate_command, NULL, argc, argv);
    job work = {.forms = {"puzzle,status,er,ep,ed,level,technique",
                          "lower_bound,start_lower_bound,empty_cells", .line = add_line,
                          .board = add_board},
                .largest_chunk = 1024,
                .listen = isatty(STDERR_FILENO) ? tell_progress : NULL};
    return answer_all(&work, &parsed);
}

const command rate_command = {
    .name = "rate",
    .summary = "rate how hard puzzles are",
    .description =
        "Print each puzzle with its ER/EP/ED, its level and its hardest technique, on the\n"
        "scale of Sudoku Explainer 1.2.1. ER rates the hardest step, EP the hardest up to\n"
        "the first digit, and ED the first step. The levels are easy (ER below 1.5),\n"
        "medium (2.5), hard (4.2), expert (6.5) and extreme. A rating that --timeout cuts\n"
        "short is a lower bound, and is marked with a plus: 9.5+.\n",
    .examples = "  nonet rate puzzles.txt\n"
                "  nonet rate --timeout 2 --format csv puzzles.txt\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT | TAKES_KEEP,
    .run = run_rate,
};
