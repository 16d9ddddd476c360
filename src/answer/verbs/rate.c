/* "rate": how hard a puzzle is. "describe" adds the other facts of a row in a table. */
#include "answer/verbs/reasoning.h"
#include "logic/logic.h"

#include "logic/logic.h"

enum { CEILING = POSITION + 1 };

static const option options[] = {
    POSITION_OPTION,
    /* In tenths. Above it the rating is a lower bound, which is enough to know a level. */
    [CEILING] = {"ceiling", OPTION_NUMBER, .most = NONET_RATING_STUCK},
    {0},
};

typedef struct rate_state {
    const nonet_rating *rating; /* NULL unless the puzzle is proper */
    int reported;               /* the ER that the listener has seen */
} rate_state;

/* "none" for a full grid, and the status for a bound. */
static const char *technique_of(nonet_status status, const nonet_rating *rating) {
    if (!rating) {
        return NULL;
    }
    if (rating->lower_bound) {
        return nonet_answer_status(status);
    }
    return *rating->technique ? rating->technique : "none";
}

static nonet_status show_rating(nonet_request *self, nonet_status status,
                                const nonet_rating *rating) {
    self->result.rating = rating;
    self->result.level = rating ? nonet_level_name(nonet_level_of(rating->er)) : NULL;
    self->result.technique = technique_of(status, rating);
    return status;
}

static bool report_and_poll(void *context) {
    nonet_request *self = context;
    rate_state *state = self->state;
    bool has_risen = state->rating && state->rating->er > state->reported;
    state->reported = has_risen ? state->rating->er : state->reported;
    return (has_risen &&
            !nonet_report_result(self, show_rating(self, NONET_STOPPED, state->rating))) ||
           stop_requested(self->stop);
}

static nonet_status rate(nonet_request *self, const nonet_sudoku *sudoku) {
    rate_state *state = self->state;
    *state = (rate_state){0};
    nonet_position position;
    nonet_status status = nonet_begin_reasoning(self, sudoku, &position);
    if (status != NONET_OK) {
        return status;
    }
    const nonet_stop reporting = {report_and_poll, self};
    const nonet_rate_options chosen = {.size = sizeof chosen,
                                       .position = &position,
                                       .ceiling = (int)number_of(self, CEILING),
                                       .stop = self->listener ? &reporting : self->stop};
    status = nonet_rate(self->logic, NULL, &chosen, &state->rating);
    show_rating(self, status, state->rating);
    return chosen.ceiling ? status : nonet_end_reasoning(self, status);
}

static void put_rating(json_writer *json, const nonet_rating *rating) {
    if (rating) {
        nonet_put_tenths(json, "er", rating->er);
        nonet_put_tenths(json, "ep", rating->ep);
        nonet_put_tenths(json, "ed", rating->ed);
        nonet_put_string(json, "level", nonet_level_name(nonet_level_of(rating->er)));
    } else {
        nonet_put_null(json, "er");
        nonet_put_null(json, "ep");
        nonet_put_null(json, "ed");
        nonet_put_null(json, "level");
    }
}

/* A rating that was cut short says how far it got. */
static void put_bound(json_writer *json, const nonet_rating *rating) {
    nonet_put_bool(json, "lower_bound", rating && rating->lower_bound);
    if (rating && rating->lower_bound) {
        nonet_put_bool(json, "start_lower_bound", rating->start_lower_bound);
        nonet_put_number(json, "empty_cells", rating->empty_cells);
    }
}

static void write_rating(json_writer *json, const nonet_request *self) {
    const nonet_rating *rating = ((const rate_state *)self->state)->rating;
    put_status(json, self);
    if (rating) {
        put_rating(json, rating);
        nonet_put_string(json, "technique", self->result.technique);
        put_bound(json, rating);
    }
}

const verb nonet_rate_verb = {.name = "rate",
                              .options = options,
                              .state_size = sizeof(rate_state),
                              .run = rate,
                              .write = write_rating};

/* ---- A row of a table ---------------------------------------------------------------------- */

static nonet_status describe(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_description *facts = self->state;
    nonet_candidates marks;
    const nonet_describe_options chosen = {
        .size = sizeof chosen, .marks = classic_marks(sudoku, &marks), .stop = self->stop};
    if (!nonet_logic_of(self)) {
        return NONET_NO_MEMORY;
    }
    nonet_status status =
        nonet_describe_puzzle(self->logic, classic_grid(sudoku->givens), &chosen, facts);
    self->result.solution = facts->has_solution ? facts->solution.cells : NULL;
    return nonet_end_reasoning(self, show_rating(self, status, facts->rating));
}

/* Every description has the same members, so that they make a table. */
static void write_description(json_writer *json, const nonet_request *self) {
    const nonet_description *facts = self->state;
    put_status(json, self);
    nonet_put_digits(json, "solution", self->subject, self->result.solution);
    nonet_put_number(json, "givens", facts->givens);
    put_rating(json, facts->rating);
    nonet_put_grid(json, "canonical", facts->has_canonical ? &facts->canonical : NULL);
    nonet_put_optional(json, "technique", self->result.technique);
    nonet_put_string(json, "symmetry", facts->symmetry);
    put_bound(json, facts->rating);
}

const verb nonet_describe_verb = {.name = "describe",
                                  .state_size = sizeof(nonet_description),
                                  .run = describe,
                                  .write = write_description};
