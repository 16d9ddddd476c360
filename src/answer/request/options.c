/* A request's options from text, and the words for what is wrong with them. */
#include "answer/request/request.h"
#include "rules/rule.h"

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
        nonet_batch_free(self->batch);
        nonet_generator_free(self->generator);
        self->batch = NULL;
        self->generator = NULL;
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
