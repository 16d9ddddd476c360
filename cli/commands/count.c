#include "commands/commands.h"
#include "pipeline/answer.h"

#include <stdlib.h>

enum { LARGEST_CHUNK = 4096 };

static void add_count(const question *asked) {
    text_add_number(asked->out, asked->result->count);
    text_add(asked->out, asked->result->limit_reached ? "+" : "");
    if (asked->result->status == NONET_STOPPED) {
        add_template(asked, asked->arguments->format == FORMAT_CSV ? ",{status}" : "\t{status}");
    }
}

static void add_row(const question *asked) {
    add_template(asked, "{puzzle},");
    add_count(asked);
    bool lacks_status = asked->arguments->timeout > 0 && asked->result->status != NONET_STOPPED;
    text_add(asked->out, lacks_status ? "," : "");
}

/* A count of 0 is left to the request, which looks for a clash to name. */
static size_t count_lines(const question *asked, nonet_batch *batch, const char *lines,
                          size_t count, const nonet_stop *stop) {
    nonet_grid grids[LARGEST_CHUNK];
    uint64_t counts[LARGEST_CHUNK];
    uint64_t limit = strtoull(verb_option(asked->arguments, "limit"), NULL, 10);
    nonet_read_plain_lines(lines, count * NONET_PLAIN_LINE_SIZE, grids, count);
    nonet_batch_count(batch, grids, count, limit, stop, counts);
    size_t done = 0;
    for (; done < count && counts[done] > 0 && counts[done] < NONET_UNFINISHED; done++) {
        text_add_number(asked->out, counts[done]);
        text_add(asked->out, counts[done] == limit ? "+\n" : "\n");
    }
    return done;
}

static int run_count(int argc, char **argv) {
    const option options[] = {
        {"limit", 0, "N", .help = "stop at N solutions a puzzle (default 100000; 0 for no limit)"},
        {0},
    };
    arguments parsed = parse_arguments(&count_command, options, argc, argv);
    if (!verb_option(&parsed, "limit")) {
        set_verb_option(&parsed, "limit", "100000");
    }
    job work = {.forms = {parsed.timeout > 0 ? "puzzle,count,status" : "puzzle,count",
                          "limit_reached", .line = add_count, .board = add_count, .csv = add_row},
                .smallest_chunk = 64,
                .largest_chunk = LARGEST_CHUNK,
                .answer_lines = parsed.format == FORMAT_LINE ? count_lines : NULL};
    return answer_all(&work, &parsed);
}

const command count_command = {
    .name = "count",
    .summary = "count the solutions of puzzles",
    .description =
        "Print the number of solutions of each puzzle, or N+ once the limit N is reached.\n"
        "At --timeout, print the number found so far with a plus, and 'timeout'.\n",
    .examples = "  nonet count puzzles.txt\n"
                "  nonet count --limit 2 --format csv puzzles.txt\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT | TAKES_KEEP,
    .run = run_count,
};
