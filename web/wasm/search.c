/* A search that can be watched in both directions, in fixed memory.
 *
 * Copies of the machine are kept at every multiple of `stride` events. When they run out, every
 * other one is dropped and the stride doubles. They are the points of the chart, and the places
 * from which a step back runs forward again. */
#include "bridge.h"

enum {
    MILESTONES = 128,
    NEARBY_EVENTS = 4096, /* so many steps back in a row cost one replay from a milestone */
};

static nonet_watch *machine;
static nonet_watch *nearby;
static uint64_t now, nearby_at, stride;

static struct milestone {
    nonet_watch *copy;
    uint8_t filled;
} milestones[MILESTONES];
static size_t milestone_count;

static void add_milestone(void) {
    if (milestone_count == MILESTONES) {
        for (size_t i = 1; i < MILESTONES / 2; i++) {
            const struct milestone spare = milestones[i];
            milestones[i] = milestones[2 * i];
            milestones[2 * i] = spare;
        }
        milestone_count = MILESTONES / 2;
        stride *= 2;
    }
    struct milestone *next = &milestones[milestone_count++];
    if (!next->copy) {
        next->copy = required(nonet_watch_create());
    }
    nonet_watch_copy(next->copy, machine);
    next->filled = nonet_watch_scene(machine)->filled;
}

/* False when the givens clash. */
EXPORT(bool, search_start, (nonet_method method)) {
    if (!machine) {
        machine = required(nonet_watch_create());
        nearby = required(nonet_watch_create());
    }
    if (nonet_watch_start(machine, &input.givens, method) != NONET_OK) {
        return false;
    }
    nonet_watch_copy(nearby, machine);
    now = nearby_at = milestone_count = 0;
    stride = 1;
    add_milestone();
    return true;
}

/* False when the search ended before so many events. */
EXPORT(bool, search_advance, (uint32_t events)) {
    const uint64_t goal = now + events;
    while (now < goal) {
        const uint64_t milestone_at = milestone_count * stride;
        const uint64_t stop_at = goal < milestone_at ? goal : milestone_at;
        now += nonet_watch_run(machine, stop_at - now);
        if (now < stop_at) {
            return false;
        }
        if (now == milestone_at) {
            add_milestone();
        }
    }
    return true;
}

EXPORT(void, search_back, (void)) {
    if (now == 0) {
        return;
    }
    now--;
    if (now < nearby_at || now - nearby_at > NEARBY_EVENTS) {
        const uint64_t past_milestone = now % stride;
        const uint64_t replay = past_milestone > NEARBY_EVENTS ? past_milestone - NEARBY_EVENTS : 0;
        nonet_watch_copy(nearby, milestones[now / stride].copy);
        nearby_at = now - past_milestone + nonet_watch_run(nearby, replay);
    }
    nonet_watch_copy(machine, nearby);
    nonet_watch_run(machine, now - nearby_at);
}

EXPORT(const char *, search_scene, (void)) {
    const nonet_scene *scene = nonet_watch_scene(machine);
    json_begin();
    json_number("events", scene->events);
    json_bool("finished", scene->finished);
    json_string("sentence", scene->sentence);
    json_string("kind", nonet_event_name(scene->event.kind));
    json_cell("cell", scene->event.cell);
    json_number("digit", scene->event.digit);
    json_cell("cause", scene->event.cause);
    json_cell("lastPlaced", scene->last_placed);
    json_grid("board", &scene->board);
    json_candidates("candidates", &scene->candidates);

    json_open("counts", '{');
    for (int kind = 0; kind < NONET_EVENT_KINDS; kind++) {
        json_number(nonet_event_name(kind), scene->counts[kind]);
    }
    json_close('}');

    json_open("guesses", '[');
    for (int i = 0; i < scene->depth; i++) {
        json_cell(NULL, scene->guesses[i].cell);
    }
    json_close(']');

    json_open("filled", '[');
    for (size_t i = 0; i * stride < now; i++) {
        json_number(NULL, milestones[i].filled);
    }
    json_number(NULL, scene->filled);
    json_close(']');
    return json_end();
}
