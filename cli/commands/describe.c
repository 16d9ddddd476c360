#include "commands/commands.h"
#include "pipeline/answer.h"

static void add_line(const question *asked) {
    add_template(asked, "{puzzle}\t{solution}\t{givens}\t");
    add_template(asked, asked->result->level ? "{ratings}\t{level}\t{canonical}"
                                             : "-\t{status}\t{canonical}");
}

static void add_board(const question *asked) {
    add_rows(asked->out, asked->arguments, asked->result->sudoku, NULL);
    add_template(asked, member(asked, "givens")->number == 1
                            ? "# {status}, 1 given, symmetry: {symmetry}\n"
                            : "# {status}, {givens} givens, symmetry: {symmetry}\n");
    if (asked->result->level) {
        add_template(asked, asked->result->rating ? "# {ratings}, {level}, {technique}\n"
                                                  : "# {level}, {technique}\n");
    }
    add_template(asked, "# solution  {solution}\n# canonical {canonical}\n");
}

static int run_describe(int argc, char **argv) {
    arguments parsed = parse_arguments(&describe_command, NULL, argc, argv);
    job work = {
        .forms = {"puzzle,status,solution,givens,er,ep,ed,level,canonical,technique,symmetry",
                  "lower_bound,start_lower_bound,empty_cells", .line = add_line,
                  .board = add_board},
        .largest_chunk = 1024};
    return answer_all(&work, &parsed);
}

const command describe_command = {
    .name = "describe",
    .summary = "make a table of puzzles, solutions and ratings",
    .description =
        "Print each puzzle with its solution, its number of givens, its ER/EP/ED, its\n"
        "level and its canonical form. An improper puzzle has 'multiple' or 'unsolvable'\n"
        "for a level. CSV and JSON add the hardest technique and the givens' symmetry.\n",
    .examples = "  nonet describe puzzle.txt\n"
                "  nonet describe --keep --format csv puzzles.txt -o table.csv\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT | TAKES_KEEP,
    .run = run_describe,
};
