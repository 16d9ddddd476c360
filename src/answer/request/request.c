/* Making a request: its verb and its workspaces. */
#include "answer/request/request.h"

#include <stdlib.h>

nonet_request *nonet_request_create(void) {
    nonet_request *self = calloc(1, sizeof *self);
    if (self) {
        self->fault = nonet_refuse(self, "the request has no verb");
    }
    return self;
}

static void release_state(nonet_request *self) {
    if (self->verb && self->verb->release) {
        self->verb->release(self->state);
    }
    self->verb = NULL;
}

void nonet_request_free(nonet_request *self) {
    if (!self) {
        return;
    }
    release_state(self);
    nonet_batch_free(self->batch);
    nonet_generator_free(self->generator);
    for (int i = 0; i < MOST_OPTIONS; i++) {
        nonet_buffer_free(&self->settings[i].text);
    }
    nonet_buffer_free(&self->state_storage);
    nonet_buffer_free(&self->error);
    nonet_buffer_free(&self->warnings);
    nonet_release_queue(&self->queue);
    nonet_release_sudoku(&self->queued);
    nonet_release_sudoku(&self->other);
    nonet_release_sudoku(&self->made);
    nonet_free_result_data(self->data);
    nonet_logic_free(self->logic);
    nonet_general_logic_free(self->general_logic);
    nonet_general_free(self->general);
    free(self);
}

nonet_batch *nonet_batch_of(nonet_request *self) {
    return self->batch = self->batch ? self->batch : nonet_batch_create(self->kernel);
}

nonet_logic *nonet_logic_of(nonet_request *self) {
    return self->logic = self->logic ? self->logic : nonet_logic_create();
}

nonet_status nonet_load_general(nonet_request *self, const nonet_sudoku *sudoku) {
    self->general = self->general ? self->general : nonet_general_create();
    nonet_status status =
        self->general ? nonet_general_load(self->general, sudoku, self->stop) : NONET_NO_MEMORY;
    if (status == NONET_LIMIT) {
        return nonet_refuse(self, "the rules are past the limit of what the search can hold");
    }
    return status;
}

nonet_status nonet_request_start(nonet_request *self, const char *name) {
    if (!self) {
        return NONET_INVALID;
    }
    release_state(self);
    nonet_clear_queue(&self->queue);
    self->answered = 0;
    self->listener = NULL;
    self->shared_set = NULL;
    self->variants = 0;
    self->is_checked = false;
    const verb *found = name ? nonet_find_verb(name) : NULL;
    if (!found) {
        return self->fault =
                   nonet_refuse(self, "there is no verb %q", whole_text(name ? name : ""));
    }
    buffer_clear(&self->state_storage);
    self->state = buffer_extend(&self->state_storage, found->state_size + 1);
    if (!self->state) {
        return self->fault = NONET_NO_MEMORY;
    }
    memset(self->state, 0, found->state_size);
    for (int i = 0; i < MOST_OPTIONS; i++) {
        self->settings[i].is_given = false;
    }
    for (int i = 0; found->options && found->options[i].name; i++) {
        self->settings[i].number = found->options[i].fallback;
    }
    self->verb = found;
    return self->fault = NONET_OK;
}

const char *nonet_request_error(nonet_request *self) {
    if (!self) {
        return "there is no request";
    }
    if (!self->fault && !self->is_checked && self->verb->check) {
        self->fault = self->verb->check(self);
    }
    self->is_checked = true;
    if (self->fault == NONET_NO_MEMORY || (self->fault && buffer_failed(&self->error))) {
        return "out of memory";
    }
    return self->fault ? self->error.bytes : NULL;
}

void nonet_request_listen(nonet_request *self, nonet_listener *listener, void *context) {
    if (self) {
        self->listener = listener;
        self->listener_context = context;
    }
}

void nonet_request_share(nonet_request *self, nonet_set *set) {
    if (self) {
        self->shared_set = set;
    }
}
