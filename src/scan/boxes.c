#include "scan/boxes.h"

#include "scan/part.h"

float nonet_find_boxes(const lattice *block, quad *outline) {
    float best = 0;
    for (int row = 0; row + 3 <= block->cells[0]; row++) {
        for (int column = 0; column + 3 <= block->cells[1]; column++) {
            part boxes = {{{row, row + 3}, {column, column + 3}}};
            float support = inner_support(block, &boxes);
            for (int end = 0; end < 4; end++) {
                support +=
                    (line_support(block, &boxes, end / 2, boxes.lines[end / 2][end % 2]) - 1) / 20;
            }
            if (support > best) {
                best = support;
                *outline = outline_of(block, &boxes);
            }
        }
    }
    return best;
}

/* A grid on a screen, which is flat: its middle, and a cell's steps across and down. */
typedef struct flat_grid {
    point middle, steps[2];
} flat_grid;

/* Moves, spreads and slants the two lines that part one axis into boxes onto the picture's, and
 * returns their support. */
static float fit_box_lines(const pyramid *images, flat_grid *grid, int axis) {
    point across = grid->steps[axis];
    point along = grid->steps[!axis];
    point lines[2];
    float support = 0;
    for (int line = 0; line < 2; line++) {
        segment sides[9];
        lines[line] = plus(grid->middle, times(across, line ? 1.5f : -1.5f));
        for (int i = 0; i < 9; i++) {
            point from = plus(lines[line], times(along, (float)i - 4.5f));
            sides[i] = (segment){.from = from, .to = plus(from, along), .across = across};
        }
        nonet_follow_line(images, sides, 9, MAX_REACH);
        for (int i = 0; i < 9; i++) {
            lines[line] = plus(lines[line], times(sides[i].shift, 1.0f / 9));
            /* The slope by least squares: over both lines, (i - 4) squared adds up to 120. */
            grid->steps[!axis] =
                plus(grid->steps[!axis], times(sides[i].shift, (float)(i - 4) / 120));
            support += sides[i].support / 18;
        }
    }
    grid->middle = between(lines[0], lines[1], 0.5f);
    grid->steps[axis] = times(minus(lines[1], lines[0]), 1.0f / 3);
    return support;
}

/* Digits that touch the box can put its corners well out, so the lines are fitted in rounds. */
float nonet_surround_box(const pyramid *images, const quad *box, quad *outline) {
    const point *at = box->corners;
    flat_grid grid = {.middle = quad_middle(box),
                      .steps = {times(minus(plus(at[1], at[2]), plus(at[0], at[3])), 1.0f / 6),
                                times(minus(plus(at[3], at[2]), plus(at[0], at[1])), 1.0f / 6)}};
    float support = 1;
    for (int round = 0; round < 3 && support > 0.6f; round++) {
        support = fit_box_lines(images, &grid, 0) / 2;
        support += fit_box_lines(images, &grid, 1) / 2;
    }
    point down_right = times(plus(grid.steps[0], grid.steps[1]), 4.5f);
    point up_right = times(minus(grid.steps[0], grid.steps[1]), 4.5f);
    *outline = (quad){{minus(grid.middle, down_right), plus(grid.middle, up_right),
                       plus(grid.middle, down_right), minus(grid.middle, up_right)}};
    return support;
}
