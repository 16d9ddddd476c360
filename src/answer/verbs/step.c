/* "step": one step of the explanation, by its number from 0. Asked for in order, each step costs
 * only itself. "reasoning-code" is the teacher's way as pseudo-code, to show beside the steps. */
#include "answer/verbs/reasoning.h"
#include "logic/logic.h"

enum { NUMBER = POSITION + 1, TEACH };

static const option options[] = {
    POSITION_OPTION,
    [NUMBER] = {"number", .kind = OPTION_NUMBER},
    [TEACH] = {"teach", OPTION_FLAG, .fallback = true},
    {0},
};

typedef struct step_state {
    bool is_started; /* the request's `logic` explains `start`, and has taken `taken` steps */
    bool teaches;
    nonet_position start;
    uint64_t taken;
    const nonet_step *step; /* NULL past the last */
} step_state;

static nonet_status find_step(nonet_request *self, const nonet_sudoku *sudoku) {
    step_state *state = self->state;
    state->step = NULL;
    nonet_position position;
    nonet_status status = nonet_begin_reasoning(self, sudoku, &position);
    if (status != NONET_OK) {
        return status;
    }
    uint64_t number = number_of(self, NUMBER);
    const nonet_logic_options chosen = {
        .size = sizeof chosen, .stop = self->stop, .teach = number_of(self, TEACH)};
    if (!state->is_started || state->taken > number || state->teaches != chosen.teach ||
        memcmp(&state->start, &position, sizeof position) != 0) {
        status = nonet_begin_explanation(self->logic, &position, &chosen);
        *state = (step_state){status == NONET_OK, chosen.teach, position, .taken = 0};
    }
    while (status == NONET_OK && state->taken <= number) {
        status = nonet_explain_next(self->logic, self->stop, &state->step);
        if (!state->step) {
            break;
        }
        state->taken++;
    }
    return nonet_end_reasoning(self, status);
}

static void write_step(json_writer *json, const nonet_request *self) {
    const nonet_step *step = ((const step_state *)self->state)->step;
    put_status(json, self);
    if (step) {
        nonet_put_step(json, "step", step);
    } else {
        nonet_put_null(json, "step");
    }
}

const verb nonet_step_verb = {.name = "step",
                              .options = options,
                              .input = INPUT_POSITION,
                              .state_size = sizeof(step_state),
                              .run = find_step,
                              .write = write_step};

static void write_code(json_writer *json, const nonet_request *self) {
    (void)self;
    nonet_put_reasoning_code(json);
}

const verb nonet_reasoning_code_verb = {
    .name = "reasoning-code", .input = INPUT_NONE, .write = write_code};
