/* Backtrack and propagate on a puzzle of any size and rules. They take cells and digits in the same
 * order as the classic machines, and ask the rules' plain check what fits. */
#ifndef NONET_WATCH_ANY_H
#define NONET_WATCH_ANY_H

#include "rules/breach.h"
#include "rules/units.h"

/* A nonet_event, with NO_CELL for no cell. */
typedef struct wide_event {
    nonet_event_kind kind;
    int cell, digit, cause;
    bool has_breach; /* a rule rejects the digit, in a puzzle that is not classic */
    breach breach;
} wide_event;

/* A nonet_chart that can count past 255. It has no points outside a timeline. */
typedef struct wide_chart {
    uint64_t interval;
    size_t count;
    uint16_t filled[NONET_CHART_POINTS];
} wide_chart;

/* A nonet_scene of any size, without its words. */
typedef struct wide_scene {
    int size;
    nonet_method method;
    wide_event event;
    uint64_t counts[NONET_EVENT_KINDS];
    uint8_t board[MAX_CELLS];
    digit_set candidates[MAX_CELLS], struck[MAX_CELLS];
    int last_placed, depth;
    uint16_t guesses[MAX_CELLS]; /* cells; their digits are on the board */
    wide_chart chart;
} wide_scene;

/* One thing that a search may have to undo. */
typedef struct search_change {
    uint16_t cell;
    uint8_t digit;
    uint8_t kind; /* NONET_EVENT_PLACE, _FORCE or _GUESS; or _REJECT for a candidate that went */
} search_change;

/* The puzzle and its map must outlast the search. */
typedef struct any_search {
    const nonet_sudoku *sudoku;
    const unit_map *map;
    nonet_method method;
    wide_event latest;
    uint8_t board[MAX_CELLS];
    digit_set candidates[MAX_CELLS];  /* of propagate */
    int next, tried;                  /* of backtrack: its place down the columns, and last digit */
    int change_count, changes_before; /* the latter before the latest event's own */
    search_change changes[];
} any_search;

/* The room that a search needs, and how much of it is in use. */
static inline size_t any_search_room(const nonet_sudoku *sudoku) {
    return sizeof(any_search) + sizeof(search_change) * sudoku->cell_count * (sudoku->size + 1);
}

static inline size_t any_search_size(const any_search *search) {
    return sizeof *search + sizeof(search_change) * search->change_count;
}

/* The givens must break no rule. */
void nonet_any_start(any_search *search, const nonet_sudoku *sudoku, const unit_map *map,
                     nonet_method method);

/* Makes the next event its `latest`. */
void nonet_any_step(any_search *search);

/* Fills in all but the counts. */
void nonet_any_show(const any_search *search, wide_scene *scene);

#endif
