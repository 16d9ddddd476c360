#include "commands/commands.h"
#include "pipeline/answer.h"
#include "pipeline/format.h"
#include "system/machine.h"
#include "system/timeout.h"

#include <inttypes.h>
#include <stdlib.h>

/* A chunk must be many times the batch solver's lanes, which idle while it ends. */
enum { SMALLEST_CHUNK = 1024, LARGEST_CHUNK = 8192, DEFAULT_LIMIT = 1000 };

typedef struct {
    nonet_kernel kernel;
    uint64_t limit;
    double timeout;
} solve_settings;

typedef struct {
    nonet_batch *batch;
    uint8_t verdicts[LARGEST_CHUNK];
    nonet_grid solutions[LARGEST_CHUNK];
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
    solve_workspace *space = workspace;
    time_limit timer;
    const nonet_stop *stop =
        start_batch_limit(&timer, ((const solve_settings *)settings)->timeout, puzzles->count);
    if (puzzles->candidates) {
        nonet_batch_solve_candidates(space->batch, puzzles->candidates, puzzles->count, stop,
                                     space->solutions, space->verdicts);
    } else {
        nonet_batch_solve(space->batch, puzzles->givens, puzzles->count, stop, space->solutions,
                          space->verdicts);
    }
}

static void add_csv_row(nonet_buffer *out, const nonet_grid *puzzle, nonet_status verdict,
                        const nonet_grid *solution) {
    add_line(out, puzzle);
    text_add(out, ",");
    text_add(out, nonet_answer_status(verdict));
    text_add(out, ",");
    if (solution) {
        add_line(out, solution);
    }
    text_add(out, "\n");
}

/* `solution` is NULL when there is none. Formats without a status column show only the `remark`. */
static void add_solution(const question *asked, nonet_status verdict, const nonet_grid *solution,
                         const char *remark) {
    const nonet_grid *shown = solution ? solution : &asked->record->givens;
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
        add_csv_row(asked->out, &asked->record->givens, verdict, solution);
        break;
    case FORMAT_JSON:
        nonet_json_solve(asked->out, asked->subject, verdict, solution);
        text_add(asked->out, "\n");
        break;
    case FORMAT_GRID:
    case FORMAT_SHEET:
        add_board(asked->out, asked->arguments, shown, &asked->record->givens, remark);
        break;
    }
}

/* The batch's verdict, or for a puzzle that it left unfinished, that of a search of its own. */
static nonet_status final_verdict(const question *asked, const nonet_stop *stop) {
    solve_workspace *space = asked->workspace;
    const nonet_record *record = asked->record;
    nonet_grid *solution = &space->solutions[asked->index];
    if (space->verdicts[asked->index] != NONET_STOPPED) {
        return space->verdicts[asked->index];
    }
    return record->candidates ? nonet_solve_candidates_until(record->candidates, stop, solution)
                              : nonet_solve_until(&record->givens, stop, solution);
}

static void add_verdict(const question *asked, nonet_status verdict) {
    const solve_workspace *space = asked->workspace;
    const nonet_grid *solution = &space->solutions[asked->index];
    if (verdict == NONET_UNIQUE) {
        add_solution(asked, verdict, solution, NULL);
        return;
    }
    report_status(asked, verdict);
    add_solution(asked, verdict, verdict == NONET_MULTIPLE ? solution : NULL,
                 nonet_answer_status(verdict));
}

static void answer_with_one(const question *asked) {
    const solve_workspace *space = asked->workspace;
    nonet_status verdict = space->verdicts[asked->index];
    if (verdict == NONET_STOPPED) {
        time_limit timer;
        verdict = final_verdict(asked, start_time_limit(&timer, asked->arguments->timeout));
    }
    add_verdict(asked, verdict);
}

static size_t add_unique_lines(const void *workspace, size_t first, size_t end, nonet_buffer *out) {
    const solve_workspace *space = workspace;
    size_t next = first;
    while (next < end && space->verdicts[next] == NONET_UNIQUE) {
        next++;
    }
    char *line = next > first ? text_extend(out, (next - first) * NONET_PLAIN_LINE_SIZE) : NULL;
    for (size_t i = first; i < next; i++, line += NONET_PLAIN_LINE_SIZE) {
        nonet_write_line(&space->solutions[i], line);
        line[NONET_CELLS] = '\n';
    }
    return next;
}

static bool solve_lines(void *workspace, const void *settings, const char *lines, size_t count,
                        nonet_buffer *out) {
    time_limit timer;
    const nonet_stop *stop =
        start_batch_limit(&timer, ((const solve_settings *)settings)->timeout, count);
    size_t size = out->size;
    char *solutions = text_extend(out, count * NONET_PLAIN_LINE_SIZE);
    nonet_batch *batch = ((solve_workspace *)workspace)->batch;
    bool are_proper = nonet_batch_solve_lines(batch, lines, count, stop, solutions) == count;
    out->size = are_proper ? out->size : size;
    return are_proper;
}

typedef struct {
    const question *asked;
    uint64_t listed, limit;
    time_limit timer;
} listing;

static bool list_solution(const nonet_grid *solution, void *context) {
    listing *list = context;
    add_kept_fields(list->asked);
    add_solution(list->asked, NONET_MULTIPLE, solution, NULL);
    /* Waiting for an earlier puzzle, or for a slow reader, is not this puzzle's time. */
    list->timer.deadline += reply_flush(list->asked->reply);
    return ++list->listed != list->limit;
}

static void answer_with_all(const question *asked) {
    const nonet_record *record = asked->record;
    listing list = {.asked = asked, .limit = ((const solve_settings *)asked->settings)->limit};
    const nonet_stop *stop = start_time_limit(&list.timer, asked->arguments->timeout);
    nonet_status status = final_verdict(asked, stop);
    if (status != NONET_MULTIPLE) {
        add_kept_fields(asked);
        add_verdict(asked, status);
        return;
    }
    report_status(asked, status);
    status = record->candidates
                 ? nonet_enumerate_candidates(record->candidates, list_solution, &list, stop)
                 : nonet_enumerate(&record->givens, list_solution, &list, stop);
    if (status == NONET_STOPPED) {
        add_kept_fields(asked);
        add_verdict(asked, status);
    } else if (list.listed == list.limit) {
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
    settings.timeout = parsed.timeout;
    job work = {.settings = &settings,
                .csv_header = "puzzle,status,solution",
                .smallest_chunk = all ? 1 : SMALLEST_CHUNK,
                .largest_chunk = LARGEST_CHUNK,
                .adds_own_fields = all,
                .create_workspace = create_workspace,
                .free_workspace = free_workspace,
                .prepare = solve_batch,
                .answer = all ? answer_with_all : answer_with_one,
                .answer_plain = parsed.format == FORMAT_LINE ? add_unique_lines : NULL,
                .answer_lines = parsed.format == FORMAT_LINE ? solve_lines : NULL};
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
