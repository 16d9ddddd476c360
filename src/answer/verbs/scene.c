/* "scene": a search after so many events, at its end if that is sooner, or where it was stopped.
 * While the puzzle and the method stay the same, it winds on or back from the last scene. */
#include "answer/verbs/solving.h"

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
    bool is_started; /* the timeline runs `method` on the request's `made` */
    nonet_method method;
    unit_map map;
} scene_state;

static void release(void *state) {
    nonet_timeline_free(((scene_state *)state)->timeline);
    release_unit_map(&((scene_state *)state)->map);
}

static nonet_status start(scene_state *state, const nonet_sudoku *sudoku) {
    if (!is_classic(sudoku)) {
        return nonet_map_units(&state->map, sudoku)
                   ? nonet_timeline_start_any(state->timeline, sudoku, &state->map, state->method)
                   : NONET_NO_MEMORY;
    }
    nonet_position position = nonet_starting_position(sudoku);
    nonet_candidates limits;
    nonet_position_puzzle(&position, &limits);
    return nonet_timeline_start(state->timeline, &position.givens, &limits, state->method);
}

static nonet_status seek(nonet_request *self, const nonet_sudoku *sudoku) {
    scene_state *state = self->state;
    nonet_status status = NONET_OK;
    if (!state->is_started || state->method != number_of(self, METHOD) ||
        !nonet_is_same_puzzle(&self->made, sudoku)) {
        state->method = number_of(self, METHOD);
        state->timeline = state->timeline ? state->timeline : nonet_timeline_create();
        status = state->timeline ? nonet_sudoku_copy(&self->made, sudoku) : NONET_NO_MEMORY;
        status = status == NONET_OK ? start(state, &self->made) : status;
        state->is_started = status == NONET_OK;
    }
    if (status == NONET_UNSOLVABLE) {
        return nonet_refuse(self, "no search can start, since the givens %s",
                            rule_count(sudoku) ? "break a rule" : "clash");
    }
    return status == NONET_OK
               ? nonet_timeline_seek(state->timeline, number_of(self, EVENTS), self->stop)
               : status;
}

static void write_scene(json_writer *json, const nonet_request *self) {
    wide_scene scene;
    nonet_timeline_show(((const scene_state *)self->state)->timeline, &scene);
    nonet_put_scene(json, &self->made, &scene);
}

const verb nonet_scene_verb = {.name = "scene",
                               .options = options,
                               .state_size = sizeof(scene_state),
                               .release = release,
                               .run = seek,
                               .write = write_scene};
