#include "bridge.h"

#include <stdlib.h>

_Static_assert(sizeof(nonet_position) == 6 * NONET_CELLS, "bridge.ts writes four packed arrays");

WASM(import_module("host"), import_name("time_is_up")) bool time_is_up(void *context);

nonet_position input;
const nonet_subject subject = {.puzzle = &input.givens};
nonet_buffer answer;
const nonet_stop timeout = {.requested = time_is_up};

nonet_candidates input_puzzle(void) {
    nonet_candidates puzzle = {0};
    nonet_position_puzzle(&input, &puzzle);
    return puzzle;
}

void *required(void *allocation) {
    if (!allocation) {
        abort();
    }
    return allocation;
}

EXPORT(nonet_position *, input_address, (void)) {
    return &input;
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

EXPORT(const char *, status_name, (nonet_status status)) {
    return nonet_answer_status(status);
}
