#include "scan/mesh.h"

static float mean_of_nine(const float *values) {
    float sum = 0;
    for (int i = 0; i < 9; i++) {
        sum += values[i];
    }
    return sum / 9;
}

/* The mean support of the inner lines of `axis` where they cross one strip. */
static float rung_support(const lattice *block, int axis, int first_line, int strip) {
    float sum = 0;
    for (int line = first_line + 1; line < first_line + 9; line++) {
        sum += block->support[axis][line][strip];
    }
    return sum / 8;
}

static void score_mesh(const lattice *block, const int first[2], mesh *grid) {
    float boxes = 0;
    grid->support = 0;
    grid->goes_on = true;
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
        int before = first[!axis] - 1;
        int after = first[!axis] + 9;
        float beyond = greater(
            before >= 0 ? rung_support(block, axis, first[axis], before) : 0,
            after < block->cells[!axis] ? rung_support(block, axis, first[axis], after) : 0);
        grid->goes_on &= beyond > 0.8f * support;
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
        grid->is_hidden[cell] =
            grid->support > 0.6f && nonet_ranked(sides, 4, 2) < 0.25f * grid->support;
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

void nonet_turn_mesh(mesh *grid) {
    mesh before = *grid;
    for (int row = 0; row <= 9; row++) {
        for (int column = 0; column <= 9; column++) {
            grid->nodes[row][column] = before.nodes[9 - column][row];
        }
    }
    for (int cell = 0; cell < CELLS; cell++) {
        grid->is_hidden[cell] = before.is_hidden[(8 - column_of(cell)) * 9 + row_of(cell)];
    }
}

point nonet_point_in_cell(const mesh *grid, int cell, float across, float down) {
    const point *top = &grid->nodes[row_of(cell)][column_of(cell)];
    const point *bottom = &grid->nodes[row_of(cell) + 1][column_of(cell)];
    return between(between(top[0], top[1], across), between(bottom[0], bottom[1], across), down);
}
