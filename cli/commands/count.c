#include "commands/commands.h"
#include "shared/answer.h"
#include "shared/format.h"
#include "shared/machine.h"

#include <stdlib.h>

enum { SMALLEST_SHARE = 64, LARGEST_SHARE = 4096, DEFAULT_LIMIT = 100000 };

typedef struct {
    nonet_kernel kernel;
    uint64_t limit;
} count_settings;

typedef struct {
    nonet_batch *batch;
    uint64_t counts[LARGEST_SHARE];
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

static void count_batch(const puzzle_batch *puzzles, void *workspace, const void *settings) {
    count_workspace *space = workspace;
    uint64_t limit = ((const count_settings *)settings)->limit;
    if (puzzles->candidates) {
        nonet_batch_count_candidates(space->batch, puzzles->candidates, puzzles->count, limit, NULL,
                                     space->counts);
    } else {
        nonet_batch_count(space->batch, puzzles->givens, puzzles->count, limit, NULL,
                          space->counts);
    }
}

static void answer_with_count(const question *asked) {
    uint64_t count = ((const count_workspace *)asked->workspace)->counts[asked->index];
    bool limit_reached = count > 0 && count == ((const count_settings *)asked->settings)->limit;
    if (count == 0) {
        note_clash(asked);
    }
    text *out = asked->out;
    if (asked->arguments->format == FORMAT_JSON) {
        add_json_puzzle(out, asked->givens);
        text_add(out, ",\"count\":");
        text_add_number(out, count);
        text_add(out, limit_reached ? ",\"limit_reached\":true}\n" : ",\"limit_reached\":false}\n");
        return;
    }
    if (asked->arguments->format == FORMAT_CSV) {
        add_line(out, asked->givens);
        text_add(out, ",");
    }
    text_add_number(out, count);
    text_add(out, limit_reached ? "+\n" : "\n");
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
    job work = {.settings = &settings,
                .csv_header = "puzzle,count",
                .smallest_share = SMALLEST_SHARE,
                .largest_share = LARGEST_SHARE,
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
        "Print the number of solutions of each puzzle, or N+ once the limit N is reached.\n",
    .examples = "  nonet count puzzles.txt\n"
                "  nonet count --limit 2 --format csv puzzles.txt\n",
    .takes = TAKES_ALL,
    .run = run_count,
};
