#include "workspace.h"

#include <stdlib.h>
#include <time.h>

static bool must_stop(void *context) {
    workspace *space = context;
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    double now = (double)clock.tv_sec + (double)clock.tv_nsec * 1e-9;
    if (space->deadline == 0) {
        space->deadline = now + space->seconds;
    }
    space->stopped |= now >= space->deadline || (space->cancelled && *space->cancelled);
    return space->stopped;
}

EXPORT(void, free, (workspace * space)) {
    nonet_buffer_free(&space->answer);
    nonet_logic_free(space->logic);
    nonet_batch_free(space->batch);
    nonet_generator_free(space->generator);
    free(space);
}

EXPORT(workspace *, create, (void)) {
    workspace *space = calloc(1, sizeof *space);
    if (!space) {
        return NULL;
    }
    space->stop = (nonet_stop){must_stop, space};
    space->subject.puzzle = &space->puzzle.givens;
    space->logic = nonet_logic_create();
    if (!space->logic) {
        free(space);
        return NULL;
    }
    return space;
}

EXPORT(const char *, version, (void)) {
    return nonet_version();
}

void begin_call(workspace *space) {
    space->answer.size = space->answer.dropped = 0;
    space->deadline = 0;
    space->stopped = false;
}

const char *end_call(workspace *space) {
    char *end = nonet_buffer_extend(&space->answer, 1);
    if (!end) {
        return NULL;
    }
    *end = '\0';
    return space->answer.bytes;
}

const char *refuse(workspace *space, const char *error) {
    begin_call(space);
    nonet_json_invalid(&space->answer, &(nonet_subject){0}, error);
    return end_call(space);
}

bool begin_with_puzzle(workspace *space, const char *text, size_t size) {
    begin_call(space);
    nonet_status status = nonet_read(text, size, &space->puzzle);
    if (status != NONET_OK) {
        nonet_json_invalid(&space->answer, &(nonet_subject){0},
                           status == NONET_INVALID ? space->puzzle.fault : "out of memory");
    }
    return status == NONET_OK;
}

void separate_item(workspace *space) {
    char *comma = space->answer.size ? nonet_buffer_extend(&space->answer, 1) : NULL;
    if (comma) {
        *comma = ',';
    }
}
