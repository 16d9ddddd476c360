/* "watch": the events of a search, each to the listener, and then their totals. */
#include "answer/verbs/solving.h"

#include "check/position/position.h"
#include "grid/position.h"
#include "solve/solve.h"

enum { METHOD };

typedef struct watch_state {
    nonet_watch *machine;
    unit_map map;
    wide_scene scene; /* its event is the one being reported; the rest is as the search ended */
    nonet_event classic_event;
} watch_state;

static void release(void *state) {
    nonet_watch_free(((watch_state *)state)->machine);
    release_unit_map(&((watch_state *)state)->map);
}

static bool report_event(nonet_request *self, wide_event event) {
    watch_state *state = self->state;
    state->scene.event = event;
    if (is_classic(self->subject)) {
        _Static_assert((uint8_t)NO_CELL == NONET_NO_CELL, "narrowing keeps the meaning");
        state->classic_event = (nonet_event){event.kind, event.cell, event.digit, event.cause};
        self->result.event = &state->classic_event;
    }
    return event.kind != NONET_EVENT_NONE && nonet_report_result(self, NONET_OK);
}

static void run_search(nonet_request *self, nonet_watch *machine) {
    uint64_t most = nonet_events_per_poll(machine);
    for (uint64_t events = 1; events && !stop_requested(self->stop);) {
        events = self->listener ? 0 : nonet_watch_run(machine, most);
        for (; self->listener && events < most; events++) {
            if (!report_event(self, nonet_watch_next(machine))) {
                return;
            }
        }
    }
}

/* Returns what starting the machine did, and stores the verdict on the puzzle. */
static nonet_status start(nonet_request *self, const nonet_sudoku *sudoku, nonet_status *verdict) {
    watch_state *state = self->state;
    nonet_method method = number_of(self, METHOD);
    if (!is_classic(sudoku)) {
        *verdict = nonet_solve_alone(self, sudoku);
        return nonet_map_units(&state->map, sudoku)
                   ? nonet_watch_start_any(state->machine, sudoku, &state->map, method)
                   : NONET_NO_MEMORY;
    }
    nonet_position position = nonet_starting_position(sudoku);
    nonet_candidates limits;
    nonet_position_puzzle(&position, &limits);
    *verdict = nonet_solve_candidates_until(&limits, self->stop, NULL);
    return nonet_watch_start_within(state->machine, classic_grid(sudoku->givens), &limits, method);
}

/* The status is the verdict on the puzzle, and the solution is the board as the search left it. */
static nonet_status watch(nonet_request *self, const nonet_sudoku *sudoku) {
    watch_state *state = self->state;
    state->machine = state->machine ? state->machine : nonet_watch_create();
    nonet_status verdict = NONET_OK;
    nonet_status started = state->machine ? start(self, sudoku, &verdict) : NONET_NO_MEMORY;
    if (started == NONET_NO_MEMORY) {
        return started;
    }
    self->has_subject = false;
    self->result.solution = sudoku->givens;
    if (started == NONET_OK) {
        run_search(self, state->machine);
        nonet_watch_show(state->machine, &state->scene);
        self->result.solution = state->scene.board;
    } else {
        /* Clashing givens end the search before its first step. */
        memset(state->scene.counts, 0, sizeof state->scene.counts);
        report_event(self, (wide_event){NONET_EVENT_UNSOLVABLE, NO_CELL, .cause = NO_CELL});
    }
    if (verdict == NONET_MULTIPLE) {
        nonet_warn(self, "the puzzle has several solutions; the search ends at its first");
    }
    self->result.count = events_in(state->scene.counts);
    self->result.event = NULL;
    self->has_subject = true;
    return verdict;
}

static void write_search(json_writer *json, const nonet_request *self) {
    const wide_scene *scene = &((const watch_state *)self->state)->scene;
    if (!self->has_subject) {
        nonet_put_event(json, self->subject, &scene->event);
        return;
    }
    nonet_method method = number_of(self, METHOD);
    nonet_put_string(json, "method", nonet_method_name(method));
    nonet_put_string(json, "status",
                     is_last_event(scene->event.kind) ? nonet_event_name(scene->event.kind)
                                                      : "stopped");
    bool backtracks = method == NONET_METHOD_BACKTRACK;
    nonet_event_kind first = backtracks ? NONET_EVENT_PLACE : NONET_EVENT_FORCE;
    nonet_event_kind last = backtracks ? NONET_EVENT_REMOVE : NONET_EVENT_RESTORE;
    for (nonet_event_kind kind = first; kind <= last; kind++) {
        nonet_put_number(json, nonet_event_name(kind), scene->counts[kind]);
    }
}

const verb nonet_watch_verb = {
    .name = "watch",
    .options = (const option[]){{"method", OPTION_CHOICE, .choice = method_choice}, {0}},
    .state_size = sizeof(watch_state),
    .release = release,
    .run = watch,
    .write = write_search};
