#include "commands/commands.h"
#include "pipeline/answer.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

static bool is_right(const question *asked) {
    return strcmp(asked->result->status_name, "right") == 0;
}

static void add_line(const question *asked) {
    text_add(asked->out, is_right(asked) ? "right" : "wrong\t");
    text_add(asked->out, is_right(asked) ? "" : asked->result->reason);
}

static void add_board(const question *asked) {
    add_rows(asked->out, asked->arguments, asked->result->sudoku, NULL);
    add_template(asked, is_right(asked) ? "# right\n" : "# wrong: {reason}\n");
}

static void add_mark(const question *asked) {
    atomic_uint_fast64_t *totals = asked->settings; /* NULL when nobody is watching */
    if (asked->result->status != NONET_INVALID) {
        reply_status(asked->reply, is_right(asked) ? STATUS_SUCCESS : STATUS_IMPROPER);
        if (totals) {
            totals[!is_right(asked)]++;
        }
    }
    add_result(asked);
}

static bool is_typed_line(const char *argument) {
    return strlen(argument) == NONET_CELLS && strspn(argument, ".0123456789") == NONET_CELLS;
}

static int run_verify(int argc, char **argv) {
    const char *field = NULL;
    const option options[] = {
        {"answer", 0, "FIELD", "mark the column or key of this name", .string = &field},
        {0},
    };
    arguments parsed = parse_arguments(&verify_command, options, argc, argv);
    /* Two lines that are typed as two arguments are meant as one record. */
    char record[3 * NONET_CELLS];
    if (parsed.input_count == 2 && is_typed_line(parsed.inputs[0]) &&
        is_typed_line(parsed.inputs[1])) {
        snprintf(record, sizeof record, "puzzle,prediction\n%s,%s", parsed.inputs[0],
                 parsed.inputs[1]);
        parsed.inputs[0] = record;
        parsed.input_count = 1;
    }
    atomic_uint_fast64_t totals[2] = {0, 0};
    job work = {.forms = {"puzzle,status,flaw,reason,field,cells_right,cells_open",
                          .line = add_line, .board = add_board},
                .settings = isatty(STDERR_FILENO) ? totals : NULL,
                .smallest_chunk = 256,
                .largest_chunk = 4096,
                .reads_replies = true,
                .reply_field = field,
                .answer = add_mark};
    int status = answer_all(&work, &parsed);
    if (totals[0] + totals[1] > 1) {
        say("%" PRIuFAST64 " right, %" PRIuFAST64 " wrong", totals[0], totals[1]);
    }
    return status;
}

const command verify_command = {
    .name = "verify",
    .summary = "mark proposed solutions right or wrong",
    .description =
        "For a puzzle and a reply on one record, print 'right', or 'wrong' and why. The\n"
        "reply is the field that --answer names; or else one named as a reply, such as\n"
        "'prediction'; or else the solution, or the second grid of a line. Its last grid\n"
        "counts. The exit status is 1 if any is wrong. A puzzle and its reply may also be\n"
        "typed as two arguments, of 81 characters each.\n",
    .examples = "  nonet solve --format csv puzzles.txt -o answers.csv\n"
                "  nonet verify --keep --format csv answers.csv\n"
                "  nonet verify --answer solution answers.csv\n",
    .takes = TAKES_USUAL | TAKES_KEEP,
    .run = run_verify,
};
