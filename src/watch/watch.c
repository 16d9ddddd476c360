/* The public handle: one of the two machines, with its counters. */
#include "watch/watch.h"
#include "watch/machines.h"

#include <stdlib.h>
#include <string.h>

struct nonet_watch {
    nonet_method method;
    nonet_grid givens;
    nonet_event latest;
    uint64_t counts[NONET_EVENT_KINDS];
    union {
        backtracker backtrack;
        propagator propagate;
    };
    /* Filled in only when asked for, so that running pays nothing for them. */
    nonet_scene scene;
    char sentence[SENTENCE_SIZE];
};

nonet_watch *nonet_watch_create(void) {
    nonet_watch *watch = calloc(1, sizeof *watch);
    nonet_watch_start_within(watch, &(nonet_grid){0}, NULL, NONET_METHOD_BACKTRACK);
    return watch;
}

void nonet_watch_free(nonet_watch *watch) {
    free(watch);
}

nonet_status nonet_watch_start_within(nonet_watch *watch, const nonet_grid *puzzle,
                                      const nonet_candidates *limits, nonet_method method) {
    size_t clashes = 0;
    if (!watch || !nonet_method_name(method) ||
        nonet_find_clashes(puzzle, NULL, 0, &clashes) != NONET_OK) {
        return NONET_INVALID;
    }
    if (clashes > 0) {
        return NONET_UNSOLVABLE;
    }
    watch->method = method;
    watch->givens = *puzzle;
    watch->latest = bare_event(NONET_EVENT_NONE);
    memset(watch->counts, 0, sizeof watch->counts);
    if (method == NONET_METHOD_BACKTRACK) {
        nonet_backtrack_start(&watch->backtrack, puzzle, limits);
    } else {
        nonet_propagate_start(&watch->propagate, puzzle, limits);
    }
    return NONET_OK;
}

void nonet_watch_copy(nonet_watch *copy, const nonet_watch *watch) {
    *copy = *watch;
}

static bool has_finished(const nonet_watch *watch) {
    return watch->latest.kind == NONET_EVENT_SOLVED || watch->latest.kind == NONET_EVENT_UNSOLVABLE;
}

nonet_event nonet_watch_step(nonet_watch *watch) {
    if (!watch || has_finished(watch)) {
        return bare_event(NONET_EVENT_NONE);
    }
    watch->latest = watch->method == NONET_METHOD_BACKTRACK
                        ? nonet_backtrack_step(&watch->backtrack)
                        : nonet_propagate_step(&watch->propagate);
    watch->counts[watch->latest.kind]++;
    return watch->latest;
}

uint64_t nonet_watch_run(nonet_watch *watch, uint64_t events) {
    if (!watch || has_finished(watch)) {
        return 0;
    }
    uint64_t done = 0;
    if (watch->method == NONET_METHOD_BACKTRACK) {
        done = nonet_backtrack_skip(&watch->backtrack, events, watch->counts);
    }
    /* Skipping leaves at least one event to be made here, so `latest` is always right. */
    for (; done < events && !has_finished(watch); done++) {
        nonet_watch_step(watch);
    }
    return done;
}

const nonet_scene *nonet_watch_scene(nonet_watch *watch) {
    if (!watch) {
        return NULL;
    }
    nonet_scene *scene = &watch->scene;
    nonet_describe_event(watch->latest, watch->sentence);
    *scene = (nonet_scene){.method = watch->method,
                           .finished = has_finished(watch),
                           .event = watch->latest,
                           .sentence = watch->sentence,
                           .counts = watch->counts,
                           .givens = watch->givens,
                           .line = nonet_line_of_event(watch->method, watch->latest.kind)};
    if (watch->method == NONET_METHOD_BACKTRACK) {
        nonet_backtrack_show(&watch->backtrack, scene);
    } else {
        nonet_propagate_show(&watch->propagate, scene);
    }
    for (int kind = 0; kind < NONET_EVENT_KINDS; kind++) {
        scene->events += watch->counts[kind];
    }
    scene->filled = count_filled(&scene->board);
    assert(!nonet_has_clash(&scene->board));
    assert(scene->event.kind != NONET_EVENT_SOLVED || scene->filled == CELLS);
    return scene;
}
