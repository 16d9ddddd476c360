/* "steps": every step that applies in a position. */
#include "answer/verbs/reasoning.h"
#include "logic/logic.h"
#include "logic/steps/technique.h"

enum { TECHNIQUE = FIRST_OWN_OPTION, MOST, ANY_NAME };

static const option options[] = {
    POSITION_OPTION,
    [TECHNIQUE] = {"technique", .kind = OPTION_TEXT},
    [MOST] = {"most", OPTION_NUMBER, .least = 1, .most = INT32_MAX},
    [ANY_NAME] = {"any-name", .kind = OPTION_FLAG},
    {0},
};

/* Its state is a buffer of the ids to look for, as pointers. */
static void release(void *ids) {
    nonet_buffer_free(ids);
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
    nonet_buffer *ids = self->state;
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
    nonet_position position;
    nonet_status status = nonet_begin_reasoning(self, sudoku, &position);
    if (status != NONET_OK) {
        return status;
    }
    const nonet_buffer *ids = self->state;
    const nonet_steps_options chosen = {.size = sizeof chosen,
                                        .stop = self->stop,
                                        .techniques = buffer_items(ids),
                                        .technique_count = ids->size / sizeof(char *),
                                        .most_each = number_of(self, MOST)};
    if (!is_classic(sudoku)) {
        nonet_explanation found = {0};
        status = nonet_general_list(self->general_logic, &chosen, &found);
        show_steps(self, &found);
        return status;
    }
    const nonet_explanation *found = NULL;
    status = nonet_word_steps(self->logic, &position, &chosen, number_of(self, ANY_NAME), &found);
    show_steps(self, found);
    return nonet_end_reasoning(self, status);
}

static void write_steps(json_writer *json, const nonet_request *self) {
    put_status(json, self);
    nonet_put_steps(json, self->result.steps, self->result.step_count, NULL);
}

const verb nonet_steps_verb = {.name = "steps",
                               .options = options,
                               .input = INPUT_POSITION,
                               .state_size = sizeof(nonet_buffer),
                               .release = release,
                               .check = choose_techniques,
                               .run = list_steps,
                               .write = write_steps};
