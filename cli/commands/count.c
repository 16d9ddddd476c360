#include "commands/commands.h"
#include "pipeline/answer.h"
#include "pipeline/format.h"
#include "system/machine.h"
#include "system/timeout.h"

#include <stdlib.h>

enum { SMALLEST_CHUNK = 64, LARGEST_CHUNK = 4096, DEFAULT_LIMIT = 100000 };

typedef struct {
    nonet_kernel kernel;
    uint64_t limit;
    double timeout;
} count_settings;

typedef struct {
    nonet_batch *batch;
    uint64_t counts[LARGEST_CHUNK];
} count_workspace;

static void *create_workspace(const void *settings) {
    count_workspace *space = allocated(malloc(sizeof *space));
    space->batch = allocated(nonet_batch_create(((const count_settings *)settings)->kernel));
    return space;
}

static void free_workspace(void *workspace) {
    nonet_batch_free(((count_workspace *)workspace)->batch);
    free(workspace);
}

static void count_puzzles(nonet_batch *batch, const puzzle_batch *puzzles, uint64_t limit,
                          const nonet_stop *stop, uint64_t *counts) {
    if (puzzles->candidates) {
        nonet_batch_count_candidates(batch, puzzles->candidates, puzzles->count, limit, stop,
                                     counts);
    } else {
        nonet_batch_count(batch, puzzles->givens, puzzles->count, limit, stop, counts);
    }
}

static void count_batch(const puzzle_batch *puzzles, void *workspace, const void *context) {
    const count_settings *settings = context;
    count_workspace *space = workspace;
    time_limit timer;
    count_puzzles(space->batch, puzzles, settings->limit,
                  start_batch_limit(&timer, settings->timeout, puzzles->count), space->counts);
}

/* The batch's count, or for a puzzle that it left unfinished, that of a search of its own. */
static uint64_t final_count(const question *asked) {
    const count_settings *settings = asked->settings;
    const count_workspace *space = asked->workspace;
    uint64_t count = space->counts[asked->index];
    if (count >= NONET_UNFINISHED) {
        puzzle_batch alone = {
            .count = 1, .givens = &asked->record->givens, .candidates = asked->record->candidates};
        time_limit timer;
        count_puzzles(space->batch, &alone, settings->limit,
                      start_time_limit(&timer, settings->timeout), &count);
    }
    return count;
}

static void answer_with_count(const question *asked) {
    const count_settings *settings = asked->settings;
    uint64_t count = final_count(asked);
    nonet_status status = count >= NONET_UNFINISHED ? NONET_STOPPED : NONET_OK;
    if (status == NONET_STOPPED) {
        count -= NONET_UNFINISHED;
        report_status(asked, status);
    } else if (count == 0) {
        note_clash(asked);
    }
    nonet_buffer *out = asked->out;
    bool is_csv = asked->arguments->format == FORMAT_CSV;
    if (asked->arguments->format == FORMAT_JSON) {
        nonet_json_count(out, asked->subject, status, count, settings->limit);
        text_add(out, "\n");
        return;
    }
    if (is_csv) {
        add_line(out, &asked->record->givens);
        text_add(out, ",");
    }
    nonet_buffer_add_number(out, count);
    if (status == NONET_STOPPED) {
        text_printf(out, "+%c%s\n", is_csv ? ',' : '\t', nonet_answer_status(status));
        return;
    }
    if (count > 0 && count == settings->limit) {
        text_add(out, "+");
    }
    text_add(out, is_csv && settings->timeout > 0 ? ",\n" : "\n");
}

static int run_count(int argc, char **argv) {
    count_settings settings = {.limit = DEFAULT_LIMIT};
    const option options[] = {
        {"limit", 0, "N", "stop at N solutions a puzzle (default 100000; 0 for no limit)",
         .number = &settings.limit},
        {0},
    };
    arguments parsed = parse_arguments(&count_command, options, argc, argv);
    settings.kernel = chosen_kernel();
    settings.timeout = parsed.timeout;
    job work = {.settings = &settings,
                .csv_header = parsed.timeout > 0 ? "puzzle,count,status" : "puzzle,count",
                .json_members = "limit_reached",
                .smallest_chunk = SMALLEST_CHUNK,
                .largest_chunk = LARGEST_CHUNK,
                .create_workspace = create_workspace,
                .free_workspace = free_workspace,
                .prepare = count_batch,
                .answer = answer_with_count};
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
