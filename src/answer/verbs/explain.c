/* "explain": every step to the solution. */
#include "answer/verbs/reasoning.h"

enum { TEACH = FIRST_OWN_OPTION, COMPACT };

static const option options[] = {
    POSITION_OPTION,
    [TEACH] = {"teach", OPTION_FLAG, .fallback = true},
    [COMPACT] = {"compact", .kind = OPTION_FLAG},
    {0},
};

static nonet_status explain(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_position position;
    nonet_status status = nonet_begin_reasoning(self, sudoku, &position);
    if (status != NONET_OK) {
        return status;
    }
    if (!is_classic(sudoku)) { /* which has only the teacher's path */
        nonet_explanation found = {0};
        status = nonet_general_steps(self->general_logic, true, self->stop, &found);
        show_steps(self, &found);
        return status;
    }
    const nonet_logic_options chosen = {
        .size = sizeof chosen, .stop = self->stop, .teach = number_of(self, TEACH)};
    const nonet_explanation *found = NULL;
    status = nonet_explain(self->logic, &position, &chosen, &found);
    show_steps(self, found);
    return nonet_end_reasoning(self, status);
}

static void write_explanation(json_writer *json, const nonet_request *self) {
    if (number_of(self, COMPACT)) {
        nonet_put_compact_steps(json, self->result.steps, self->result.step_count);
    } else {
        nonet_put_steps(json, self->result.steps, self->result.step_count, NULL);
    }
    put_status(json, self);
}

const verb nonet_explain_verb = {
    .name = "explain", .options = options, .run = explain, .write = write_explanation};
