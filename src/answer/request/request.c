/* Making a request: its verb, its options, and the words for what is wrong with them. */
#include "answer/request/request.h"

#include "rules/rule.h"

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

static void release_kernel_spaces(nonet_request *self) {
    nonet_batch_free(self->batch);
    nonet_generator_free(self->generator);
    self->batch = NULL;
    self->generator = NULL;
}

void nonet_request_free(nonet_request *self) {
    if (!self) {
        return;
    }
    release_state(self);
    release_kernel_spaces(self);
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

nonet_status nonet_refuse(nonet_request *self, const char *format, ...) {
    buffer_clear(&self->error);
    va_list values;
    va_start(values, format);
    nonet_format_list(&self->error, format, values);
    va_end(values);
    add_char(&self->error, '\0');
    return buffer_failed(&self->error) ? NONET_NO_MEMORY : NONET_INVALID;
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

/* ---- Options ------------------------------------------------------------------------------- */

span nonet_take_name(const char **list) {
    const char *at = *list + strspn(*list, " ");
    span name = {at, at + strcspn(at, ", ")};
    at = name.end + strspn(name.end, " ");
    *list = *at == ',' ? at + 1 : *at ? at : NULL;
    return name;
}

bool nonet_is_name(span text, const char *name) {
    for (; text.at < text.end && *name; text.at++, name++) {
        if ((*text.at >= 'A' && *text.at <= 'Z' ? *text.at - 'A' + 'a' : *text.at) != *name) {
            return false;
        }
    }
    return text.at == text.end && !*name;
}

int nonet_choose(nonet_request *self, const option *among, span name) {
    int count = 0;
    for (; among->choice(count); count++) {
        if (nonet_is_name(name, among->choice(count))) {
            return count;
        }
    }
    char storage[1024];
    nonet_buffer choices = string_buffer(storage, sizeof storage);
    for (int i = 0; i < count; i++) {
        nonet_format(&choices, "%s%s", separator(i, count, " or "), among->choice(i));
    }
    nonet_refuse(self, "%s takes %s, not %q", among->name, storage, name);
    return -1;
}

static const char *flag_name(int index) {
    return index == 0 ? "false" : index == 1 ? "true" : NULL;
}

static nonet_status read_number(nonet_request *self, const option *wanted, const char *text,
                                uint64_t *number) {
    bool fits = *text != '\0';
    *number = 0;
    for (const char *at = text; fits && *at; at++) {
        fits = *at >= '0' && *at <= '9' && !__builtin_mul_overflow(*number, 10, number) &&
               !__builtin_add_overflow(*number, (uint64_t)(*at - '0'), number);
    }
    uint64_t most = wanted->most ? wanted->most : UINT64_MAX;
    if (fits && *number >= wanted->least && *number <= most) {
        return NONET_OK;
    }
    return nonet_refuse(self, "%s takes a whole number from %L to %L, not %q", wanted->name,
                        wanted->least, most, whole_text(text));
}

static nonet_status read_value(nonet_request *self, const option *wanted, const char *text,
                               setting *into) {
    if (wanted->kind == OPTION_NUMBER) {
        return read_number(self, wanted, text, &into->number);
    }
    if (wanted->kind == OPTION_TEXT) {
        buffer_clear(&into->text);
        buffer_add(&into->text, text, strlen(text) + 1);
        return buffer_failed(&into->text) ? NONET_NO_MEMORY : NONET_OK;
    }
    if (wanted->kind == OPTION_PUZZLE) {
        char fault[NONET_FAULT_SIZE];
        nonet_status status = nonet_sudoku_read(&self->other, text, strlen(text), fault);
        return status == NONET_INVALID ? nonet_refuse(self, "%s: %s", wanted->name, fault) : status;
    }
    option among = *wanted;
    among.choice = wanted->kind == OPTION_FLAG ? flag_name : wanted->choice;
    int index = nonet_choose(self, &among, whole_text(text));
    into->number = index;
    return index < 0 ? NONET_INVALID : NONET_OK;
}

static const char *kernel_choice(int index) {
    static const char *const names[] = {"best", "portable", "avx2", "avx512", NULL};
    return names[index];
}

/* The kernel changes no answer, so it outlasts the verb, as its workspaces do. */
static nonet_status set_kernel(nonet_request *self, const char *name) {
    int kernel = nonet_choose(self, &(option){"kernel", .choice = kernel_choice}, whole_text(name));
    if (kernel < 0) {
        return NONET_INVALID;
    }
    if (!nonet_kernel_name(kernel)) {
        return nonet_refuse(self, "this CPU cannot run the kernel %s", name);
    }
    if ((nonet_kernel)kernel != self->kernel) {
        release_kernel_spaces(self);
    }
    self->kernel = kernel;
    return NONET_OK;
}

static nonet_status set_variants(nonet_request *self, const char *list) {
    const option names = {"variant", .choice = nonet_variant_name};
    self->variants = 0;
    while (list) {
        int index = nonet_choose(self, &names, nonet_take_name(&list));
        if (index < 0) {
            return NONET_INVALID;
        }
        self->variants |= 1u << index;
    }
    return NONET_OK;
}

static nonet_status set_option(nonet_request *self, const char *name, const char *value) {
    const option *options = self->verb->options;
    for (int i = 0; options && options[i].name; i++) {
        if (strcmp(options[i].name, name) == 0) {
            setting *into = &self->settings[i];
            into->is_given = value != NULL;
            into->number = options[i].fallback;
            return value ? read_value(self, &options[i], value, into) : NONET_OK;
        }
    }
    if (strcmp(name, "variant") == 0 && self->verb->input != INPUT_NONE) {
        return set_variants(self, value);
    }
    if (strcmp(name, "kernel") == 0) {
        return set_kernel(self, value ? value : "best");
    }
    return nonet_refuse(self, "%s has no option %q", self->verb->name, whole_text(name));
}

nonet_status nonet_request_set(nonet_request *self, const char *name, const char *value) {
    if (!self || self->fault) {
        return self ? self->fault : NONET_INVALID;
    }
    self->is_checked = false;
    self->queue.prepared = 0;
    return self->fault = set_option(self, name ? name : "", value);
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
