/* Ratings, hints, explanations and steps. */
#include "workspace.h"

void add_rating(workspace *space) {
    nonet_position position = space->puzzle.position;
    /* A player's progress is not rated. */
    if (space->puzzle.has_position) {
        nonet_position_from_marks(&space->puzzle.givens, marks_of(space), &position);
    }
    const nonet_rate_options options = {
        .size = sizeof options, .stop = &space->stop, .position = &position};
    const nonet_rating *rating = NULL;
    nonet_status status = nonet_rate(space->logic, NULL, &options, &rating);
    nonet_json_rate(&space->answer, &space->subject, status, rating);
}

EXPORT(const char *, rate, (workspace * space, const char *text, size_t size)) {
    if (begin_with_puzzle(space, text, size)) {
        add_rating(space);
    }
    return end_call(space);
}

/* Begins a call about the puzzle's position, or about `progress` in it unless that is NULL. */
static bool begin_with_position(workspace *space, const char *text, size_t size,
                                const char *progress, size_t progress_size) {
    if (!progress) {
        return begin_with_puzzle(space, text, size);
    }
    if (!begin_with_puzzle(space, progress, progress_size)) {
        return false;
    }
    const nonet_puzzle player = space->puzzle;
    return begin_with_puzzle(space, text, size) &&
           nonet_follow_progress(&space->puzzle, &player) == NONET_OK;
}

EXPORT(const char *, hint,
       (workspace * space, const char *text, size_t size, const char *progress,
        size_t progress_size)) {
    if (begin_with_position(space, text, size, progress, progress_size)) {
        const nonet_logic_options options = {
            .size = sizeof options, .stop = &space->stop, .teach = true};
        const nonet_hint *hint = NULL;
        nonet_status status =
            nonet_find_hint_at(space->logic, &space->puzzle.position, &options, &hint);
        nonet_json_hint(&space->answer, &space->subject, status, hint);
    }
    return end_call(space);
}

EXPORT(const char *, explain, (workspace * space, const char *text, size_t size, bool teach)) {
    if (begin_with_puzzle(space, text, size)) {
        const nonet_logic_options options = {
            .size = sizeof options, .stop = &space->stop, .teach = teach};
        const nonet_explanation *steps = NULL;
        nonet_status status =
            nonet_explain(space->logic, &space->puzzle.position, &options, &steps);
        nonet_json_explain(&space->answer, &space->subject, status, steps);
    }
    return end_call(space);
}

EXPORT(const char *, steps,
       (workspace * space, const char *text, size_t size, const char *progress,
        size_t progress_size, const char *const *ids, size_t id_count)) {
    if (begin_with_position(space, text, size, progress, progress_size)) {
        const nonet_steps_options options = {.size = sizeof options,
                                             .stop = &space->stop,
                                             .techniques = ids,
                                             .technique_count = id_count};
        const nonet_explanation *steps = NULL;
        nonet_status status = nonet_steps(space->logic, &space->puzzle.position, &options, &steps);
        if (status == NONET_INVALID) {
            return refuse(space, "no technique has that id; nonet.techniques() lists them");
        }
        nonet_json_steps(&space->answer, &space->subject, status, steps);
    }
    return end_call(space);
}

EXPORT(const char *, techniques, (workspace * space)) {
    begin_call(space);
    nonet_technique technique;
    for (size_t i = 0; nonet_technique_at(i, &technique) == NONET_OK; i++) {
        separate_item(space);
        nonet_json_technique(&space->answer, &technique);
    }
    return end_call(space);
}
