/* What nonet/_native.py calls, through ctypes, which lets go of the interpreter lock meanwhile. A
 * call answers with the library's JSON, which lasts until the workspace's next call, or with NULL
 * when memory ran out. */
#ifndef NONET_PYTHON_WORKSPACE_H
#define NONET_PYTHON_WORKSPACE_H

#include <nonet.h>

/* Declares and begins to define a function. */
#define EXPORT(type, name, parameters)                                                             \
    type nonet_py_##name parameters;                                                               \
    type nonet_py_##name parameters

/* One for each thread. */
typedef struct workspace {
    /* Python sees these three. */
    double seconds;               /* for each call; infinite for no limit */
    const _Atomic int *cancelled; /* or NULL */
    bool stopped;                 /* the last call was cut short by either */

    double deadline; /* 0 until the first poll, so that a quick call never reads the clock */
    nonet_stop stop;
    nonet_buffer answer;
    nonet_puzzle puzzle;
    nonet_subject subject;
    nonet_logic *logic;
    nonet_batch *batch; /* these two are made on first need */
    nonet_generator *generator;
} workspace;

/* Empties the answer and restarts the clock. */
void begin_call(workspace *space);
const char *end_call(workspace *space);

/* Answers with an error, which Python raises. */
const char *refuse(workspace *space, const char *error);

/* Begins a call about the puzzle in `text`. If that cannot be read, the answer says why. */
bool begin_with_puzzle(workspace *space, const char *text, size_t size);

/* Between the items of an answer that is a list; Python adds the brackets. */
void separate_item(workspace *space);

/* The puzzle's pencil marks, or NULL. */
static inline const nonet_candidates *marks_of(const workspace *space) {
    return space->puzzle.has_candidates ? &space->puzzle.candidates : NULL;
}

/* These append the answer about `space->puzzle`. */
void add_rating(workspace *space);
void add_canon(workspace *space);
void add_description(workspace *space);

#endif
