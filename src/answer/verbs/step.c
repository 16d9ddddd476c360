/* "step": one step of the explanation, by its number from 0. Asked for in order, each step costs
 * only itself. */
#include "answer/verbs/reasoning.h"
#include "logic/logic.h"

enum { NUMBER = FIRST_OWN_OPTION, TEACH };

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

    /* For a puzzle that is not classic: the start, packed, and the stretch after `passed` steps. */
    nonet_buffer general_start, asked;
    nonet_explanation stretch;
    uint64_t passed;
} step_state;

static void release(void *state) {
    nonet_buffer_free(&((step_state *)state)->general_start);
    nonet_buffer_free(&((step_state *)state)->asked);
}

static nonet_status find_general_step(nonet_request *self, const nonet_sudoku *sudoku) {
    step_state *state = self->state;
    uint64_t number = number_of(self, NUMBER);
    nonet_status status = nonet_find_general_position(self, sudoku);
    if (status != NONET_OK) {
        return status;
    }
    nonet_buffer *start = &state->general_start;
    buffer_clear(&state->asked);
    nonet_pack_sudoku(&state->asked, &self->made);
    if (buffer_failed(&state->asked)) {
        return NONET_NO_MEMORY;
    }
    if (number < state->passed || start->size != state->asked.size ||
        memcmp(start->bytes, state->asked.bytes, start->size) != 0) {
        status = nonet_start_general_logic(self);
        buffer_clear(start);
        buffer_add(start, state->asked.bytes, status == NONET_OK ? state->asked.size : 0);
        state->passed = state->stretch.step_count = 0;
    }
    while (status == NONET_OK && number - state->passed >= state->stretch.step_count) {
        state->passed += state->stretch.step_count;
        status = nonet_general_steps(self->general_logic, false, self->stop, &state->stretch);
        if (!state->stretch.step_count) {
            return status;
        }
    }
    state->step = status == NONET_OK ? state->stretch.steps[number - state->passed] : NULL;
    return status;
}

static nonet_status find_step(nonet_request *self, const nonet_sudoku *sudoku) {
    step_state *state = self->state;
    state->step = NULL;
    if (!is_classic(sudoku)) {
        return find_general_step(self, sudoku);
    }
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
        state->is_started = status == NONET_OK;
        state->teaches = chosen.teach;
        state->start = position;
        state->taken = 0;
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
        nonet_put_step(json, "step", step, NULL);
    } else {
        nonet_put_null(json, "step");
    }
}

const verb nonet_step_verb = {.name = "step",
                              .options = options,
                              .input = INPUT_POSITION,
                              .state_size = sizeof(step_state),
                              .release = release,
                              .run = find_step,
                              .write = write_step};
