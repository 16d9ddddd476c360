/* A search that can be wound in both directions, in fixed memory.
 *
 * A copy of the machine, a milestone, is kept at every multiple of `stride` events. When they run
 * out, every other one is dropped and the stride doubles. They are the points of the chart, and the
 * places from which a step back runs forward again. */
#include <nonet.h>
#include <stdlib.h>

enum {
    MILESTONES = NONET_CHART_POINTS - 1,
    NEARBY_EVENTS = 4096, /* so many steps back in a row cost one replay from a milestone */
    EVENTS_PER_POLL = 8192,
};

typedef struct moment {
    nonet_watch *machine;
    uint64_t events;
    uint8_t filled; /* kept for milestones only */
} moment;

struct nonet_timeline {
    moment now, nearby;
    moment milestones[MILESTONES];
    size_t milestone_count;
    uint64_t stride;
};

static void copy_moment(moment *copy, const moment *original) {
    nonet_watch_copy(copy->machine, original->machine);
    copy->events = original->events;
}

static void add_milestone(nonet_timeline *timeline) {
    moment *milestones = timeline->milestones;
    if (timeline->milestone_count == MILESTONES) {
        for (size_t i = 1; i < MILESTONES / 2; i++) {
            moment spare = milestones[i];
            milestones[i] = milestones[2 * i];
            milestones[2 * i] = spare;
        }
        timeline->milestone_count = MILESTONES / 2;
        timeline->stride *= 2;
    }
    moment *added = &milestones[timeline->milestone_count++];
    copy_moment(added, &timeline->now);
    added->filled = nonet_watch_scene(added->machine)->filled;
}

nonet_timeline *nonet_timeline_create(void) {
    nonet_timeline *timeline = calloc(1, sizeof *timeline);
    if (!timeline) {
        return NULL;
    }
    timeline->now.machine = nonet_watch_create();
    timeline->nearby.machine = nonet_watch_create();
    bool complete = timeline->now.machine && timeline->nearby.machine;
    for (size_t i = 0; i < MILESTONES && complete; i++) {
        timeline->milestones[i].machine = nonet_watch_create();
        complete = timeline->milestones[i].machine != NULL;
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
    for (size_t i = 0; i < MILESTONES; i++) {
        nonet_watch_free(timeline->milestones[i].machine);
    }
    free(timeline);
}

nonet_status nonet_timeline_start(nonet_timeline *timeline, const nonet_grid *puzzle,
                                  const nonet_candidates *limits, nonet_method method) {
    if (!timeline) {
        return NONET_INVALID;
    }
    nonet_status status = nonet_watch_start_within(timeline->now.machine, puzzle, limits, method);
    if (status == NONET_OK) {
        timeline->now.events = 0;
        timeline->milestone_count = 0;
        timeline->stride = 1;
        copy_moment(&timeline->nearby, &timeline->now);
        add_milestone(timeline);
    }
    return status;
}

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static nonet_status run_until(nonet_timeline *timeline, uint64_t goal, const nonet_stop *stop) {
    moment *now = &timeline->now;
    while (now->events < goal) {
        uint64_t next_milestone = timeline->milestone_count * timeline->stride;
        uint64_t until = least(least(goal, next_milestone), now->events + EVENTS_PER_POLL);
        now->events += nonet_watch_run(now->machine, until - now->events);
        if (now->events < until) {
            break;
        }
        if (now->events == next_milestone) {
            add_milestone(timeline);
        }
        if (now->events < goal && stop && stop->requested && stop->requested(stop->context)) {
            return NONET_STOPPED;
        }
    }
    return NONET_OK;
}

/* Moves to the latest moment at hand that is not past `goal`. */
static void jump_towards(nonet_timeline *timeline, uint64_t goal) {
    size_t index = least(goal / timeline->stride, timeline->milestone_count - 1);
    const moment *best = &timeline->milestones[index];
    if (timeline->nearby.events <= goal && timeline->nearby.events > best->events) {
        best = &timeline->nearby;
    }
    if (timeline->now.events > goal || timeline->now.events < best->events) {
        copy_moment(&timeline->now, best);
    }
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
        copy_moment(&timeline->nearby, &timeline->now);
    }
    return run_until(timeline, events, stop);
}

const nonet_scene *nonet_timeline_scene(nonet_timeline *timeline) {
    return timeline ? nonet_watch_scene(timeline->now.machine) : NULL;
}

nonet_status nonet_timeline_chart(nonet_timeline *timeline, nonet_chart *chart) {
    if (!timeline || !chart) {
        return NONET_INVALID;
    }
    *chart = (nonet_chart){.interval = timeline->stride};
    for (size_t i = 0; i < timeline->milestone_count; i++) {
        if (timeline->milestones[i].events < timeline->now.events) {
            chart->filled[chart->count++] = timeline->milestones[i].filled;
        }
    }
    chart->filled[chart->count++] = nonet_timeline_scene(timeline)->filled;
    return NONET_OK;
}
