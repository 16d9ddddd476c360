/* A puzzle in the making, with a small solver of its own. That knows only what the easy level does,
 * so a sketch that it finishes without a guess is easy; and unlike the general search it never
 * changes, so its guesses and its limits may steer a seed. */
#ifndef NONET_GENERATE_KINDS_SKETCH_H
#define NONET_GENERATE_KINDS_SKETCH_H

#include "generate/kinds/kinds.h"
#include "generate/random.h"
#include "rules/units.h"

enum {
    LONGEST_CLUE = 7,
    MOST_SKETCH_UNITS = 128,    /* 25 each of rows, columns, boxes and groups, with room to spare */
    MOST_CLUES = 6 * MAX_CELLS, /* a cage and a line in each cell, and two on each edge */
    CLUES_AT_CELL = 10,
};

/* A cage, a mark, or one pair of the non-consecutive rule. */
typedef struct sketch_clue {
    uint8_t type; /* a rule_type */
    uint8_t count;
    bool is_gone, is_waiting;
    uint16_t sum;
    uint16_t cells[LONGEST_CLUE];
} sketch_clue;

typedef struct sketch_cell {
    uint64_t units[2];
    uint32_t first_peer; /* in `peers` */
    uint8_t peer_count, clue_count;
    uint16_t clues[CLUES_AT_CELL]; /* its cage is the last, if it has one */
} sketch_cell;

typedef struct sketch {
    int size, cell_count, unit_count, clue_count;
    digit_set all;
    uint16_t units[MOST_SKETCH_UNITS][MAX_SIZE];
    sketch_cell cells[MAX_CELLS];
    nonet_buffer peers; /* uint16_t */
    sketch_clue clues[MOST_CLUES];
    uint8_t solution[MAX_CELLS], givens[MAX_CELLS];

    /* The solver: a row of candidates for each depth, and what it has yet to follow up. */
    nonet_buffer boards;
    digit_set *board;
    int open;
    uint16_t singles[MAX_CELLS], waiting[MOST_CLUES];
    int single_count, waiting_count;
    uint64_t changed_units[2];
} sketch;

/* ---- sketch.c ------------------------------------------------------------------------------- */

/* Takes its units and peers from the map, and has no clues. False when memory runs out. */
bool nonet_shape_sketch(sketch *self, const unit_map *map);
void nonet_clear_clues(sketch *self);
void nonet_add_clue(sketch *self, rule_type type, const uint16_t *cells, int count);

/* ---- deduce.c ------------------------------------------------------------------------------- */

/* Starts the first board from the givens and deduces what it can. Returns whether that fills the
 * grid, or already the `count` cells that are listed. */
bool nonet_deduce(sketch *self, const uint16_t *cells, int count);

/* After that has fallen short on a killer, goes on with the simplest innies, which are of the
 * medium level. Returns whether they fill the grid. */
bool nonet_deduce_by_innies(sketch *self);

/* Leaves a cell of the board only these digits, and deduces on. False at a contradiction. */
bool nonet_suppose_digits(sketch *self, int cell, digit_set digits);

/* ---- search.c; NONET_LIMIT means that the guesses ran out ----------------------------------- */

/* Finds a random `solution` with no givens, or gives NONET_UNSOLVABLE. */
nonet_status nonet_fill_sketch(sketch *self, random_stream *stream, int guesses);

/* Changes the `solution` to another at random. */
nonet_status nonet_stir_solution(sketch *self, random_stream *stream, const nonet_stop *stop);

/* After nonet_deduce has fallen short: NONET_UNIQUE or NONET_MULTIPLE. */
nonet_status nonet_judge_sketch(sketch *self, int guesses);

/* ---- regions.c ----------------------------------------------------------------------------- */

/* Moves the borders of connected regions at random. With a `solution`, each region keeps every
 * digit of it. Returns whether no region is then a rectangle. */
bool nonet_bend_regions(int size, uint8_t *region_of, const uint8_t *solution,
                        random_stream *stream);

/* ---- marks.c ------------------------------------------------------------------------------- */

/* Adds the marks and lines of the request's kinds that the solution keeps, and then for a killer a
 * cage round each cell. Returns whether each kind got some. */
bool nonet_scatter_marks(sketch *self, const kind_request *asked, const uint8_t *region_of,
                         random_stream *stream);

/* The kind that a type of mark belongs to, or KINDS for a clue that is no mark. */
puzzle_kind nonet_kind_of_mark(rule_type type);

static inline uint16_t *cage_index(sketch *self, int cell) {
    return &self->cells[cell].clues[self->cells[cell].clue_count - 1];
}

/* Edge 2c is to the right of cell c, and edge 2c + 1 below it. The cell beyond, or -1. */
static inline int across_edge(int size, int edge) {
    int cell = edge / 2;
    if (edge % 2) {
        return cell + size < size * size ? cell + size : -1;
    }
    return (cell + 1) % size ? cell + 1 : -1;
}

#endif
