#include "scan/mesh.h"

static float mean_of_nine(const float *values) {
    float sum = 0;
    for (int i = 0; i < 9; i++) {
        sum += values[i];
    }
    return sum / 9;
}

static void score_mesh(const lattice *block, const int first[2], mesh *grid) {
    float boxes = 0;
    grid->support = 0;

    for (int axis = 0; axis < 2; axis++) {
        float support = 0;
        float boldness[2] = {0, 0}; /* inside the boxes, and between them */
        for (int line = 0; line <= 9; line++) {
            bool is_border = line % 9 == 0;
            support += mean_of_nine(&block->support[axis][first[axis] + line][first[!axis]]) /
                       (is_border ? 18 : 9);
            if (!is_border) {
                boldness[line % 3 == 0] +=
                    mean_of_nine(&block->boldness[axis][first[axis] + line][first[!axis]]);
            }
        }
        grid->support += support / 2;
        boxes += (3 * boldness[1] - boldness[0]) / (3 * boldness[1] + boldness[0] + 1);
    }
    grid->score = grid->support + 0.25f * boxes;
}

static void cut_mesh(const lattice *block, const int first[2], mesh *grid) {
    score_mesh(block, first, grid);
    for (int row = 0; row <= 9; row++) {
        memcpy(grid->nodes[row], &block->nodes[first[0] + row][first[1]], sizeof grid->nodes[row]);
    }
    for (int cell = 0; cell < CELLS; cell++) {
        int row = first[0] + row_of(cell);
        int column = first[1] + column_of(cell);
        float sides[4] = {block->support[0][row][column], block->support[0][row + 1][column],
                          block->support[1][column][row], block->support[1][column + 1][row]};
        grid->missing_sides[cell] = 0;
        for (int i = 0; i < 4 && grid->support > 0.7f; i++) {
            grid->missing_sides[cell] += sides[i] < 0.35f * grid->support;
        }
    }
}

int nonet_choose_meshes(const lattice *block, mesh meshes[MAX_MESHES]) {
    int count = 0;
    int first[2];
    for (first[0] = 0; first[0] + 9 <= block->cells[0]; first[0]++) {
        for (first[1] = 0; first[1] + 9 <= block->cells[1]; first[1]++) {
            mesh grid;
            cut_mesh(block, first, &grid);
            for (int i = 0; i < count; i++) {
                if (grid.score > meshes[i].score) {
                    mesh worse = meshes[i];
                    meshes[i] = grid;
                    grid = worse;
                }
            }
            if (count < MAX_MESHES) {
                meshes[count++] = grid;
            }
        }
    }
    return count;
}

void nonet_mend_mesh(const pyramid *images, mesh *grid, int reach, lattice *block) {
    block->cells[0] = block->cells[1] = 9;
    for (int row = 0; row <= 9; row++) {
        memcpy(block->nodes[row], grid->nodes[row], sizeof grid->nodes[row]);
    }
    nonet_smooth_lattice(block, 0);
    nonet_refine_lattice(images, block, reach);
    nonet_smooth_lattice(block, 0.16f);
    cut_mesh(block, (int[]){0, 0}, grid);
}

void nonet_turn_mesh(mesh *grid) {
    mesh before = *grid;
    for (int row = 0; row <= 9; row++) {
        for (int column = 0; column <= 9; column++) {
            grid->nodes[row][column] = before.nodes[9 - column][row];
        }
    }
    for (int cell = 0; cell < CELLS; cell++) {
        grid->missing_sides[cell] = before.missing_sides[(8 - column_of(cell)) * 9 + row_of(cell)];
    }
}

void nonet_transpose_mesh(mesh *grid) {
    mesh before = *grid;
    for (int node = 0; node < 100; node++) {
        grid->nodes[node / 10][node % 10] = before.nodes[node % 10][node / 10];
    }
    for (int cell = 0; cell < CELLS; cell++) {
        grid->missing_sides[cell] = before.missing_sides[column_of(cell) * 9 + row_of(cell)];
    }
}

point nonet_point_in_cell(const mesh *grid, int cell, float across, float down) {
    const point *top = &grid->nodes[row_of(cell)][column_of(cell)];
    const point *bottom = &grid->nodes[row_of(cell) + 1][column_of(cell)];
    return between(between(top[0], top[1], across), between(bottom[0], bottom[1], across), down);
}
