/* A search that can be wound in both directions, in fixed memory.
 *
 * A copy of the machine, a checkpoint, is kept at every multiple of `stride` events. When they run
 * out, every other one is dropped and the stride doubles. They are the points of the chart, and the
 * places from which a step back runs forward again. */
#include "grid/grid.h"
#include "watch/watch.h"

#include <stdlib.h>

enum {
    CHECKPOINTS = NONET_CHART_POINTS - 1,
    NEARBY_EVENTS = 4096, /* so many steps back in a row cost one replay from a checkpoint */
};

typedef struct snapshot {
    nonet_watch *machine;
    uint64_t events;
    int filled; /* kept for checkpoints only */
} snapshot;

struct nonet_timeline {
    snapshot now, nearby;
    snapshot checkpoints[CHECKPOINTS];
    size_t checkpoint_count;
    uint64_t stride;
    nonet_scene scene;
    nonet_chart chart; /* the scene's */
};

static void copy_snapshot(snapshot *copy, const snapshot *original) {
    nonet_watch_copy(copy->machine, original->machine);
    copy->events = original->events;
}

static void add_checkpoint(nonet_timeline *timeline) {
    snapshot *checkpoints = timeline->checkpoints;
    if (timeline->checkpoint_count == CHECKPOINTS) {
        for (size_t i = 1; i < CHECKPOINTS / 2; i++) {
            snapshot spare = checkpoints[i];
            checkpoints[i] = checkpoints[2 * i];
            checkpoints[2 * i] = spare;
        }
        timeline->checkpoint_count = CHECKPOINTS / 2;
        timeline->stride *= 2;
    }
    assert(timeline->now.events == timeline->checkpoint_count * timeline->stride);
    snapshot *added = &checkpoints[timeline->checkpoint_count++];
    copy_snapshot(added, &timeline->now);
    added->filled = nonet_watch_filled(added->machine);
}

nonet_timeline *nonet_timeline_create(void) {
    nonet_timeline *timeline = calloc(1, sizeof *timeline);
    if (!timeline) {
        return NULL;
    }
    timeline->now.machine = nonet_watch_create();
    timeline->nearby.machine = nonet_watch_create();
    bool complete = timeline->now.machine && timeline->nearby.machine;
    for (size_t i = 0; i < CHECKPOINTS && complete; i++) {
        timeline->checkpoints[i].machine = nonet_watch_create();
        complete = timeline->checkpoints[i].machine != NULL;
    }
    if (!complete) {
        nonet_timeline_free(timeline);
        return NULL;
    }
    nonet_timeline_start(timeline, &(nonet_grid){0}, NULL, NONET_METHOD_BACKTRACK);
    return timeline;
}

void nonet_timeline_free(nonet_timeline *timeline) {
    if (!timeline) {
        return;
    }
    nonet_watch_free(timeline->now.machine);
    nonet_watch_free(timeline->nearby.machine);
    for (size_t i = 0; i < CHECKPOINTS; i++) {
        nonet_watch_free(timeline->checkpoints[i].machine);
    }
    free(timeline);
}

/* Takes what starting its machine returned. */
static nonet_status begin(nonet_timeline *timeline, nonet_status status) {
    if (status == NONET_OK) {
        timeline->now.events = 0;
        timeline->checkpoint_count = 0;
        timeline->stride = 1;
        copy_snapshot(&timeline->nearby, &timeline->now);
        add_checkpoint(timeline);
    }
    return status;
}

nonet_status nonet_timeline_start(nonet_timeline *timeline, const nonet_grid *puzzle,
                                  const nonet_candidates *limits, nonet_method method) {
    return timeline ? begin(timeline,
                            nonet_watch_start_within(timeline->now.machine, puzzle, limits, method))
                    : NONET_INVALID;
}

nonet_status nonet_timeline_start_any(nonet_timeline *timeline, const nonet_sudoku *sudoku,
                                      const unit_map *map, nonet_method method) {
    bool has_room = nonet_watch_make_room(timeline->nearby.machine, sudoku);
    for (size_t i = 0; i < CHECKPOINTS && has_room; i++) {
        has_room = nonet_watch_make_room(timeline->checkpoints[i].machine, sudoku);
    }
    return has_room
               ? begin(timeline, nonet_watch_start_any(timeline->now.machine, sudoku, map, method))
               : NONET_NO_MEMORY;
}

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static nonet_status run_until(nonet_timeline *timeline, uint64_t goal, const nonet_stop *stop) {
    snapshot *now = &timeline->now;
    while (now->events < goal) {
        uint64_t next_checkpoint = timeline->checkpoint_count * timeline->stride;
        uint64_t until =
            least(least(goal, next_checkpoint), now->events + nonet_events_per_poll(now->machine));
        now->events += nonet_watch_run(now->machine, until - now->events);
        if (now->events < until) {
            break;
        }
        if (now->events == next_checkpoint) {
            add_checkpoint(timeline);
        }
        if (now->events < goal && stop_requested(stop)) {
            return NONET_STOPPED;
        }
    }
    return NONET_OK;
}

/* Moves to the latest snapshot at hand that is not past `goal`. */
static void jump_towards(nonet_timeline *timeline, uint64_t goal) {
    size_t index = least(goal / timeline->stride, timeline->checkpoint_count - 1);
    const snapshot *best = &timeline->checkpoints[index];
    if (timeline->nearby.events <= goal && timeline->nearby.events > best->events) {
        best = &timeline->nearby;
    }
    if (timeline->now.events > goal || timeline->now.events < best->events) {
        copy_snapshot(&timeline->now, best);
    }
    assert(timeline->now.events <= goal);
}

nonet_status nonet_timeline_seek(nonet_timeline *timeline, uint64_t events,
                                 const nonet_stop *stop) {
    if (!timeline) {
        return NONET_INVALID;
    }
    bool going_back = events < timeline->now.events;
    jump_towards(timeline, events);
    if (going_back && events - timeline->now.events > NEARBY_EVENTS) {
        if (run_until(timeline, events - NEARBY_EVENTS, stop) == NONET_STOPPED) {
            return NONET_STOPPED;
        }
        copy_snapshot(&timeline->nearby, &timeline->now);
    }
    return run_until(timeline, events, stop);
}

static void draw_chart(nonet_timeline *timeline, wide_chart *chart) {
    chart->interval = timeline->stride;
    chart->count = 0;
    for (size_t i = 0; i < timeline->checkpoint_count; i++) {
        if (timeline->checkpoints[i].events < timeline->now.events) {
            chart->filled[chart->count++] = timeline->checkpoints[i].filled;
        }
    }
    chart->filled[chart->count++] = nonet_watch_filled(timeline->now.machine);
}

void nonet_timeline_show(nonet_timeline *timeline, wide_scene *scene) {
    nonet_watch_show(timeline->now.machine, scene);
    draw_chart(timeline, &scene->chart);
}

const nonet_scene *nonet_timeline_scene(nonet_timeline *timeline) {
    if (!timeline) {
        return NULL;
    }
    wide_chart chart;
    draw_chart(timeline, &chart);
    timeline->chart = (nonet_chart){.interval = chart.interval, .count = chart.count};
    for (size_t i = 0; i < chart.count; i++) {
        timeline->chart.filled[i] = (uint8_t)chart.filled[i];
    }
    timeline->scene = *nonet_watch_scene(timeline->now.machine);
    timeline->scene.chart = &timeline->chart;
    return &timeline->scene;
}
