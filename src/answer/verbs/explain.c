/* "explain": every step to the solution. */
#include "answer/verbs/reasoning.h"

enum { TEACH = FIRST_OWN_OPTION, COMPACT };

static const option options[] = {
    STEP_OPTIONS,
    [TEACH] = {"teach", OPTION_FLAG, .fallback = true},
    [COMPACT] = {"compact", .kind = OPTION_FLAG},
    {0},
};

typedef struct explain_state {
    const nonet_explanation *explanation; /* or NULL */
    nonet_explanation general;
} explain_state;

static nonet_status explain(nonet_request *self, const nonet_sudoku *sudoku) {
    explain_state *state = self->state;
    if (!is_classic(sudoku)) { /* which has only the teacher's path */
        nonet_status status = begin_general(self, sudoku);
        state->explanation = status == NONET_OK ? &state->general : NULL;
        return status == NONET_OK
                   ? nonet_general_steps(self->general_logic, true, self->stop, &state->general)
                   : status;
    }
    nonet_position position;
    nonet_status status = nonet_begin_reasoning(self, sudoku, &position);
    if (status != NONET_OK) {
        return status;
    }
    const nonet_logic_options chosen = {
        .size = sizeof chosen, .stop = self->stop, .teach = number_of(self, TEACH)};
    status = nonet_explain(self->logic, &position, &chosen, &state->explanation);
    return nonet_end_reasoning(self, status);
}

static void write_explanation(json_writer *json, const nonet_request *self) {
    const nonet_explanation *explanation = ((const explain_state *)self->state)->explanation;
    nonet_explanation shown = explanation ? *explanation : (nonet_explanation){0};
    if (number_of(self, COMPACT)) {
        nonet_put_compact_steps(json, shown.steps, shown.step_count);
    } else {
        nonet_put_steps(json, shown.steps, shown.step_count, style_of(self));
    }
    put_status(json, self);
}

const verb nonet_explain_verb = {.name = "explain",
                                 .takes_any = true,
                                 .options = options,
                                 .state_size = sizeof(explain_state),
                                 .run = explain,
                                 .write = write_explanation};
