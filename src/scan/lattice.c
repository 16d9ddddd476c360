#include "scan/lattice.h"

#include "scan/fit.h"

void nonet_start_lattice(lattice *block, const quad *outline, int cells) {
    /* Each corner weighs as much as the triangle of the other three: that is the homography. */
    const point *at = outline->corners;
    float weights[4];
    for (int i = 0; i < 4; i++) {
        point opposite = at[(i + 2) % 4];
        weights[i] = greater(
            cross(minus(at[(i + 3) % 4], opposite), minus(at[(i + 1) % 4], opposite)), 1e-3f);
    }
    /* Wherever in the grid it starts, it must be able to reach the far side. */
    int room = (MAX_SIDES - cells) / 2;
    *block = (lattice){.cells = {cells, cells}, .room = {{room, room}, {room, room}}};
    for (int row = 0; row <= cells; row++) {
        for (int column = 0; column <= cells; column++) {
            int shares[4] = {(cells - row) * (cells - column), (cells - row) * column, row * column,
                             row * (cells - column)};
            point sum = {0, 0};
            float total = 0;
            for (int i = 0; i < 4; i++) {
                sum = plus(sum, times(at[i], weights[i] * (float)shares[i]));
                total += weights[i] * (float)shares[i];
            }
            block->nodes[row][column] = times(sum, 1 / total);
        }
    }
}

quad nonet_lattice_outline(const lattice *block) {
    int rows = block->cells[0];
    int columns = block->cells[1];
    return (quad){{block->nodes[0][0], block->nodes[0][columns], block->nodes[rows][columns],
                   block->nodes[rows][0]}};
}

float nonet_snap_line(const pyramid *images, point *nodes, const point *beside, int count,
                      int reach, segment *sides) {
    for (int i = 0; i < count; i++) {
        point across =
            between(minus(beside[i], nodes[i]), minus(beside[i + 1], nodes[i + 1]), 0.5f);
        sides[i] = (segment){.from = nodes[i], .to = nodes[i + 1], .across = across};
    }
    nonet_follow_line(images, sides, count, reach);
    float support = 0;
    for (int i = 0; i < count; i++) {
        support += sides[i].support;
    }
    for (int i = 1; i < count; i++) {
        nodes[i] = plus(nodes[i], between(sides[i - 1].shift, sides[i].shift, 0.5f));
    }
    /* The ends follow the slant of the last two sides. */
    int inner = count > 1;
    nodes[0] = plus(nodes[0], between(sides[0].shift, sides[inner].shift, -0.3f));
    nodes[count] =
        plus(nodes[count], between(sides[count - 1].shift, sides[count - 1 - inner].shift, -0.3f));
    return support / (float)count;
}

float nonet_refine_lattice(const pyramid *images, lattice *block, int reach) {
    float total = 0;
    for (int axis = 0; axis < 2; axis++) {
        int count = block->cells[!axis];
        for (int line = 0; line <= block->cells[axis]; line++) {
            point nodes[MAX_SIDES + 1] = {0};
            point beside[MAX_SIDES + 1] = {0};
            segment sides[MAX_SIDES] = {0};
            for (int i = 0; i <= count; i++) {
                nodes[i] = *node_at(block, axis, line, i);
                beside[i] = *node_at(block, axis, line ? line - 1 : 1, i);
            }
            total += nonet_snap_line(images, nodes, beside, count, reach, sides);
            block->measured += count;
            for (int i = 0; i <= count; i++) {
                *node_at(block, axis, line, i) = nodes[i];
            }
            for (int i = 0; i < count; i++) {
                block->support[axis][line][i] = sides[i].support;
                block->boldness[axis][line][i] = sides[i].boldness;
            }
        }
    }
    return total / (float)(block->cells[0] + block->cells[1] + 2);
}

/* Two rounds of reweighting take the say from nodes that have strayed. */
void nonet_smooth_lattice(lattice *block, float tolerance) {
    int rows = block->cells[0];
    int columns = block->cells[1];
    quad outline = nonet_lattice_outline(block);
    float cell_area = greater(quad_area(&outline) / (float)(rows * columns), 1);
    fit map = {0};
    for (int round = 0; round < 4; round++) {
        fit next = {.terms = CUBIC};
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                float u = (float)(2 * row - rows) / 9;
                float v = (float)(2 * column - columns) / 9;
                point *at = &block->nodes[row][column];
                point fitted = round ? nonet_fitted(&map, u, v) : *at;
                float miss = dot(minus(*at, fitted), minus(*at, fitted)) / cell_area;
                if (round < 3) {
                    float trust = 1 / (1 + miss / (0.07f * 0.07f));
                    nonet_add_to_fit(&next, u, v, *at, trust * trust + 1e-3f);
                } else if (miss >= tolerance * tolerance) {
                    *at = fitted;
                }
            }
        }
        nonet_solve_fit(&next, 0.01f);
        map = next;
    }
}
