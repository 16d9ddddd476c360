/* "steps": every step that applies in a position. "techniques" lists what they can be. */
#include "answer/verbs/reasoning.h"
#include "logic/logic.h"
#include "logic/steps/technique.h"

enum { TECHNIQUE = FIRST_OWN_OPTION, MOST, ANY_NAME };

static const option options[] = {
    STEP_OPTIONS,
    [TECHNIQUE] = {"technique", .kind = OPTION_TEXT},
    [MOST] = {"most", OPTION_NUMBER, .least = 1, .most = INT32_MAX},
    [ANY_NAME] = {"any-name", .kind = OPTION_FLAG},
    {0},
};

typedef struct steps_state {
    nonet_buffer ids;               /* of const char * */
    const nonet_explanation *found; /* or NULL */
    nonet_explanation general;
} steps_state;

static void release(void *state) {
    nonet_buffer_free(&((steps_state *)state)->ids);
}

static const char *find_id(span name) {
    for (technique_id id = 0; id < TECHNIQUES; id++) {
        if (nonet_is_name(name, nonet_techniques[id].id)) {
            return nonet_techniques[id].id;
        }
    }
    return NULL;
}

static nonet_status choose_techniques(nonet_request *self) {
    nonet_buffer *ids = &((steps_state *)self->state)->ids;
    buffer_clear(ids);
    for (const char *list = text_of(self, TECHNIQUE); list;) {
        span name = nonet_take_name(&list);
        const char *id = find_id(name);
        if (!id) {
            return nonet_refuse(self, "no technique has the id %q", name);
        }
        buffer_add(ids, &id, sizeof id);
    }
    return buffer_status(ids);
}

static nonet_status list_steps(nonet_request *self, const nonet_sudoku *sudoku) {
    steps_state *state = self->state;
    const nonet_steps_options chosen = {.size = sizeof chosen,
                                        .stop = self->stop,
                                        .techniques = buffer_items(&state->ids),
                                        .technique_count = state->ids.size / sizeof(char *),
                                        .most_each = number_of(self, MOST)};
    if (!is_classic(sudoku)) {
        nonet_status status = begin_general(self, sudoku);
        state->found = status == NONET_OK ? &state->general : NULL;
        return status == NONET_OK
                   ? nonet_general_list(self->general_logic, &chosen, &state->general)
                   : status;
    }
    nonet_position position;
    nonet_status status = nonet_begin_reasoning(self, sudoku, &position);
    if (status != NONET_OK) {
        return status;
    }
    return nonet_end_reasoning(self, nonet_word_steps(self->logic, &position, &chosen,
                                                      number_of(self, ANY_NAME), &state->found));
}

static void write_steps(json_writer *json, const nonet_request *self) {
    const nonet_explanation *found = ((const steps_state *)self->state)->found;
    put_status(json, self);
    nonet_put_steps(json, found ? found->steps : NULL, found ? found->step_count : 0,
                    style_of(self));
}

const verb nonet_steps_verb = {.name = "steps",
                               .takes_any = true,
                               .options = options,
                               .input = INPUT_POSITION,
                               .state_size = sizeof(steps_state),
                               .release = release,
                               .check = choose_techniques,
                               .run = list_steps,
                               .write = write_steps};

/* ---- The catalogue ------------------------------------------------------------------------- */

static nonet_status list_techniques(nonet_request *self, const nonet_sudoku *none) {
    (void)none;
    do {
        self->result.number = self->result.count++;
    } while (nonet_report_result(self, NONET_OK) && self->result.count < TECHNIQUES);
    return NONET_OK;
}

static void write_technique(json_writer *json, const nonet_request *self) {
    const technique_info *technique = &nonet_techniques[self->result.number];
    nonet_put_string(json, "id", technique->id);
    nonet_put_string(json, "name", technique->name);
    nonet_put_string(json, "family", nonet_family_name(technique->family));
    nonet_put_tenths(json, "rating", technique->rating);
    nonet_put_bool(json, "can_practise", technique->list != NULL);
    nonet_put_string(json, "summary", technique->summary);
}

const verb nonet_techniques_verb = {
    .name = "techniques", .input = INPUT_NONE, .run = list_techniques, .write = write_technique};
