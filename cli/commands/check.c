#include "commands/commands.h"
#include "pipeline/answer.h"

static void add_line(const question *asked) {
    if (member(asked, "summary")->kind == NONET_KIND_NULL) {
        add_template(asked, "{puzzle}\t{status}");
    } else {
        add_template(asked, *member(asked, "advice")->text ? "{summary} {advice}" : "{summary}");
    }
}

static void add_board(const question *asked) {
    add_rows(asked->out, asked->arguments, asked->result->sudoku, NULL);
    if (member(asked, "summary")->kind == NONET_KIND_NULL) {
        add_unusual_status(asked);
    }
    add_lines(asked->out, member(asked, "summary")->text, "# ", "# ", SCREEN_WIDTH);
    add_lines(asked->out, member(asked, "advice")->text, "# ", "# ", SCREEN_WIDTH);
}

static int run_check(int argc, char **argv) {
    const option options[] = {
        {"limit", 0, "N", .help = "count up to N solutions a puzzle (default 100000)"},
        {"redundant", .help = "name redundant givens in line and csv too; this takes longer"},
        {0},
    };
    arguments parsed = parse_arguments(&check_command, options, argc, argv);
    bool is_brief = (parsed.format == FORMAT_LINE || parsed.format == FORMAT_CSV) &&
                    !verb_option(&parsed, "redundant");
    set_verb_option(&parsed, "redundant", is_brief ? "false" : "true");
    job work = {
        .forms = {is_brief ? "puzzle,status,count,clashes,repairs"
                           : "puzzle,status,count,clashes,repairs,redundant",
                  "limit_reached,differing,summary,advice,minimal,broken,repairs_limit_reached",
                  .line = add_line, .board = add_board}};
    return answer_all(&work, &parsed);
}

const command check_command = {
    .name = "check",
    .summary = "find the slip in a broken puzzle",
    .description =
        "Say whether each puzzle is proper, with exactly one solution. If it is not, say\n"
        "why, and which change to one cell would mend it. Text gives the likeliest few\n"
        "repairs; json and csv give them all, with digit 0 for emptying a cell. Of a\n"
        "proper puzzle, name the redundant givens, any one of which can go.\n",
    .examples = "  nonet check puzzles.txt\n"
                "  nonet check --redundant puzzle.txt\n"
                "  nonet check --format json puzzles.txt\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT | TAKES_KEEP,
    .run = run_check,
};
