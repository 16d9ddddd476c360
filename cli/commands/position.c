#include "commands/position.h"

#include "input/input.h"
#include "system/report.h"

#include <inttypes.h>

typed_position read_position_option(const char *name) {
    if (!name) {
        return (typed_position){0};
    }
    char *names[] = {(char *)name};
    input *in = input_open(names, 1);
    const nonet_record *record = NULL;
    if (input_next(in, INPUT_WAIT, &record) != INPUT_RECORD) {
        fail("--position: %s: %s", input_name(in), input_failure(in));
    }
    if (record->fault) {
        fail("--position: %s:%" PRIu64 ": %s", input_name(in), record->line, record->fault);
    }
    typed_position typed = {.is_given = true};
    nonet_record_puzzle(record, &typed.progress);
    if (input_next(in, INPUT_WAIT, &record) == INPUT_RECORD) {
        fail("--position: %s holds more than one grid", input_name(in));
    }
    input_close(in);
    return typed;
}

nonet_position starting_position(const typed_position *typed, const nonet_record *record) {
    nonet_puzzle puzzle;
    nonet_record_puzzle(record, &puzzle);
    if (typed->is_given) {
        nonet_follow_progress(&puzzle, &typed->progress);
    }
    return puzzle.position;
}

nonet_grid shown_grid(const nonet_position *position) {
    nonet_grid shown;
    nonet_position_grid(&(nonet_position){.givens = position->entries, .entries = position->givens},
                        &shown);
    return shown;
}
