/* Solving, counting, listing, checking and verifying one puzzle. */
#include "workspace.h"

static nonet_status solve(workspace *space, nonet_grid *solution) {
    return marks_of(space) ? nonet_solve_candidates_until(marks_of(space), &space->stop, solution)
                           : nonet_solve_until(&space->puzzle.givens, &space->stop, solution);
}

EXPORT(const char *, solve, (workspace * space, const char *text, size_t size)) {
    if (begin_with_puzzle(space, text, size)) {
        nonet_grid solution;
        nonet_status status = solve(space, &solution);
        nonet_json_solve(&space->answer, &space->subject, status, &solution);
    }
    return end_call(space);
}

EXPORT(const char *, count, (workspace * space, const char *text, size_t size, uint64_t limit)) {
    if (begin_with_puzzle(space, text, size)) {
        uint64_t count = 0;
        nonet_status status =
            marks_of(space) ? nonet_count_candidates(marks_of(space), limit, &space->stop, &count)
                            : nonet_count(&space->puzzle.givens, limit, &space->stop, &count);
        nonet_json_count(&space->answer, &space->subject, status, count, limit);
    }
    return end_call(space);
}

typedef struct {
    workspace *space;
    uint64_t listed, limit;
} listing;

static bool list_solution(const nonet_grid *solution, void *context) {
    listing *list = context;
    char *line = nonet_buffer_extend(&list->space->answer, NONET_CELLS);
    return line && nonet_write_line(solution, line) == NONET_OK && ++list->listed != list->limit;
}

/* Unless the puzzle cannot be read, this answer is lines of 81 characters end to end, not JSON. */
EXPORT(const char *, solutions,
       (workspace * space, const char *text, size_t size, uint64_t limit)) {
    listing list = {.space = space, .limit = limit};
    if (!begin_with_puzzle(space, text, size)) {
        return end_call(space);
    }
    if (marks_of(space)) {
        nonet_enumerate_candidates(marks_of(space), list_solution, &list, &space->stop);
    } else {
        nonet_enumerate(&space->puzzle.givens, list_solution, &list, &space->stop);
    }
    return end_call(space);
}

EXPORT(const char *, check, (workspace * space, const char *text, size_t size, uint64_t limit)) {
    if (begin_with_puzzle(space, text, size)) {
        const nonet_check_options options = {
            .size = sizeof options, .limit = limit, .stop = &space->stop, .find_redundant = true};
        nonet_report *report = NULL;
        nonet_status status = marks_of(space)
                                  ? nonet_check_candidates(marks_of(space), &options, &report)
                                  : nonet_check(&space->puzzle.givens, &options, &report);
        nonet_json_check(&space->answer, &space->subject, status, report);
        nonet_report_free(report);
    }
    return end_call(space);
}

EXPORT(const char *, verify,
       (workspace * space, const char *text, size_t size, const char *proposed, size_t length)) {
    if (begin_with_puzzle(space, text, size)) {
        /* A grid in any form is marked as its line, and anything else as it is. */
        nonet_puzzle grid;
        char line[NONET_CELLS + 1] = "";
        if (nonet_read(proposed, length, &grid) == NONET_OK) {
            nonet_write_line(&grid.givens, line);
        }
        nonet_verification verification;
        nonet_verify(&space->puzzle.givens, marks_of(space), *line ? line : proposed,
                     &verification);
        nonet_json_verify(&space->answer, &space->subject, &verification);
    }
    return end_call(space);
}
