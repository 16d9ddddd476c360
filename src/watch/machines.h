/* The two step machines behind nonet_watch. Neither holds a pointer, so assignment copies one. */
#ifndef NONET_WATCH_MACHINES_H
#define NONET_WATCH_MACHINES_H

#include "grid/grid.h"

static inline nonet_event event_at(nonet_event_kind kind, int cell, int digit) {
    return (nonet_event){.kind = kind, .cell = cell, .digit = digit, .cause = NONET_NO_CELL};
}

static inline nonet_event bare_event(nonet_event_kind kind) {
    return event_at(kind, NONET_NO_CELL, 0);
}

static inline unsigned allowed_in(const nonet_candidates *limits, int cell) {
    return limits ? limits->cells[cell] & ALL_DIGITS : ALL_DIGITS;
}

/* An empty cell with its three units, looked up once to keep division out of the search. */
typedef struct empty_cell {
    uint8_t cell, row, column, box;
    uint16_t allowed; /* by the puzzle's own pencil marks */
} empty_cell;

typedef struct backtracker {
    nonet_grid board;
    uint16_t held[UNITS];          /* the digits in each unit */
    empty_cell empty_cells[CELLS]; /* in the order of the search */
    int empty_count;
    int depth; /* the empty cells before this one are filled */
    int tried; /* the highest digit tried in empty_cells[depth] */
} backtracker;

void nonet_backtrack_start(backtracker *search, const nonet_grid *puzzle,
                           const nonet_candidates *limits);
nonet_event nonet_backtrack_step(backtracker *search);

/* Passes over fewer than `events` without making them, adds them to `counts`, and returns how many.
 * It stops short of the last event of the search. */
uint64_t nonet_backtrack_skip(backtracker *search, uint64_t events,
                              uint64_t counts[NONET_EVENT_KINDS]);

/* Fills in the board, the candidates, the dead ends, the last digit placed and the guesses. */
void nonet_backtrack_show(const backtracker *search, nonet_scene *scene);

typedef struct marked_board {
    nonet_grid digits;
    nonet_candidates candidates;
    uint8_t last_placed;
} marked_board;

typedef struct propagator {
    marked_board board;
    nonet_candidates before; /* the candidates that the latest event worked on */
    bool at_dead_end;
    int depth;
    nonet_guess guesses[CELLS];
    marked_board copies[CELLS]; /* the board before each open guess */
} propagator;

void nonet_propagate_start(propagator *search, const nonet_grid *puzzle,
                           const nonet_candidates *limits);
nonet_event nonet_propagate_step(propagator *search);
void nonet_propagate_show(const propagator *search, nonet_scene *scene);

#endif
