#include "commands/commands.h"
#include "output/escape.h"
#include "pipeline/answer.h"
#include "pipeline/format.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { SMALLEST_CHUNK = 256, LARGEST_CHUNK = 4096 };

typedef struct {
    atomic_uint_fast64_t *totals; /* the right and the wrong; NULL when nobody is watching */
} verify_settings;

static void add_verdict(const question *asked, const nonet_verification *result) {
    nonet_buffer *out = asked->out;
    output_format format = asked->arguments->format;
    if (format == FORMAT_JSON) {
        nonet_json_verify(out, asked->subject, result);
    } else if (format == FORMAT_CSV) {
        add_line(out, &asked->record->givens);
        text_add(out, result->flaw ? ",wrong," : ",right,");
        text_add(out, result->flaw ? nonet_flaw_name(result->flaw) : "");
        text_add(out, ",");
        add_csv_text(out, result->reason);
    } else if (format == FORMAT_LINE) {
        text_add(out, result->flaw ? "wrong\t" : "right");
        text_add(out, result->reason);
    } else {
        add_rows(out, asked->arguments, &asked->record->givens, NULL);
        text_printf(out, "# %s%s\n", result->flaw ? "wrong: " : "right", result->reason);
    }
    text_add(out, "\n");
}

static void answer_with_verdict(const question *asked) {
    const verify_settings *settings = asked->settings;
    const nonet_record *record = asked->record;
    const char *proposed = record->solution;
    char played[NONET_CELLS + 1] = "";
    if (!proposed && record->position) {
        nonet_grid grid;
        nonet_position_grid(record->position, &grid);
        nonet_write_line(&grid, played);
        proposed = played;
    }
    nonet_verification result;
    nonet_verify(&record->givens, record->candidates, proposed, &result);
    if (result.flaw) {
        reply_status(asked->reply, STATUS_IMPROPER);
    }
    if (settings->totals) {
        settings->totals[result.flaw != NONET_FLAW_NONE]++;
    }
    add_verdict(asked, &result);
}

static bool is_typed_line(const char *argument) {
    return strlen(argument) == NONET_CELLS && strspn(argument, ".0123456789") == NONET_CELLS;
}

static int run_verify(int argc, char **argv) {
    arguments parsed = parse_arguments(&verify_command, NULL, argc, argv);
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
    job work = {.settings = &(verify_settings){isatty(STDERR_FILENO) ? totals : NULL},
                .csv_header = "puzzle,status,flaw,reason",
                .smallest_chunk = SMALLEST_CHUNK,
                .largest_chunk = LARGEST_CHUNK,
                .reads_solutions = true,
                .answer = answer_with_verdict};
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
        "For a puzzle and a proposed solution on one record, print 'right', or 'wrong' and\n"
        "why. The proposal is the second grid on the record; a column named 'prediction'\n"
        "outranks one named 'solution'. The exit status is 1 if any is wrong. A puzzle and\n"
        "its proposal may also be typed as two arguments, of 81 characters each.\n",
    .examples = "  nonet solve --format csv puzzles.txt -o answers.csv\n"
                "  nonet verify --keep --format csv answers.csv\n",
    .takes = TAKES_USUAL | TAKES_KEEP,
    .run = run_verify,
};
