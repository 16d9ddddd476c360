#include "bridge.h"

#include <stdlib.h>

WASM(import_module("host"), import_name("time_is_up")) bool time_is_up(void *context);

char *text;
nonet_buffer answer;
const nonet_stop timeout = {.requested = time_is_up};

void *required(void *allocation) {
    if (!allocation) {
        abort();
    }
    return allocation;
}

WASM(export_name("text_room")) char *text_room(size_t size) {
    static size_t capacity;
    if (size >= capacity) {
        free(text);
        capacity = size + 1;
        text = required(malloc(capacity));
    }
    return text;
}

EXPORT(const char *, answer_address, (void)) {
    return answer.bytes;
}

EXPORT(size_t, answer_size, (void)) {
    return answer.size;
}

EXPORT(void, answer_clear, (void)) {
    answer.size = answer.dropped = 0;
}
