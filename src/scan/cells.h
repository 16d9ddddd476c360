/* What the network makes of each cell of a mesh, before any rule of Sudoku. */
#ifndef NONET_SCAN_CELLS_H
#define NONET_SCAN_CELLS_H

#include "scan/mesh.h"
#include "scan/network.h"

/* A cost is a logarithm: a reading that costs 3 is a twentieth as likely as the best. A cell with a
 * rival below this is doubtful whatever the rules say. */
#define UNSURE 2.5f

/* In cells: a digit that is taller comes close to the lines. */
#define TALL 0.68f

typedef struct cell_reading {
    /* For empty, then each digit: how much less likely it is than `digit`, as a logarithm. */
    float cost[10];
    int digit;

    /* Of a digit. */
    float handwritten;       /* log odds */
    float height;            /* in cells */
    float stroke;            /* the width of its lines, in a patch's pixels */
    float ink[3], around[3]; /* red, green and blue of the digit, and of what it is on */

    float paper, contrast; /* as in its patch */
} cell_reading;

/* Room to work in. */
typedef struct cell_reader {
    const pyramid *images;
    network *net;
    patch patches[CELLS];
    float usual_contrast;
    float zoom;
    bool has_tall_digits, has_light_ink;
    int network_runs; /* so far */
} cell_reader;

/* The contrast of the strongest ink there can be. An ink's strength is its share of this, which a
 * shadow does not change. */
static inline float room_for_ink(const cell_reader *reader, float paper) {
    return greater(reader->has_light_ink ? 255 - paper : paper, 1);
}

/* Also turns the mesh so that the digits are upright. */
void nonet_read_mesh(cell_reader *reader, mesh *grid, cell_reading readings[CELLS]);

/* Reads the cells that a variant's lines may cross again, without ink that is as weak as
 * `line_strength`. What is left is a digit only if it is like the printed ones. */
void nonet_read_under_lines(cell_reader *reader, const mesh *grid, const bool is_crossed[CELLS],
                            float line_strength, cell_reading readings[CELLS]);

/* The cost of the second likeliest reading. */
static inline float certainty(const cell_reading *seen) {
    float least = 1e9f;
    for (int digit = 0; digit <= 9; digit++) {
        least = digit == seen->digit ? least : lesser(least, seen->cost[digit]);
    }
    return least;
}

#endif
