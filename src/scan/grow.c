#include "scan/grow.h"

#include "scan/fit.h"

/* The line after `last`, from a quadratic through the nodes in which the nearest weigh most. What
 * it misses at `last` is mostly a crease, which goes on. */
static void predict(lattice *block, int axis, int last, point *next) {
    int count = block->cells[!axis];
    fit map = {.terms = QUADRATIC};
    point origin = *node_at(block, axis, last, 0);
    float weight = 1;
    for (int depth = 0; depth <= block->cells[axis] && depth < 7; depth++) {
        for (int i = 0; i <= count; i++) {
            point at = minus(*node_at(block, axis, last ? last - depth : depth, i), origin);
            nonet_add_to_fit(&map, (float)-depth, (float)i - (float)count / 2, at, weight);
        }
        weight *= 0.7f;
    }
    nonet_solve_fit(&map, 10);
    for (int i = 0; i <= count; i++) {
        float v = (float)i - (float)count / 2;
        point miss = minus(minus(*node_at(block, axis, last, i), origin), nonet_fitted(&map, 0, v));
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
static float snap_crossbars(const pyramid *images, const point *last, point *next, int count) {
    point shifts[MAX_SIDES + 1] = {0};
    float supports[MAX_SIDES + 1];
    float total = 0;
    for (int i = 0; i <= count; i++) {
        segment crossbar = {
            .from = last[i], .to = next[i], .across = minus(last[i ? i - 1 : 1], last[i])};
        nonet_follow_line(images, &crossbar, 1, 4);
        shifts[i] = crossbar.shift;
        supports[i] = crossbar.support;
        total += crossbar.support;
    }
    /* Neighbours bend alike, and the far end of a crossbar moves more than its middle. */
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
            *node_at(block, axis, line, i) = *node_at(block, axis, line - 1, i);
        }
        *node_at(block, axis, at_end ? lines : 0, i) = next[i];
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
        last[i] = *node_at(block, axis, line, i);
        inside += is_inside(&images->picture, between(last[i], next[i], 0.55f));
    }
    if (2 * inside <= count) {
        return false;
    }
    block->measured += 2 * count + 1;
    /* The crossbars count for more, since many grids have no border. */
    float support = 0.7f * snap_crossbars(images, last, next, count);
    if (support + 0.3f < least_support) {
        return false;
    }
    segment sides[MAX_SIDES] = {0};
    support += 0.3f * nonet_snap_line(images, next, last, count, 7, sides);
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
