/* "hint": the player's mistakes or, if there are none, the steps to the next digit. "mistakes"
 * gives only the first. */
#include "answer/verbs/reasoning.h"
#include "logic/logic.h"

static const option options[] = {STEP_OPTIONS, {0}};

typedef struct hint_state {
    const nonet_hint *hint; /* or NULL */
} hint_state;

static nonet_status find_hint(nonet_request *self, const nonet_sudoku *sudoku) {
    const nonet_hint **hint = &((hint_state *)self->state)->hint;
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
    nonet_put_hint(json, hint, number_of(self, WORDS_ONLY));
}

const verb nonet_hint_verb = {.name = "hint",
                              .options = options,
                              .input = INPUT_POSITION,
                              .state_size = sizeof(hint_state),
                              .run = find_hint,
                              .write = write_hint};

const verb nonet_mistakes_verb = {.name = "mistakes",
                                  .options = options,
                                  .input = INPUT_POSITION,
                                  .state_size = sizeof(hint_state),
                                  .run = find_hint,
                                  .write = write_hint};
