/* "watch": the events of a search, each to the listener, and then their totals. */
#include "answer/verbs/verbs.h"

#include "check/position/position.h"
#include "grid/position.h"
#include "solve/solve.h"

enum { METHOD, EVENTS_PER_POLL = 8192 };

typedef struct watch_state {
    nonet_watch *machine;
    nonet_event event; /* the one being reported */
    const char *outcome;
    uint64_t counts[NONET_EVENT_KINDS];
} watch_state;

static void release(void *state) {
    nonet_watch_free(((watch_state *)state)->machine);
}

static void run_search(nonet_request *self, watch_state *state) {
    for (uint64_t events = 1; events && !stop_requested(self->stop);) {
        events = self->listener ? 0 : nonet_watch_run(state->machine, EVENTS_PER_POLL);
        for (; self->listener && events < EVENTS_PER_POLL; events++) {
            state->event = nonet_watch_step(state->machine);
            if (state->event.kind == NONET_EVENT_NONE || !nonet_report_result(self, NONET_OK)) {
                return;
            }
        }
    }
}

/* The status is the verdict on the puzzle, and the solution is the board as the search left it. */
static nonet_status watch(nonet_request *self, const nonet_sudoku *sudoku) {
    watch_state *state = self->state;
    *state = (watch_state){.machine = state->machine ? state->machine : nonet_watch_create(),
                           .outcome = nonet_event_name(NONET_EVENT_UNSOLVABLE)};
    if (!state->machine) {
        return NONET_NO_MEMORY;
    }
    const nonet_grid *givens = classic_grid(sudoku->givens);
    nonet_position position = nonet_starting_position(sudoku);
    nonet_candidates limits;
    nonet_position_puzzle(&position, &limits);
    nonet_status verdict = nonet_solve_candidates_until(&limits, self->stop, NULL);
    self->has_subject = false;
    self->result.event = &state->event;
    self->result.solution = sudoku->givens;
    if (nonet_watch_start_within(state->machine, givens, &limits, number_of(self, METHOD)) !=
        NONET_OK) {
        /* Clashing givens end the search before its first step. */
        state->event = (nonet_event){NONET_EVENT_UNSOLVABLE, .cell = NONET_NO_CELL};
        nonet_report_result(self, NONET_OK);
    } else {
        run_search(self, state);
        const nonet_scene *scene = nonet_watch_scene(state->machine);
        memcpy(state->counts, scene->counts, sizeof state->counts);
        state->outcome = scene->finished ? nonet_event_name(scene->event.kind) : "stopped";
        self->result.solution = scene->board.cells;
        self->result.count = scene->events;
    }
    if (verdict == NONET_MULTIPLE) {
        nonet_warn(self, "the puzzle has several solutions; the search ends at its first");
    }
    self->result.event = NULL;
    self->has_subject = true;
    return verdict;
}

static void write_search(json_writer *json, const nonet_request *self) {
    const watch_state *state = self->state;
    if (self->result.event) {
        nonet_put_event(json, state->event);
        return;
    }
    nonet_method method = number_of(self, METHOD);
    nonet_put_string(json, "method", nonet_method_name(method));
    nonet_put_string(json, "status", state->outcome);
    bool backtracks = method == NONET_METHOD_BACKTRACK;
    nonet_event_kind first = backtracks ? NONET_EVENT_PLACE : NONET_EVENT_FORCE;
    nonet_event_kind last = backtracks ? NONET_EVENT_REMOVE : NONET_EVENT_RESTORE;
    for (nonet_event_kind kind = first; kind <= last; kind++) {
        nonet_put_number(json, nonet_event_name(kind), state->counts[kind]);
    }
}

const verb nonet_watch_verb = {
    .name = "watch",
    .options = (const option[]){{"method", OPTION_CHOICE, .choice = method_choice}, {0}},
    .state_size = sizeof(watch_state),
    .release = release,
    .run = watch,
    .write = write_search};
