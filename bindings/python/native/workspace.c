#include "workspace.h"

#include <stdlib.h>
#include <string.h>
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
    nonet_request_free(space->request);
    nonet_sudoku_free(space->sudoku);
    nonet_batch_free(space->batch);
    free(space);
}

EXPORT(workspace *, create, (void)) {
    workspace *space = calloc(1, sizeof *space);
    if (!space) {
        return NULL;
    }
    space->stop = (nonet_stop){must_stop, space};
    space->request = nonet_request_create();
    space->sudoku = nonet_sudoku_create();
    if (!space->request || !space->sudoku) {
        nonet_py_free(space);
        return NULL;
    }
    return space;
}

EXPORT(const char *, version, (void)) {
    return nonet_version();
}

static void append(workspace *space, const char *text, size_t size) {
    nonet_buffer *answer = &space->answer;
    if (answer->capacity - answer->size <= size) {
        size_t capacity = 2 * (answer->size + size) + 1;
        char *bytes = realloc(answer->bytes, capacity);
        if (!bytes) {
            space->lacks_memory = true;
            return;
        }
        answer->bytes = bytes;
        answer->capacity = capacity;
    }
    memcpy(answer->bytes + answer->size, text, size);
    answer->size += size;
}

static const char *after(const char *string) {
    return string + strlen(string) + 1;
}

void restart_clock(workspace *space) {
    space->deadline = 0;
    space->stopped = false;
}

void begin_call(workspace *space, const char *question) {
    space->answer.size = space->answer.dropped = 0;
    space->lacks_memory = false;
    space->error = NULL;
    restart_clock(space);
    if (question) {
        nonet_request_start(space->request, question);
        for (const char *name = after(question); *name; name = after(after(name))) {
            nonet_request_set(space->request, name, after(name));
        }
    }
}

const char *end_call(workspace *space) {
    append(space, "", 1);
    return space->lacks_memory || space->answer.dropped ? NULL : space->answer.bytes;
}

void queue_text(workspace *space, const char *text, size_t size, const char *reply) {
    char fault[NONET_FAULT_SIZE];
    nonet_status status = nonet_sudoku_read(space->sudoku, text, size, fault);
    const nonet_record record = {.fault = status == NONET_OK ? NULL : fault,
                                 .sudoku = status == NONET_OK ? space->sudoku : NULL,
                                 .solution = reply};
    space->lacks_memory |=
        status == NONET_NO_MEMORY || nonet_queue(space->request, &record) == NONET_NO_MEMORY;
}

bool add_line(const nonet_result *result, void *context) {
    workspace *space = context;
    if (space->shown == SHOW_JSON) {
        nonet_result_json(result, result->fields, result->field_count, &space->answer);
    } else if (space->shown == SHOW_PUZZLE) {
        nonet_form form =
            nonet_sudoku_view(result->sudoku).marks ? NONET_FORM_MARKS_LINE : NONET_FORM_LINE;
        nonet_sudoku_write(result->sudoku, NULL, form, &space->answer);
    } else if (space->shown == SHOW_SOLUTION && result->solution) {
        nonet_sudoku_write(result->sudoku, result->solution, NONET_FORM_LINE, &space->answer);
    }
    append(space, "\n", space->shown != SHOW_NOTHING);
    space->lacks_memory |= result->status == NONET_NO_MEMORY || space->answer.dropped;
    return !space->lacks_memory;
}
