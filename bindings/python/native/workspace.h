/* What nonet/_native.py calls, through ctypes, which lets go of the interpreter lock meanwhile. A
 * call answers with text, which lasts until the workspace's next call, or with NULL when memory ran
 * out.
 *
 * A `question` is terminated strings end to end: a verb, the name and the value of each option, and
 * an empty one. */
#ifndef NONET_PYTHON_WORKSPACE_H
#define NONET_PYTHON_WORKSPACE_H

#include <nonet.h>

/* Declares and begins to define a function. */
#define EXPORT(type, name, parameters)                                                             \
    type nonet_py_##name parameters;                                                               \
    type nonet_py_##name parameters

/* What the line for each of many results holds. */
typedef enum { SHOW_JSON, SHOW_PUZZLE, SHOW_SOLUTION, SHOW_NOTHING } show;

/* One for each thread. */
typedef struct workspace {
    /* Python sees these four. */
    double seconds;               /* for each call; infinite for no limit */
    const _Atomic int *cancelled; /* or NULL */
    bool stopped;                 /* the last call was cut short by either */
    const char *error;            /* of the puzzle at which the last call ended; or NULL */

    double deadline; /* 0 until the first poll, so that a quick call never reads the clock */
    nonet_stop stop;
    nonet_buffer answer;
    bool lacks_memory;
    char fault[2 * NONET_FAULT_SIZE];
    show shown;
    nonet_request *request;
    nonet_sudoku *sudoku;
    nonet_batch *batch; /* made on first need */
} workspace;

/* Empties the answer, restarts the clock, and starts the request if there is a question. */
void begin_call(workspace *space, const char *question);
const char *end_call(workspace *space);

void restart_clock(workspace *space);

/* Reads a puzzle onto the request's queue, where one that cannot be read keeps its place. `reply`
 * may be NULL. */
void queue_text(workspace *space, const char *text, size_t size, const char *reply);

/* Appends a line for the result. It is a nonet_listener, with the workspace as its context. */
bool add_line(const nonet_result *result, void *context);

#endif
