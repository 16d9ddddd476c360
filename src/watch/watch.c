/* The public handle: one of the two machines, with its counters. */
#include "watch/watch.h"
#include "rules/classic.h"
#include "watch/machines.h"

#include <stdlib.h>
#include <string.h>

enum { SENTENCE_SIZE = 128 };

struct nonet_watch {
    bool is_classic;
    nonet_buffer room; /* for an any_search, in place of the classic machines */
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
    if (watch) {
        nonet_buffer_free(&watch->room);
    }
    free(watch);
}

static any_search *any_of(const nonet_watch *watch) {
    return buffer_items(&watch->room);
}

static void begin(nonet_watch *watch, nonet_method method, bool classic) {
    watch->is_classic = classic;
    watch->method = method;
    watch->latest = bare_event(NONET_EVENT_NONE);
    memset(watch->counts, 0, sizeof watch->counts);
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
    begin(watch, method, true);
    watch->givens = *puzzle;
    if (method == NONET_METHOD_BACKTRACK) {
        nonet_backtrack_start(&watch->backtrack, puzzle, limits);
    } else {
        nonet_propagate_start(&watch->propagate, puzzle, limits);
    }
    return NONET_OK;
}

bool nonet_watch_make_room(nonet_watch *copy, const nonet_sudoku *sudoku) {
    return buffer_refill(&copy->room, any_search_room(sudoku)) != NULL;
}

nonet_status nonet_watch_start_any(nonet_watch *watch, const nonet_sudoku *sudoku,
                                   const unit_map *map, nonet_method method) {
    if (nonet_find_breach(sudoku, sudoku->givens, NO_CELL, NULL)) {
        return NONET_UNSOLVABLE;
    }
    if (!nonet_watch_make_room(watch, sudoku)) {
        return NONET_NO_MEMORY;
    }
    begin(watch, method, false);
    nonet_any_start(any_of(watch), sudoku, map, method);
    return NONET_OK;
}

void nonet_watch_copy(nonet_watch *copy, const nonet_watch *watch) {
    nonet_buffer room = copy->room;
    *copy = *watch;
    copy->room = room;
    if (!watch->is_classic) {
        assert(room.size == watch->room.size);
        memcpy(any_of(copy), any_of(watch), any_search_size(any_of(watch)));
    }
}

static bool has_finished(const nonet_watch *watch) {
    return is_last_event(watch->latest.kind);
}

nonet_event nonet_watch_step(nonet_watch *watch) {
    if (!watch || has_finished(watch)) {
        return bare_event(NONET_EVENT_NONE);
    }
    if (!watch->is_classic) {
        nonet_any_step(any_of(watch));
        watch->latest.kind = any_of(watch)->latest.kind;
    } else if (watch->method == NONET_METHOD_BACKTRACK) {
        watch->latest = nonet_backtrack_step(&watch->backtrack);
    } else {
        watch->latest = nonet_propagate_step(&watch->propagate);
    }
    watch->counts[watch->latest.kind]++;
    return watch->latest;
}

uint64_t nonet_watch_run(nonet_watch *watch, uint64_t events) {
    if (!watch || has_finished(watch)) {
        return 0;
    }
    uint64_t done = 0;
    if (watch->is_classic && watch->method == NONET_METHOD_BACKTRACK) {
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
    nonet_buffer sentence = string_buffer(watch->sentence, SENTENCE_SIZE);
    wide_event event = widen_event(watch->latest);
    nonet_say_event(&sentence, 9, &event, NULL, NULL);
    *scene = (nonet_scene){.method = watch->method,
                           .finished = has_finished(watch),
                           .event = watch->latest,
                           .sentence = watch->sentence,
                           .counts = watch->counts,
                           .givens = watch->givens,
                           .line = nonet_line_of_event(watch->method, 9, &event)};
    if (watch->method == NONET_METHOD_BACKTRACK) {
        nonet_backtrack_show(&watch->backtrack, scene);
    } else {
        nonet_propagate_show(&watch->propagate, scene);
    }
    scene->events = events_in(watch->counts);
    scene->filled = count_filled(&scene->board);
    assert(!nonet_has_clash(&scene->board));
    assert(scene->event.kind != NONET_EVENT_SOLVED || scene->filled == CELLS);
    return scene;
}

wide_event nonet_watch_next(nonet_watch *watch) {
    nonet_event event = nonet_watch_step(watch);
    return watch->is_classic || event.kind == NONET_EVENT_NONE ? widen_event(event)
                                                               : any_of(watch)->latest;
}

uint64_t nonet_events_per_poll(const nonet_watch *watch) {
    return watch->is_classic ? 8192 : 64;
}

int nonet_watch_filled(nonet_watch *watch) {
    if (watch->is_classic) {
        return nonet_watch_scene(watch)->filled;
    }
    int filled = 0;
    for (int cell = 0; cell < MAX_CELLS; cell++) {
        filled += any_of(watch)->board[cell] != 0;
    }
    return filled;
}

void nonet_widen_scene(const nonet_scene *scene, wide_scene *wide) {
    *wide = (wide_scene){9, scene->method, widen_event(scene->event),
                         .last_placed = widen_cell(scene->last_placed), .depth = scene->depth};
    memcpy(wide->counts, scene->counts, sizeof wide->counts);
    memcpy(wide->board, scene->board.cells, CELLS);
    widen_sets(wide->candidates, &scene->candidates);
    widen_sets(wide->struck, &scene->struck);
    for (int i = 0; i < scene->depth; i++) {
        wide->guesses[i] = scene->guesses[i].cell;
    }
}

void nonet_watch_show(nonet_watch *watch, wide_scene *scene) {
    if (watch->is_classic) {
        nonet_widen_scene(nonet_watch_scene(watch), scene);
    } else {
        nonet_any_show(any_of(watch), scene);
        memcpy(scene->counts, watch->counts, sizeof scene->counts);
    }
}
