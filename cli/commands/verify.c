#include "commands/commands.h"
#include "input/typed.h"
#include "pipeline/answer.h"

#include <inttypes.h>
#include <stdatomic.h>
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

typedef struct {
    bool is_shown; /* counting slows the threads, so it is only for someone who is watching */
    _Atomic uint64_t right, wrong;
    atomic_bool has_reply;
} tally;

static void add_mark(const question *asked) {
    tally *marks = asked->settings;
    if (asked->result->status != NONET_INVALID) {
        reply_status(asked->reply, is_right(asked) ? STATUS_SUCCESS : STATUS_IMPROPER);
        if (marks->is_shown) {
            ++*(is_right(asked) ? &marks->right : &marks->wrong);
        }
        if (!marks->has_reply && strcmp(member(asked, "flaw")->text, "missing") != 0) {
            marks->has_reply = true;
        }
    }
    add_result(asked);
}

static bool is_typed_reply(const char *argument) {
    size_t length = strspn(argument, ".0123456789ABCDEFGHIJKLMNOP");
    return length >= 16 && !argument[length] && access(argument, F_OK) != 0;
}

static int run_verify(int argc, char **argv) {
    const char *field = NULL;
    const option options[] = {
        {"answer", 0, "FIELD", "mark the column or key of this name", .string = &field},
        {0},
    };
    arguments parsed = parse_arguments(&verify_command, options, argc, argv);
    /* Two lines that are typed as two arguments are meant as one record. */
    nonet_buffer record = {0};
    if (parsed.input_count == 2 && is_typed_reply(parsed.inputs[1]) &&
        access(parsed.inputs[0], F_OK) != 0 && looks_like_puzzle(parsed.inputs[0])) {
        text_add(&record, "puzzle,prediction\n\"");
        for (const char *at = parsed.inputs[0]; *at; at++) {
            text_add_bytes(&record, *at == '"' ? "\"\"" : at, 1 + (*at == '"'));
        }
        text_printf(&record, "\",%s", parsed.inputs[1]);
        parsed.inputs[0] = (char *)text_string(&record);
        parsed.input_count = 1;
    }
    if (parsed.format != FORMAT_CSV && parsed.format != FORMAT_JSON) {
        set_verb_option(&parsed, "score", "false");
    }
    tally marks = {.is_shown = isatty(STDERR_FILENO), .has_reply = parsed.input_count < 2};
    job work = {.forms = {"puzzle,status,flaw,reason,field,cells_right,cells_open",
                          .line = add_line, .board = add_board},
                .settings = &marks,
                .smallest_chunk = 256,
                .largest_chunk = 4096,
                .reads_proposals = true,
                .proposal_field = field,
                .answer = add_mark};
    int status = answer_all(&work, &parsed);
    if (!marks.has_reply && status == STATUS_IMPROPER) {
        say("a reply must be on its puzzle's line or row, as from 'paste puzzles.txt replies.txt'");
    } else if (marks.right + marks.wrong > 1) {
        say("%" PRIu64 " right, %" PRIu64 " wrong", (uint64_t)marks.right, (uint64_t)marks.wrong);
    }
    nonet_buffer_free(&record);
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
        "typed as two arguments.\n",
    .examples = "  nonet solve --format csv puzzles.txt -o answers.csv\n"
                "  nonet verify --keep --format csv answers.csv\n"
                "  nonet verify --answer solution answers.csv\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT | TAKES_KEEP,
    .run = run_verify,
};
