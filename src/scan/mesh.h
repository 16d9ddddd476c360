/* Nine rows and nine columns of a lattice, which may be the puzzle. */
#ifndef NONET_SCAN_MESH_H
#define NONET_SCAN_MESH_H

#include "grid/grid.h"
#include "scan/lattice.h"

typedef struct mesh {
    point nodes[10][10];
    uint8_t missing_sides[CELLS]; /* that do not show, in a grid whose lines mostly do */
    float support;                /* the mean of its sides' */
    float score;                  /* the same, with a reward for bold lines round the boxes */
} mesh;

enum { MAX_MESHES = 3 };

/* Stores the likeliest meshes of a refined lattice, best first, and returns their number. */
int nonet_choose_meshes(const lattice *block, mesh meshes[MAX_MESHES]);

/* Draws a mesh again through a smooth curve, which mends a line that went astray, and then looks
 * for the lines within `reach` of that. `block` is room to work in. */
void nonet_mend_mesh(const pyramid *images, mesh *grid, int reach, lattice *block);

/* Makes the left side the top. */
void nonet_turn_mesh(mesh *grid);

/* Makes its rows its columns. Its outline then runs the other way round. */
void nonet_transpose_mesh(mesh *grid);

/* The point `across` and `down` from a cell's top left corner, in cells. */
point nonet_point_in_cell(const mesh *grid, int cell, float across, float down);

static inline quad mesh_outline(const mesh *grid) {
    return (quad){{grid->nodes[0][0], grid->nodes[0][9], grid->nodes[9][9], grid->nodes[9][0]}};
}

#endif
