#include "scan/lattice.h"
#include "scan/fit.h"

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
                nodes[i] = *node(block, axis, line, i);
                beside[i] = *node(block, axis, line ? line - 1 : 1, i);
            }
            total += snap(images, nodes, beside, count, reach, sides);
            block->measured += count;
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

/* ---- Growing ----------------------------------------------------------------------------- */

/* The line after `last`, from a quadratic through the nodes in which the nearest weigh most. What
 * it misses at `last` is mostly a crease, which goes on. */
static void predict(lattice *block, int axis, int last, point *next) {
    int count = block->cells[!axis];
    fit map = {.terms = QUADRATIC};
    point origin = *node(block, axis, last, 0);
    float weight = 1;
    for (int depth = 0; depth <= block->cells[axis] && depth < 7; depth++) {
        for (int i = 0; i <= count; i++) {
            point at = minus(*node(block, axis, last ? last - depth : depth, i), origin);
            nonet_add_to_fit(&map, (float)-depth, (float)i - (float)count / 2, at, weight);
        }
        weight *= 0.7f;
    }
    nonet_solve_fit(&map, 10);
    for (int i = 0; i <= count; i++) {
        float v = (float)i - (float)count / 2;
        point miss = minus(minus(*node(block, axis, last, i), origin), nonet_fitted(&map, 0, v));
        next[i] = plus(plus(origin, nonet_fitted(&map, 1, v)), times(miss, 0.9f));
    }
}

/* Whether a strip's cells are near enough to squares, and to each other in size. */
static bool is_regular(const point *last, const point *next, int count) {
    int odd = 0;
    float before = 0;
    for (int i = 0; i < count; i++) {
        point along = minus(next[i + 1], next[i]);
        point out = minus(next[i], last[i]);
        float area = magnitude(cross(along, out));
        odd += dot(along, along) + dot(out, out) > 2.9f * area ||
               (i && (area > 1.45f * before || before > 1.45f * area));
        before = area;
    }
    return 4 * odd <= count;
}

/* Bends the lines that cross a new strip onto the picture's, and returns their mean support. */
static float snap_rungs(const pyramid *images, const point *last, point *next, int count) {
    point shifts[MAX_SIDES + 1] = {0};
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
    /* Neighbours bend alike, and the far end of a rung moves more than its middle. */
    for (int i = 0; i <= count; i++) {
        point sum = {0, 0};
        float weights = 0.2f;
        for (int other = i ? i - 1 : 0; other <= i + 1 && other <= count; other++) {
            float weight = supports[other] * (other == i ? 2.0f : 1.0f);
            sum = plus(sum, times(shifts[other], weight));
            weights += weight;
        }
        next[i] = plus(next[i], times(sum, 1.4f / weights));
    }
    return total / (float)(count + 1);
}

static void add_line(lattice *block, int axis, bool at_end, const point *next) {
    int lines = ++block->cells[axis];
    block->room[axis][at_end]--;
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
    if (block->room[axis][at_end] == 0) {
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

        return false;
    }
    block->measured += 2 * count + 1;
    /* The rungs count for more, since many grids have no border. */
    float support = 0.7f * snap_rungs(images, last, next, count);
    if (support + 0.3f < least_support) {
        return false;
    }
    segment sides[MAX_SIDES] = {0};
    support += 0.3f * snap(images, next, last, count, 7, sides);
    if (support < least_support || !is_regular(last, next, count)) {
        return false;
    }
    add_line(block, axis, at_end, next);
    return true;
}

/* Clear strips come first, so that a doubtful one is judged along its whole length. */
void nonet_grow_lattice(const pyramid *images, lattice *block) {
    static const float LEAST_SUPPORT[] = {0.8f, 0.58f, 0.38f};
    for (int round = 0; round < 3; round++) {
        bool is_open[4] = {true, true, true, true};
        for (int end = 0, closed = 0; closed < 4; end = (end + 1) % 4) {
            if (is_open[end] && !extend(images, block, end % 2, end / 2, LEAST_SUPPORT[round])) {
                is_open[end] = false;
                closed++;
            }
        }
        int rows = block->cells[0];
        int columns = block->cells[1];
        if (round == 0 && rows * columns >= 12 && (rows < 9 || columns < 9)) {
            nonet_refine_lattice(images, block, 7); /* a slip may be what stopped it */
        } else if (rows >= 9 && columns >= 9 && round > 0) {
            return;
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
