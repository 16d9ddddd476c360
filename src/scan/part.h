/* A rectangle of a lattice's cells, and how well its lines show. */
#ifndef NONET_SCAN_PART_H
#define NONET_SCAN_PART_H

#include "scan/lattice.h"

/* For each axis, its first line and its last. */
typedef struct part {
    int lines[2][2];
} part;

static inline int cells_along(const part *piece, int axis) {
    return piece->lines[axis][1] - piece->lines[axis][0];
}

static inline quad outline_of(const lattice *block, const part *piece) {
    const int *rows = piece->lines[0];
    const int *columns = piece->lines[1];
    return (quad){{block->nodes[rows[0]][columns[0]], block->nodes[rows[0]][columns[1]],
                   block->nodes[rows[1]][columns[1]], block->nodes[rows[1]][columns[0]]}};
}

static inline float line_support(const lattice *block, const part *piece, int axis, int line) {
    float sum = 0;
    for (int i = piece->lines[!axis][0]; i < piece->lines[!axis][1]; i++) {
        sum += block->support[axis][line][i];
    }
    return sum / (float)cells_along(piece, !axis);
}

static inline float inner_support(const lattice *block, const part *piece) {
    float sum = 0;
    for (int axis = 0; axis < 2; axis++) {
        for (int line = piece->lines[axis][0] + 1; line < piece->lines[axis][1]; line++) {
            sum += line_support(block, piece, axis, line);
        }
    }
    return sum / (float)(cells_along(piece, 0) + cells_along(piece, 1) - 2);
}

#endif
