/* "check": what is wrong with a puzzle, and what would mend it. */
#include "answer/verbs/verbs.h"
#include "check/slips/slips.h"

enum { LIMIT, REDUNDANT };

static const option options[] = {
    [LIMIT] = {"limit", OPTION_NUMBER, .fallback = NONET_CHECK_LIMIT, .least = 2},
    [REDUNDANT] = {"redundant", OPTION_FLAG, .fallback = true},
    {0},
};

typedef struct check_state {
    nonet_report *report;
} check_state;

static void release(void *state) {
    nonet_report_free(((check_state *)state)->report);
    ((check_state *)state)->report = NULL;
}

static nonet_status check(nonet_request *self, const nonet_sudoku *sudoku) {
    check_state *state = self->state;
    release(state);
    const nonet_check_options chosen = {.size = sizeof chosen,
                                        .limit = number_of(self, LIMIT),
                                        .stop = self->stop,
                                        .find_redundant = number_of(self, REDUNDANT)};
    nonet_candidates marks;
    nonet_status status = classic_marks(sudoku, &marks)
                              ? nonet_check_candidates(&marks, &chosen, &state->report)
                              : nonet_check(classic_grid(sudoku->givens), &chosen, &state->report);
    if (!state->report) {
        return status;
    }
    self->result.count = state->report->solutions;
    self->result.limit_reached = state->report->more_solutions;
    return state->report->verdict;
}

static void put_clashes(json_writer *json, const nonet_report *report) {
    nonet_put_open(json, "clashes", '[');
    for (size_t i = 0; i < report->clash_count; i++) {
        nonet_put_open(json, NULL, '[');
        nonet_put_cell(json, NULL, report->clashes[i].first);
        nonet_put_cell(json, NULL, report->clashes[i].second);
        nonet_put_close(json, ']');
    }
    nonet_put_close(json, ']');
}

static void put_differing(json_writer *json, const nonet_report *report) {
    bool differs[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        differs[cell] = digit_count(report->possible.cells[cell]) > 1;
    }
    nonet_put_flagged_cells(json, "differing", differs);
}

static void put_repairs(json_writer *json, const nonet_report *report) {
    nonet_put_open(json, "repairs", '[');
    for (size_t i = 0; i < report->repair_count; i++) {
        nonet_put_open(json, NULL, '{');
        nonet_put_cell(json, "cell", report->repairs[i].cell);
        nonet_put_number(json, "digit", report->repairs[i].digit);
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
}

static void write_report(json_writer *json, const nonet_request *self) {
    const nonet_report *report = ((const check_state *)self->state)->report;
    put_status(json, self);
    if (!report) {
        return;
    }
    nonet_put_number(json, "count", report->solutions);
    nonet_put_bool(json, "limit_reached", report->more_solutions);
    put_clashes(json, report);
    put_differing(json, report);
    put_repairs(json, report);
    nonet_put_string(json, "summary", report->summary);
    nonet_put_string(json, "advice", report->advice);
    if (report->redundant) {
        nonet_put_open(json, "redundant", '[');
        for (size_t i = 0; i < report->redundant_count; i++) {
            nonet_put_cell(json, NULL, report->redundant[i]);
        }
        nonet_put_close(json, ']');
        nonet_put_bool(json, "minimal",
                       report->verdict == NONET_UNIQUE && !report->redundant_count);
    }
}

const verb nonet_check_verb = {.name = "check",
                               .options = options,
                               .names_clashes = true,
                               .state_size = sizeof(check_state),
                               .release = release,
                               .run = check,
                               .write = write_report};
