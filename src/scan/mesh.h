/* Nine rows and nine columns of a lattice, which may be the puzzle. */
#ifndef NONET_SCAN_MESH_H
#define NONET_SCAN_MESH_H

#include "grid/grid.h"
#include "scan/lattice.h"

typedef struct mesh {
    point nodes[10][10];
    bool is_hidden[CELLS]; /* its lines do not show as the others' do: glare, a thumb or a fold */
    float support;         /* the mean of its sides' */
    float score;           /* the same, with a reward for bold lines round the boxes */
    bool goes_on;          /* the lattice continues as clearly beyond it, both across and down */
} mesh;

enum { MAX_MESHES = 3 };

/* Stores the likeliest meshes of a refined lattice, best first, and returns their number. */
int nonet_choose_meshes(const lattice *block, mesh meshes[MAX_MESHES]);

/* Makes the left side the top. */
void nonet_turn_mesh(mesh *grid);

/* The point `across` and `down` from a cell's top left corner, in cells. */
point nonet_point_in_cell(const mesh *grid, int cell, float across, float down);

static inline quad mesh_outline(const mesh *grid) {
    return (quad){{grid->nodes[0][0], grid->nodes[0][9], grid->nodes[9][9], grid->nodes[9][0]}};
}

#endif
