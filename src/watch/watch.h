/* What a timeline and the answers need of a search, beyond nonet.h. */
#ifndef NONET_WATCH_WATCH_H
#define NONET_WATCH_WATCH_H

#include "watch/any.h"

/* "backtrack" or "propagate"; "place", "dead-end" and so on. NULL when out of range. */
const char *nonet_method_name(nonet_method method);
const char *nonet_event_name(nonet_event_kind kind);

/* The line of nonet_method_line that makes an event; the first for NONET_EVENT_NONE. */
int nonet_line_of_event(nonet_method method, int size, const wide_event *event);

/* Appends the event in words. `sudoku` and `board` are needed only if it has a breach. */
void nonet_say_event(nonet_buffer *out, int size, const wide_event *event,
                     const nonet_sudoku *sudoku, const uint8_t *board);

/* Each begins on a puzzle that is not classic, which with its map must outlast the search. Givens
 * that break a rule give NONET_UNSOLVABLE. Of nonet.h's calls, only running and seeking apply. */
nonet_status nonet_watch_start_any(nonet_watch *watch, const nonet_sudoku *sudoku,
                                   const unit_map *map, nonet_method method);
nonet_status nonet_timeline_start_any(nonet_timeline *timeline, const nonet_sudoku *sudoku,
                                      const unit_map *map, nonet_method method);

/* Makes `copy` carry on exactly as `watch` would. If `watch` is on a puzzle that is not classic,
 * `copy` must have been given room for it, which is false when memory runs out. */
bool nonet_watch_make_room(nonet_watch *copy, const nonet_sudoku *sudoku);
void nonet_watch_copy(nonet_watch *copy, const nonet_watch *watch);

/* These serve a search of any puzzle. */
wide_event nonet_watch_next(nonet_watch *watch); /* as nonet_watch_step */
int nonet_watch_filled(nonet_watch *watch);
void nonet_watch_show(nonet_watch *watch, wide_scene *scene);
void nonet_timeline_show(nonet_timeline *timeline, wide_scene *scene);

/* So many events take a few milliseconds at most. */
uint64_t nonet_events_per_poll(const nonet_watch *watch);

void nonet_widen_scene(const nonet_scene *scene, wide_scene *wide);

static inline int widen_cell(int cell) {
    return cell == NONET_NO_CELL ? NO_CELL : cell;
}

static inline wide_event widen_event(nonet_event event) {
    return (wide_event){event.kind, widen_cell(event.cell), event.digit,
                        .cause = widen_cell(event.cause)};
}

static inline bool is_last_event(nonet_event_kind kind) {
    return kind == NONET_EVENT_SOLVED || kind == NONET_EVENT_UNSOLVABLE;
}

static inline uint64_t events_in(const uint64_t counts[NONET_EVENT_KINDS]) {
    uint64_t events = 0;
    for (int kind = 0; kind < NONET_EVENT_KINDS; kind++) {
        events += counts[kind];
    }
    return events;
}

#endif
