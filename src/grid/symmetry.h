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

static inline int map_cell(cell_map map, int cell) {
    int row = row_of(cell);
    int column = column_of(cell);
    switch (map) {
    case MAP_QUARTER_TURN:
        return column * 9 + 8 - row;
    case MAP_HALF_TURN:
        return CELLS - 1 - cell;
    case MAP_LEFT_RIGHT:
        return row * 9 + 8 - column;
    case MAP_TOP_BOTTOM:
        return (8 - row) * 9 + column;
    case MAP_DIAGONAL:
        return column * 9 + row;
    case MAP_ANTIDIAGONAL:
        return (8 - column) * 9 + 8 - row;
    default:
        return cell;
    }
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
static inline bool keeps_pattern(cell_map map, const nonet_grid *grid) {
    for (int cell = 0; cell < CELLS; cell++) {
        if (!grid->cells[cell] != !grid->cells[map_cell(map, cell)]) {
            return false;
        }
    }
    return true;
}

#endif
