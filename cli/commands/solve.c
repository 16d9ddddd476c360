#include "commands/commands.h"
#include "pipeline/answer.h"

/* A chunk must be many times the batch solver's lanes, which idle while it ends. */
enum { SMALLEST_CHUNK = 1024, LARGEST_CHUNK = 8192 };

/* A list of solutions does not say "multiple" after each. */
static void add_verdict(const question *asked) {
    const bool *all = asked->settings;
    if (!*all || asked->result->status != NONET_MULTIPLE) {
        add_unusual_status(asked);
    }
}

static void add_line(const question *asked) {
    add_form(asked->out, asked->result->sudoku, asked->result->solution, NONET_FORM_LINE);
    add_verdict(asked);
}

static void add_board(const question *asked) {
    const nonet_result *result = asked->result;
    add_rows(asked->out, asked->arguments, result->sudoku,
             result->solution ? result->solution : nonet_sudoku_view(result->sudoku).givens);
    add_verdict(asked);
}

static size_t solve_lines(const question *asked, nonet_batch *batch, const char *lines,
                          size_t count, const nonet_stop *stop) {
    nonet_buffer *out = asked->out;
    if (asked->arguments->format == FORMAT_LINE) {
        char *room = text_extend(out, count * NONET_PLAIN_LINE_SIZE);
        size_t solved = nonet_batch_solve_lines(batch, lines, count, stop, room);
        out->size -= (count - solved) * NONET_PLAIN_LINE_SIZE;
        return solved;
    }
    nonet_grid puzzles[LARGEST_CHUNK];
    nonet_grid solutions[LARGEST_CHUNK];
    uint8_t verdicts[LARGEST_CHUNK];
    nonet_read_plain_lines(lines, count * NONET_PLAIN_LINE_SIZE, puzzles, count);
    nonet_batch_solve(batch, puzzles, count, stop, solutions, verdicts);
    size_t done = 0;
    for (; done < count && verdicts[done] == NONET_UNIQUE; done++) {
        if (asked->arguments->format == FORMAT_JSON) {
            nonet_json_solve(out, &(nonet_subject){.puzzle = &puzzles[done]}, NONET_UNIQUE,
                             &solutions[done]);
        } else {
            nonet_write_line(&puzzles[done], text_extend(out, NONET_CELLS));
            text_add(out, ",unique,");
            nonet_write_line(&solutions[done], text_extend(out, NONET_CELLS));
        }
        text_add(out, "\n");
    }
    return done;
}

static void end_list(const question *asked) {
    const nonet_result *result = asked->result;
    if (result->status != NONET_UNIQUE && result->status != NONET_MULTIPLE) {
        add_result(asked);
    }
}

static int run_solve(int argc, char **argv) {
    bool all = false;
    const option options[] = {
        {"all", 'a', NULL, "print every solution", .flag = &all},
        {"limit", 0, "N",
         .help = "with --all, stop at N solutions a puzzle (default 1000; 0 for no limit)"},
        {0},
    };
    arguments parsed = parse_arguments(&solve_command, options, argc, argv);
    if (verb_option(&parsed, "limit") && !all) {
        fail_usage(&solve_command, "--limit goes with --all");
    }
    job work = {.verb = all ? "solutions" : "solve",
                .forms = {"puzzle,status,solution", .line = add_line, .board = add_board},
                .settings = &all,
                .smallest_chunk = all ? 1 : SMALLEST_CHUNK,
                .largest_chunk = LARGEST_CHUNK,
                .answer_lines = is_board_format(parsed.format) ? NULL : solve_lines,
                .answer = all ? end_list : NULL,
                .listen = all ? add_result : NULL};
    return answer_all(&work, &parsed);
}

const command solve_command = {
    .name = "solve",
    .summary = "solve puzzles, and prove each solution unique",
    .description =
        "Print the solution of each puzzle. One with several solutions gets one of them\n"
        "and 'multiple'; one with none is printed as it came, with 'unsolvable'; and so\n"
        "is one that reaches --timeout, with 'timeout'.\n",
    .examples = "  nonet solve puzzles.txt -o solutions.txt\n"
                "  nonet solve --format json puzzles.txt\n"
                "  nonet solve --all --limit 10 puzzles.txt\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT | TAKES_KEEP,
    .run = run_solve,
};
