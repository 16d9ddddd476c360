#include "commands/commands.h"
#include "shared/answer.h"
#include "shared/format.h"
#include "shared/machine.h"

#include <inttypes.h>
#include <stdlib.h>

/* A share must be many times the batch solver's lanes, which idle while it ends. */
enum { SMALLEST_SHARE = 1024, LARGEST_SHARE = 4096, DEFAULT_LIMIT = 1000 };

typedef struct {
    nonet_kernel kernel;
    uint64_t limit;
} solve_settings;

typedef struct {
    nonet_batch *batch;
    uint8_t verdicts[LARGEST_SHARE];
    nonet_grid solutions[LARGEST_SHARE];
} solve_workspace;

static void *create_workspace(const void *settings) {
    solve_workspace *space = allocated(malloc(sizeof *space));
    space->batch = allocated(nonet_batch_create(((const solve_settings *)settings)->kernel));
    return space;
}

static void free_workspace(void *workspace) {
    nonet_batch_free(((solve_workspace *)workspace)->batch);
    free(workspace);
}

static void solve_batch(const puzzle_batch *puzzles, void *workspace, const void *settings) {
    (void)settings;
    solve_workspace *space = workspace;
    if (puzzles->candidates) {
        nonet_batch_solve_candidates(space->batch, puzzles->candidates, puzzles->count, NULL,
                                     space->solutions, space->verdicts);
    } else {
        nonet_batch_solve(space->batch, puzzles->givens, puzzles->count, NULL, space->solutions,
                          space->verdicts);
    }
}

static void add_csv_row(text *out, const nonet_grid *puzzle, nonet_status verdict,
                        const nonet_grid *solution) {
    add_line(out, puzzle);
    text_add(out, ",");
    text_add(out, nonet_status_name(verdict));
    text_add(out, ",");
    if (solution) {
        add_line(out, solution);
    }
    text_add(out, "\n");
}

static void add_json_row(text *out, const nonet_grid *puzzle, nonet_status verdict,
                         const nonet_grid *solution) {
    add_json_puzzle(out, puzzle);
    text_add(out, ",\"status\":\"");
    text_add(out, nonet_status_name(verdict));
    if (solution) {
        text_add(out, "\",\"solution\":\"");
        add_line(out, solution);
        text_add(out, "\"}\n");
    } else {
        text_add(out, "\",\"solution\":null}\n");
    }
}

/* `solution` is NULL when there is none. Formats without a status column show only the `remark`. */
static void add_solution(const question *asked, nonet_status verdict, const nonet_grid *solution,
                         const char *remark) {
    const nonet_grid *shown = solution ? solution : asked->givens;
    switch (asked->arguments->format) {
    case FORMAT_LINE:
        add_line(asked->out, shown);
        if (remark) {
            text_add(asked->out, "\t");
            text_add(asked->out, remark);
        }
        text_add(asked->out, "\n");
        break;
    case FORMAT_CSV:
        add_csv_row(asked->out, asked->givens, verdict, solution);
        break;
    case FORMAT_JSON:
        add_json_row(asked->out, asked->givens, verdict, solution);
        break;
    case FORMAT_GRID:
    case FORMAT_SHEET:
        add_board(asked->out, asked->arguments, shown, asked->givens, remark);
        break;
    }
}

static void answer_with_one(const question *asked) {
    const solve_workspace *space = asked->workspace;
    nonet_status verdict = space->verdicts[asked->index];
    const nonet_grid *solution = &space->solutions[asked->index];
    if (verdict == NONET_UNIQUE) {
        add_solution(asked, verdict, solution, NULL);
        return;
    }
    reply_status(asked->reply, STATUS_IMPROPER);
    if (verdict == NONET_UNSOLVABLE) {
        solution = NULL;
        note_clash(asked);
    }
    add_solution(asked, verdict, solution, nonet_status_name(verdict));
}

typedef struct {
    const question *asked;
    uint64_t listed, limit;
} listing;

static bool list_solution(const nonet_grid *solution, void *context) {
    listing *list = context;
    add_solution(list->asked, NONET_MULTIPLE, solution, NULL);
    reply_spill(list->asked->reply);
    return ++list->listed != list->limit;
}

static void answer_with_all(const question *asked) {
    const solve_workspace *space = asked->workspace;
    if (space->verdicts[asked->index] != NONET_MULTIPLE) {
        answer_with_one(asked);
        return;
    }
    reply_status(asked->reply, STATUS_IMPROPER);
    listing list = {.asked = asked, .limit = ((const solve_settings *)asked->settings)->limit};
    if (asked->candidates) {
        nonet_enumerate_candidates(asked->candidates, list_solution, &list, NULL);
    } else {
        nonet_enumerate(asked->givens, list_solution, &list, NULL);
    }
    if (list.listed == list.limit) {
        note_puzzle(asked, "stopped at the limit of %" PRIu64 "; there may be more solutions",
                    list.limit);
    }
}

static int run_solve(int argc, char **argv) {
    solve_settings settings = {.limit = DEFAULT_LIMIT};
    bool all = false;
    bool limited = false;
    const option options[] = {
        {"all", 'a', NULL, "print every solution", .flag = &all},
        {"limit", 0, "N", "with --all, stop at N solutions a puzzle (default 1000; 0 for no limit)",
         .number = &settings.limit, .given = &limited},
        {0},
    };
    arguments parsed = parse_arguments(&solve_command, options, argc, argv);
    if (limited && !all) {
        fail_usage(&solve_command, "--limit goes with --all");
    }
    settings.kernel = chosen_kernel();
    job work = {.settings = &settings,
                .csv_header = "puzzle,status,solution",
                .smallest_share = all ? 1 : SMALLEST_SHARE,
                .largest_share = LARGEST_SHARE,
                .create_workspace = create_workspace,
                .free_workspace = free_workspace,
                .prepare = solve_batch,
                .answer = all ? answer_with_all : answer_with_one};
    return answer_all(&work, &parsed);
}

const command solve_command = {
    .name = "solve",
    .summary = "solve puzzles, and prove each solution unique",
    .description =
        "Print the solution of each puzzle. One with several solutions gets one of them\n"
        "and 'multiple'; one with none is printed as it came, with 'unsolvable'.\n",
    .examples = "  nonet solve puzzles.txt -o solutions.txt\n"
                "  nonet solve --format json puzzles.txt\n"
                "  nonet solve --all --limit 10 puzzles.txt\n",
    .takes = TAKES_ALL,
    .run = run_solve,
};
