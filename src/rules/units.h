/* The units and peers of any puzzle. */
#ifndef NONET_RULES_UNITS_H
#define NONET_RULES_UNITS_H

#include "rules/rule.h"

typedef enum unit_kind {
    UNIT_ROW,
    UNIT_COLUMN,
    UNIT_BOX,
    UNIT_REGION,
    UNIT_DIAGONAL,
    UNIT_WINDOW,
    UNIT_EXTRA_REGION,
    UNIT_GROUP, /* the cells at one place in their boxes, under disjoint groups */
} unit_kind;

/* `size` cells that hold every digit once. */
typedef struct unit_facts {
    unit_kind kind;
    int rule;                 /* the index of the rule that makes it, or -1 */
    uint16_t cells[MAX_SIZE]; /* in reading order */
    char name[24];            /* "row 4", "region 2", "the rising diagonal", "window 1" */
} unit_facts;

/* Some 50 KB. Zero is ready for nonet_map_units, which may be called again. */
typedef struct unit_map {
    int size, cell_count, unit_count;

    /* The rows, the columns and any boxes, numbered as in the classic grid; then the others. */
    const unit_facts *units;

    /* Bit p % 64 of word p / 64: the cell and p share a unit, a cage or another rule without
     * repeats, or the anti-knight or anti-king rule parts them. */
    uint64_t peers[MAX_CELLS][CELL_WORDS];

    nonet_buffer storage;
} unit_map;

/* False when memory runs out. */
bool nonet_map_units(unit_map *map, const nonet_sudoku *sudoku);

static inline void release_unit_map(unit_map *map) {
    nonet_buffer_free(&map->storage);
}

static inline bool is_peer(const unit_map *map, int cell, int other) {
    return map->peers[cell][other / 64] >> other % 64 & 1;
}

/* Lists a cell's peers in order, and returns how many. */
int nonet_peers_in(const unit_map *map, int cell, uint16_t peers[MAX_CELLS]);

/* "row", "column", "box", "region", "diagonal", "window", "extra-region" or "group". */
const char *nonet_unit_kind_name(unit_kind kind);

/* The rows, the columns and any boxes, which need no map. */
static inline int plain_unit_count(const nonet_sudoku *sudoku) {
    return (sudoku->box_height ? 3 : 2) * sudoku->size;
}

static inline int plain_unit_cell(const nonet_sudoku *sudoku, int unit, int place) {
    int size = sudoku->size;
    int number = unit % size;
    if (unit < 2 * size) {
        return unit < size ? number * size + place : place * size + number;
    }
    int height = sudoku->box_height; /* which is also the number of boxes across */
    int width = sudoku->box_width;
    return (number / height * height + place / width) * size + number % height * width +
           place % width;
}

/* All the cells of one. */
void nonet_plain_unit(const nonet_sudoku *sudoku, int unit, uint16_t cells[MAX_SIZE]);

/* The row, the column or the box that a cell is in. */
static inline int plain_unit_of(const nonet_sudoku *sudoku, int cell, unit_kind kind) {
    int row = cell / sudoku->size;
    int column = cell % sudoku->size;
    if (kind != UNIT_BOX) {
        return kind == UNIT_ROW ? row : sudoku->size + column;
    }
    return 2 * sudoku->size + row - row % sudoku->box_height + column / sudoku->box_width;
}

/* The number from 0 of each cell's box or, if there are none, its jigsaw region; else all 0. */
void nonet_find_regions(const nonet_sudoku *sudoku, uint8_t region_of[MAX_CELLS]);

#endif
