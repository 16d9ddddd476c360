/* "hint": the player's mistakes or, if there are none, the steps to the next digit. "mistakes"
 * gives only the first. */
#include "answer/verbs/brief.h"
#include "answer/verbs/reasoning.h"
#include "logic/logic.h"

enum { BRIEF = FIRST_OWN_OPTION };

static const option options[] = {POSITION_OPTION, [BRIEF] = {"brief", .kind = OPTION_FLAG}, {0}};

typedef struct hint_state {
    nonet_hint hint; /* with no mistakes and no steps, unless one was found */
    nonet_buffer briefs;
} hint_state;

static void release(void *state) {
    nonet_buffer_free(&((hint_state *)state)->briefs);
}

static nonet_status find_general_hint(nonet_request *self, const nonet_sudoku *sudoku,
                                      const nonet_hint **result) {
    nonet_status status = nonet_find_general_position(self, sudoku);
    status = status == NONET_OK ? nonet_solve_general_position(self, false) : status;
    if (status != NONET_OK) {
        return status;
    }
    general_logic *logic = self->general_logic;
    nonet_hint *hint = nonet_general_mistakes(logic, &self->made, self->solution);
    if (hint && !hint->mistake_count && self->verb == &nonet_hint_verb) {
        nonet_explanation found = {0};
        status = nonet_general_begin(logic, &self->made, self->solution);
        status =
            status == NONET_OK ? nonet_general_steps(logic, false, self->stop, &found) : status;
        hint->steps = found.steps;
        hint->step_count = found.step_count;
    }
    *result = hint;
    return hint ? status : NONET_NO_MEMORY;
}

static nonet_status find_classic_hint(nonet_request *self, const nonet_sudoku *sudoku,
                                      const nonet_hint **hint) {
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

static nonet_status find_hint(nonet_request *self, const nonet_sudoku *sudoku) {
    hint_state *state = self->state;
    const nonet_hint *found = NULL;
    nonet_status status = is_classic(sudoku) ? find_classic_hint(self, sudoku, &found)
                                             : find_general_hint(self, sudoku, &found);
    state->hint = found && status == NONET_OK ? *found : (nonet_hint){.text = ""};
    self->result.hint = &state->hint;
    self->result.steps = state->hint.steps;
    self->result.step_count = state->hint.step_count;
    bool lacks_memory = number_of(self, BRIEF) && !nonet_shorten_hint(&state->hint, &state->briefs);
    return lacks_memory ? NONET_NO_MEMORY : status;
}

static void write_hint(json_writer *json, const nonet_request *self) {
    const nonet_hint *hint = self->result.hint;
    put_status(json, self);
    nonet_put_open(json, "mistakes", '[');
    for (size_t i = 0; i < hint->mistake_count; i++) {
        nonet_put_cell(json, NULL, hint->size, hint->mistakes[i].cell);
    }
    nonet_put_close(json, ']');
    nonet_put_string(json, "text", hint->text);
    nonet_put_steps(json, hint->steps, hint->step_count, hint->briefs);
    if (hint->note) {
        nonet_put_number(json, "shown", hint->shown);
        nonet_put_string(json, "note", hint->note);
    }
}

#define HINT_VERB(its_name)                                                                        \
    {                                                                                              \
        .name = (its_name), .options = options, .input = INPUT_POSITION,                           \
        .state_size = sizeof(hint_state), .release = release, .run = find_hint,                    \
        .write = write_hint                                                                        \
    }

const verb nonet_hint_verb = HINT_VERB("hint");
const verb nonet_mistakes_verb = HINT_VERB("mistakes");
