#include "scan/lattice.h"

enum { TERMS = 6 }; /* of a quadratic in two variables */

static point *node(lattice *block, int axis, int line, int place) {
    return axis == 0 ? &block->nodes[line][place] : &block->nodes[place][line];
}

void nonet_start_lattice(lattice *block, const quad *outline, int cells) {
    /* Each corner weighs as much as the triangle of the other three: that is the homography. */
    const point *at = outline->corners;
    float weights[4];
    for (int i = 0; i < 4; i++) {
        point opposite = at[(i + 2) % 4];
        weights[i] = greater(
            cross(minus(at[(i + 3) % 4], opposite), minus(at[(i + 1) % 4], opposite)), 1e-3f);
    }
    *block = (lattice){.cells = {cells, cells}};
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

/* Moves `count` + 1 nodes onto the line near them; `beside` is the line one cell away. */
static float snap(const pyramid *images, point *nodes, const point *beside, int count, int reach,
                  segment *sides) {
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
    for (int i = 0; i <= count; i++) {
        nodes[i] = plus(nodes[i], between(sides[i ? i - 1 : 0].shift,
                                          sides[i < count ? i : i - 1].shift, 0.5f));
    }
    return support / (float)count;
}

float nonet_refine_lattice(const pyramid *images, lattice *block, int reach) {
    float total = 0;
    for (int axis = 0; axis < 2; axis++) {
        int count = block->cells[!axis];
        for (int line = 0; line <= block->cells[axis]; line++) {
            point nodes[MAX_SIDES + 1];
            point beside[MAX_SIDES + 1];
            segment sides[MAX_SIDES];
            for (int i = 0; i <= count; i++) {
                nodes[i] = *node(block, axis, line, i);
                beside[i] = *node(block, axis, line ? line - 1 : 1, i);
            }
            total += snap(images, nodes, beside, count, reach, sides);
            for (int i = 0; i <= count; i++) {
                *node(block, axis, line, i) = nodes[i];
            }
            for (int i = 0; i < count; i++) {
                block->support[axis][line][i] = sides[i].support;
                block->boldness[axis][line][i] = sides[i].boldness;
            }
        }
    }
    return total / (float)(block->cells[0] + block->cells[1] + 2);
}

/* ---- Growing ----------------------------------------------------------------------------- */

/* Gaussian elimination; the matrix is positive definite. The answer replaces `sums`. */
static void solve(float matrix[TERMS][TERMS], point sums[TERMS]) {
    for (int pivot = 0; pivot < TERMS; pivot++) {
        for (int row = 0; row < TERMS; row++) {
            float factor = row == pivot ? 1 - 1 / matrix[pivot][pivot]
                                        : matrix[row][pivot] / matrix[pivot][pivot];
            for (int column = 0; column < TERMS; column++) {
                matrix[row][column] -= factor * matrix[pivot][column];
            }
            sums[row] = minus(sums[row], times(sums[pivot], factor));
        }
    }
}

/* The line after `last`. A quadratic is fitted to the nodes, the nearest weighing most, and gives
 * the step outwards from each node of `last`. */
static void predict(lattice *block, int axis, int last, point *next) {
    int count = block->cells[!axis];
    float matrix[TERMS][TERMS] = {0};
    point fit[TERMS] = {0};
    point origin = *node(block, axis, last, 0);
    float weight = 1;
    for (int depth = 0; depth <= block->cells[axis]; depth++) {
        for (int i = 0; i <= count; i++) {
            float u = (float)-depth;
            float v = (float)i - (float)count / 2;
            float terms[TERMS] = {1, u, v, u * u, u * v, v * v};
            point at = minus(*node(block, axis, last ? last - depth : depth, i), origin);
            for (int row = 0; row < TERMS; row++) {
                for (int column = 0; column < TERMS; column++) {
                    matrix[row][column] += weight * terms[row] * terms[column];
                }
                fit[row] = plus(fit[row], times(at, weight * terms[row]));
            }
        }
        weight *= 0.75f;
    }
    /* A small block says little about curves. */
    matrix[3][3] += 12;
    matrix[4][4] += 2;
    matrix[5][5] += 12;
    solve(matrix, fit);
    for (int i = 0; i <= count; i++) {
        point step = plus(plus(fit[1], fit[3]), times(fit[4], (float)i - (float)count / 2));
        next[i] = plus(*node(block, axis, last, i), step);
    }
}

/* Bends the lines that cross a new strip onto the picture's, and returns their mean support. */
static float snap_rungs(const pyramid *images, const point *last, point *next, int count) {
    point shifts[MAX_SIDES + 1];
    float supports[MAX_SIDES + 1];
    float total = 0;
    for (int i = 0; i <= count; i++) {
        segment rung = {
            .from = last[i], .to = next[i], .across = minus(last[i ? i - 1 : 1], last[i])};
        nonet_follow_line(images, &rung, 1, 4);
        shifts[i] = rung.shift;
        supports[i] = rung.support;
        total += rung.support;
    }
    /* Neighbours bend alike. */
    for (int i = 0; i <= count; i++) {
        point sum = {0, 0};
        float weights = 0.2f;
        for (int other = i ? i - 1 : 0; other <= i + 1 && other <= count; other++) {
            float weight = supports[other] * (other == i ? 2.0f : 1.0f);
            sum = plus(sum, times(shifts[other], weight));
            weights += weight;
        }
        next[i] = plus(next[i], times(sum, 1 / weights));
    }
    return total / (float)(count + 1);
}

static void add_line(lattice *block, int axis, bool at_end, const point *next) {
    int lines = ++block->cells[axis];
    for (int i = 0; i <= block->cells[!axis]; i++) {
        for (int line = lines; line > 0 && !at_end; line--) {
            *node(block, axis, line, i) = *node(block, axis, line - 1, i);
        }
        *node(block, axis, at_end ? lines : 0, i) = next[i];
    }
}

/* Adds a strip at one end of an axis, if it has the support. */
static bool extend(const pyramid *images, lattice *block, int axis, bool at_end,
                   float least_support) {
    if (block->cells[axis] == MAX_SIDES) {
        return false;
    }
    int count = block->cells[!axis];
    int line = at_end ? block->cells[axis] : 0;
    point last[MAX_SIDES + 1] = {0};
    point next[MAX_SIDES + 1] = {0};
    predict(block, axis, line, next);
    int inside = 0;
    for (int i = 0; i <= count; i++) {
        last[i] = *node(block, axis, line, i);
        inside += is_inside(&images->picture, between(last[i], next[i], 0.55f));
    }
    if (2 * inside <= count) {
        block->meets_edge[axis] = true;
        return false;
    }
    /* The rungs count for more, since many grids have no border. */
    float support = 0.7f * snap_rungs(images, last, next, count);
    if (support + 0.3f < least_support) {
        return false;
    }
    segment sides[MAX_SIDES];
    support += 0.3f * snap(images, next, last, count, 7, sides);
    if (support < least_support) {
        return false;
    }
    add_line(block, axis, at_end, next);
    return true;
}

/* Clear strips come first, so that a doubtful one is judged along its whole length. */
void nonet_grow_lattice(const pyramid *images, lattice *block) {
    static const float LEAST_SUPPORT[] = {0.7f, 0.52f, 0.38f};
    for (int round = 0; round < 3; round++) {
        bool is_open[4] = {true, true, true, true};
        for (int end = 0, closed = 0; closed < 4; end = (end + 1) % 4) {
            if (is_open[end] && !extend(images, block, end % 2, end / 2, LEAST_SUPPORT[round])) {
                is_open[end] = false;
                closed++;
            }
        }
    }
}

void nonet_pad_lattice(const pyramid *images, lattice *block) {
    for (int axis = 0; axis < 2; axis++) {
        for (int missing = 9 - block->cells[axis]; missing > 0; missing--) {
            extend(images, block, axis, false, 0);
            extend(images, block, axis, true, 0);
        }
    }
}
