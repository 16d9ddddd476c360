/* The turns and reflections of the grid, as maps of cells. */
#ifndef NONET_GRID_SYMMETRY_H
#define NONET_GRID_SYMMETRY_H

#include "grid/grid.h"

typedef enum cell_map {
    MAP_IDENTITY,
    MAP_QUARTER_TURN, /* clockwise */
    MAP_HALF_TURN,
    MAP_LEFT_RIGHT,
    MAP_TOP_BOTTOM,
    MAP_DIAGONAL,
    MAP_ANTIDIAGONAL,
    CELL_MAPS,
} cell_map;

static inline int map_cell_of(int size, cell_map map, int cell) {
    int row = cell / size;
    int column = cell % size;
    int last = size - 1;
    switch (map) {
    case MAP_QUARTER_TURN:
        return column * size + last - row;
    case MAP_HALF_TURN:
        return size * size - 1 - cell;
    case MAP_LEFT_RIGHT:
        return row * size + last - column;
    case MAP_TOP_BOTTOM:
        return (last - row) * size + column;
    case MAP_DIAGONAL:
        return column * size + row;
    case MAP_ANTIDIAGONAL:
        return (last - column) * size + last - row;
    default:
        return cell;
    }
}

static inline int map_cell(cell_map map, int cell) {
    return map_cell_of(9, map, cell);
}

/* The map that leaves a pattern of this symmetry as it is. */
static inline cell_map map_of(nonet_symmetry symmetry) {
    static const cell_map maps[] = {[NONET_SYMMETRY_ROTATIONAL] = MAP_HALF_TURN,
                                    [NONET_SYMMETRY_QUARTER] = MAP_QUARTER_TURN,
                                    [NONET_SYMMETRY_MIRROR] = MAP_LEFT_RIGHT,
                                    [NONET_SYMMETRY_DIAGONAL] = MAP_DIAGONAL};
    return maps[symmetry];
}

/* Whether the map takes the filled cells to filled cells. */
static inline bool keeps_pattern_of(int size, cell_map map, const uint8_t *digits) {
    for (int cell = 0; cell < size * size; cell++) {
        if (!digits[cell] != !digits[map_cell_of(size, map, cell)]) {
            return false;
        }
    }
    return true;
}

static inline bool keeps_pattern(cell_map map, const nonet_grid *grid) {
    return keeps_pattern_of(9, map, grid->cells);
}

#endif
