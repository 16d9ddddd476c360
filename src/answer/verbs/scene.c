/* "scene": a search after so many events, at its end if that is sooner, or where it was stopped.
 * While the puzzle and the method stay the same, it winds on or back from the last scene. */
#include "answer/verbs/verbs.h"

#include "check/position/position.h"
#include "grid/position.h"

enum { METHOD, EVENTS };

static const option options[] = {
    [METHOD] = {"method", OPTION_CHOICE, .choice = method_choice},
    [EVENTS] = {"events", .kind = OPTION_NUMBER},
    {0},
};

typedef struct scene_state {
    nonet_timeline *timeline;
    bool is_started; /* on these three */
    nonet_method method;
    nonet_grid givens;
    nonet_candidates limits;
} scene_state;

static void release(void *state) {
    nonet_timeline_free(((scene_state *)state)->timeline);
}

static nonet_status seek(nonet_request *self, const nonet_sudoku *sudoku) {
    scene_state *state = self->state;
    scene_state wanted = {.timeline = state->timeline ? state->timeline : nonet_timeline_create(),
                          .method = number_of(self, METHOD),
                          .givens = *classic_grid(sudoku->givens)};
    if (!wanted.timeline) {
        return NONET_NO_MEMORY;
    }
    nonet_position position = nonet_starting_position(sudoku);
    nonet_position_puzzle(&position, &wanted.limits);
    if (!state->is_started || state->method != wanted.method ||
        memcmp(&state->givens, &wanted.givens, sizeof wanted.givens) != 0 ||
        memcmp(&state->limits, &wanted.limits, sizeof wanted.limits) != 0) {
        *state = wanted;
        state->is_started = nonet_timeline_start(state->timeline, &state->givens, &state->limits,
                                                 state->method) == NONET_OK;
    }
    if (!state->is_started) {
        return nonet_refuse(self, "no search can start, since the givens clash");
    }
    return nonet_timeline_seek(state->timeline, number_of(self, EVENTS), self->stop);
}

static void write_scene(json_writer *json, const nonet_request *self) {
    nonet_timeline *timeline = ((const scene_state *)self->state)->timeline;
    const nonet_scene *scene = nonet_timeline_scene(timeline);
    nonet_put_scene(json, scene, scene->chart);
}

const verb nonet_scene_verb = {.name = "scene",
                               .options = options,
                               .state_size = sizeof(scene_state),
                               .release = release,
                               .run = seek,
                               .write = write_scene};
