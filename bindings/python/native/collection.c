/* Canonical forms, shuffles, minimal puzzles and descriptions. */
#include "workspace.h"

/* The marks of a puzzle that needs them to have one solution, or NULL. */
static const nonet_candidates *needed_marks(const workspace *space) {
    return nonet_position_has_exclusions(&space->puzzle.position) ? marks_of(space) : NULL;
}

void add_canon(workspace *space) {
    nonet_grid form;
    nonet_canon(&space->puzzle.givens, &form);
    nonet_json_canon(&space->answer, &space->subject, &form);
}

void add_description(workspace *space) {
    const nonet_describe_options options = {
        .size = sizeof options, .marks = marks_of(space), .stop = &space->stop};
    nonet_description description;
    nonet_status status =
        nonet_describe_puzzle(space->logic, &space->puzzle.givens, &options, &description);
    nonet_json_describe(&space->answer, &space->subject, status, &description);
}

EXPORT(const char *, canon, (workspace * space, const char *text, size_t size)) {
    if (begin_with_puzzle(space, text, size)) {
        add_canon(space);
    }
    return end_call(space);
}

EXPORT(const char *, describe, (workspace * space, const char *text, size_t size)) {
    if (begin_with_puzzle(space, text, size)) {
        add_description(space);
    }
    return end_call(space);
}

EXPORT(const char *, shuffle,
       (workspace * space, const char *text, size_t size, uint64_t seed, uint64_t copy)) {
    if (begin_with_puzzle(space, text, size)) {
        const nonet_shuffle_options options = {.size = sizeof options, .seed = seed, .copy = copy};
        nonet_grid givens;
        nonet_candidates marks;
        nonet_shuffle(&space->puzzle.givens, &options, &givens);
        bool has_marks =
            nonet_shuffle_candidates(needed_marks(space), &options, &marks) == NONET_OK;
        nonet_json_shuffle(&space->answer, &space->subject, &givens, has_marks ? &marks : NULL);
    }
    return end_call(space);
}

EXPORT(const char *, minimize, (workspace * space, const char *text, size_t size, uint64_t seed)) {
    if (begin_with_puzzle(space, text, size)) {
        const nonet_minimize_options options = {
            .size = sizeof options, .seed = seed, .stop = &space->stop};
        nonet_grid minimal;
        nonet_status status = nonet_minimize(&space->puzzle.givens, &options, &minimal);
        nonet_json_minimize(&space->answer, &space->subject, status, &minimal);
    }
    return end_call(space);
}
