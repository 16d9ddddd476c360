/* "check": what is wrong with a puzzle, and what would mend it. */
#include "answer/verbs/verbs.h"
#include "check/slips/any.h"
#include "check/slips/slips.h"

enum { LIMIT, REDUNDANT };

static const option options[] = {
    [LIMIT] = {"limit", OPTION_NUMBER, .fallback = NONET_CHECK_LIMIT, .least = 2},
    [REDUNDANT] = {"redundant", OPTION_FLAG, .fallback = true},
    {0},
};

typedef struct check_state {
    nonet_report *report; /* of a classic puzzle */
    diagnosis other;
} check_state;

static void release(void *state) {
    nonet_report_free(((check_state *)state)->report);
    nonet_release_diagnosis(&((check_state *)state)->other);
}

static nonet_status diagnose(nonet_request *self, const nonet_sudoku *sudoku,
                             const nonet_check_options *chosen) {
    diagnosis *found = &((check_state *)self->state)->other;
    nonet_status status = nonet_load_general(self, sudoku);
    status = status == NONET_OK ? nonet_diagnose(found, self->general, sudoku, chosen) : status;
    if (status != NONET_OK) {
        return status;
    }
    self->result.count = found->solutions;
    self->result.limit_reached = found->more_solutions;
    return found->verdict;
}

static nonet_status check(nonet_request *self, const nonet_sudoku *sudoku) {
    check_state *state = self->state;
    nonet_report_free(state->report);
    state->report = NULL;
    const nonet_check_options chosen = {.size = sizeof chosen,
                                        .limit = number_of(self, LIMIT),
                                        .stop = self->stop,
                                        .find_redundant = number_of(self, REDUNDANT)};
    if (!is_classic(sudoku)) {
        return diagnose(self, sudoku, &chosen);
    }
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

static void write_report(json_writer *json, const nonet_request *self) {
    const check_state *state = self->state;
    put_status(json, self);
    if (self->result.status > NONET_MULTIPLE) {
        return;
    }
    nonet_put_number(json, "count", self->result.count);
    nonet_put_bool(json, "limit_reached", self->result.limit_reached);
    if (state->report) {
        nonet_put_report(json, state->report);
    } else {
        nonet_put_diagnosis(json, self->subject, &state->other, number_of(self, REDUNDANT));
    }
}

const verb nonet_check_verb = {.name = "check",
                               .options = options,
                               .names_clashes = true,
                               .state_size = sizeof(check_state),
                               .release = release,
                               .run = check,
                               .write = write_report};
