/* What the three stages of making a puzzle share: grid.c finds a full grid, weaken.c takes away
 * from it until it has the level, and kinds.c tries grid after grid. */
#ifndef NONET_GENERATE_KINDS_MAKER_H
#define NONET_GENERATE_KINDS_MAKER_H

#include "generate/kinds/sketch.h"
#include "logic/general.h"
#include "solve/general/general.h"

struct kind_maker {
    kind_request asked;
    const nonet_stop *stop;
    random_stream stream;
    nonet_status failure; /* NONET_OK, or why the work must end */
    int level;            /* of the sketch as it stands */

    nonet_sudoku base; /* with the rules that every sketch of the grid has */
    int uses_left;     /* how many more attempts start from the full grid that the sketch has */
    bool is_shaped;    /* the sketch has the units of `base` */
    unit_map map;
    uint8_t region_of[MAX_CELLS];
    sketch sketch;

    nonet_sudoku *made;
    general_logic *logic; /* these two are made on first need */
    general_solver *solver;
};

/* The rows of the squarest box that is no taller than wide; 0 for a prime size. */
static inline int usual_box_height(int size) {
    int height = 0;
    for (int rows = 2; rows * rows <= size; rows++) {
        height = size % rows ? height : rows;
    }
    return height;
}

/* Larger jigsaws are too hard to fill, so their regions are bent round a full grid. */
enum { LARGEST_FILLED_JIGSAW = 11 };

/* Gives the sketch a solution, with every digit given and every mark. NONET_LIMIT means that
 * another attempt may do. */
nonet_status nonet_start_sketch(kind_maker *self, uint64_t attempt);

/* Returns whether the sketch has come to the level that was asked for. */
bool nonet_weaken_sketch(kind_maker *self);

/* Makes the sketch the puzzle `made`, or sets `failure` and returns false. */
bool nonet_finish_sketch(kind_maker *self);

#endif
