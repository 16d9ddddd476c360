/* "rate": how hard a puzzle is. "describe" adds the other facts of a row in a table. */
#include "answer/verbs/reasoning.h"
#include "collection/collection.h"
#include "logic/logic.h"

enum { CEILING = FIRST_OWN_OPTION };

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

/* The status stands for the technique of a lower bound, and "none" for that of a full grid. */
static void show_level(nonet_request *self, nonet_status status, nonet_level level,
                       const char *technique) {
    self->result.level = nonet_level_name(level);
    self->result.technique = status != NONET_OK ? nonet_answer_status(status)
                             : *technique       ? technique
                                                : "none";
}

static nonet_status show_rating(nonet_request *self, nonet_status status,
                                const nonet_rating *rating) {
    self->result.rating = rating;
    self->result.level = self->result.technique = NULL;
    if (rating) {
        show_level(self, status, nonet_level_of(rating->er), rating->technique);
    }
    return status;
}

/* A puzzle that is not classic has a level and a technique, but no place on the scale. */
static nonet_status grade(nonet_request *self, const nonet_sudoku *sudoku, int ceiling) {
    nonet_status status = nonet_begin_reasoning(self, sudoku, NULL);
    if (status != NONET_OK) {
        return status;
    }
    general_grade found;
    status = nonet_general_rate(self->general_logic,
                                ceiling ? nonet_level_of(ceiling) : NONET_LEVEL_EXTREME, self->stop,
                                &found);
    if (status != NONET_NO_MEMORY) {
        show_level(self, status, found.level, found.technique);
    }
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
    if (!is_classic(sudoku)) {
        return grade(self, sudoku, (int)number_of(self, CEILING));
    }
    nonet_position position;
    /* Most are givens alone, and so easy that making their position would add a twentieth. */
    bool is_plain = !sudoku->has_marks && !sudoku->has_position && !is_given(self, POSITION) &&
                    nonet_logic_of(self);
    nonet_status status = is_plain ? NONET_OK : nonet_begin_reasoning(self, sudoku, &position);
    if (status != NONET_OK) {
        return status;
    }
    const nonet_stop reporting = {report_and_poll, self};
    const nonet_rate_options chosen = {.size = sizeof chosen,
                                       .position = is_plain ? NULL : &position,
                                       .ceiling = (int)number_of(self, CEILING),
                                       .stop = self->listener ? &reporting : self->stop};
    status = nonet_rate(self->logic, classic_grid(sudoku->givens), &chosen, &state->rating);
    show_rating(self, status, state->rating);
    return chosen.ceiling ? status : nonet_end_reasoning(self, status);
}

static void put_rating(json_writer *json, const nonet_result *result) {
    const nonet_rating *rating = result->rating;
    if (rating) {
        nonet_put_tenths(json, "er", rating->er);
        nonet_put_tenths(json, "ep", rating->ep);
        nonet_put_tenths(json, "ed", rating->ed);
    } else {
        nonet_put_null(json, "er");
        nonet_put_null(json, "ep");
        nonet_put_null(json, "ed");
    }
    nonet_put_optional(json, "level", result->level);
}

/* A rating that was cut short says how far it got. */
static void put_bound(json_writer *json, const nonet_result *result) {
    const nonet_rating *rating = result->rating;
    nonet_put_bool(json, "lower_bound", result->level && result->status != NONET_OK);
    if (rating && rating->lower_bound) {
        nonet_put_bool(json, "start_lower_bound", rating->start_lower_bound);
        nonet_put_number(json, "empty_cells", rating->empty_cells);
    }
}

static void write_rating(json_writer *json, const nonet_request *self) {
    put_status(json, self);
    if (self->result.level) {
        put_rating(json, &self->result);
        nonet_put_string(json, "technique", self->result.technique);
        put_bound(json, &self->result);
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
    if (!is_classic(sudoku)) {
        *facts = (nonet_description){.symmetry = nonet_symmetry_name(sudoku->size, sudoku->givens)};
        for (int cell = 0; cell < sudoku->cell_count; cell++) {
            facts->givens += sudoku->givens[cell] != 0;
        }
        nonet_status status = grade(self, sudoku, 0);
        self->result.solution =
            self->result.level || status == NONET_MULTIPLE ? self->solution : NULL;
        return status;
    }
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
    put_rating(json, &self->result);
    nonet_put_grid(json, "canonical", facts->has_canonical ? &facts->canonical : NULL);
    nonet_put_optional(json, "technique", self->result.technique);
    nonet_put_string(json, "symmetry", facts->symmetry);
    put_bound(json, &self->result);
}

const verb nonet_describe_verb = {.name = "describe",
                                  .state_size = sizeof(nonet_description),
                                  .run = describe,
                                  .write = write_description};
