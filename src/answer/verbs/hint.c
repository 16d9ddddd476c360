/* "hint": the player's mistakes or, if there are none, the steps to the next digit. "mistakes"
 * gives only the first. */
#include "answer/verbs/reasoning.h"
#include "logic/logic.h"

static const option options[] = {STEP_OPTIONS, {0}};

typedef struct hint_state {
    const nonet_hint *hint; /* or NULL */
} hint_state;

static nonet_status find_general_hint(nonet_request *self, const nonet_sudoku *sudoku,
                                      const nonet_hint **result) {
    *result = NULL;
    nonet_status status = nonet_find_general_position(self, sudoku);
    status = status == NONET_OK ? nonet_solve_general_position(self, false) : status;
    if (status != NONET_OK) {
        return status;
    }
    general_logic *logic = self->general_logic;
    nonet_hint *hint = nonet_general_mistakes(logic, &self->made, self->general_solution);
    if (hint && !hint->mistake_count && self->verb == &nonet_hint_verb) {
        nonet_explanation found = {0};
        status = nonet_general_begin(logic, &self->made, self->general_solution);
        status =
            status == NONET_OK ? nonet_general_steps(logic, false, self->stop, &found) : status;
        hint->steps = found.steps;
        hint->step_count = found.step_count;
    }
    *result = status == NONET_OK ? hint : NULL;
    return hint ? status : NONET_NO_MEMORY;
}

static nonet_status find_hint(nonet_request *self, const nonet_sudoku *sudoku) {
    const nonet_hint **hint = &((hint_state *)self->state)->hint;
    if (!is_classic(sudoku)) {
        return find_general_hint(self, sudoku, hint);
    }
    nonet_position position;
    nonet_status status = nonet_begin_reasoning(self, sudoku, &position);
    if (status != NONET_OK) {
        return status;
    }
    const nonet_logic_options chosen = {.size = sizeof chosen, .stop = self->stop, .teach = true};
    status = self->verb == &nonet_hint_verb
                 ? nonet_find_hint_at(self->logic, &position, &chosen, hint)
                 : nonet_list_mistakes(self->logic, &position, &chosen, hint);
    return nonet_end_reasoning(self, status);
}

static void write_hint(json_writer *json, const nonet_request *self) {
    const nonet_hint *hint = ((const hint_state *)self->state)->hint;
    put_status(json, self);
    nonet_put_hint(json, hint, style_of(self));
}

const verb nonet_hint_verb = {.name = "hint",
                              .takes_any = true,
                              .options = options,
                              .input = INPUT_POSITION,
                              .state_size = sizeof(hint_state),
                              .run = find_hint,
                              .write = write_hint};

const verb nonet_mistakes_verb = {.name = "mistakes",
                                  .takes_any = true,
                                  .options = options,
                                  .input = INPUT_POSITION,
                                  .state_size = sizeof(hint_state),
                                  .run = find_hint,
                                  .write = write_hint};
