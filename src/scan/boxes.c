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

float nonet_surround_box(const pyramid *images, const quad *box, quad *outline) {
    /* A screen is flat, so opposite sides are averaged. */
    const point *at = box->corners;
    point steps[2] = {times(minus(plus(at[1], at[2]), plus(at[0], at[3])), 1.0f / 6),
                      times(minus(plus(at[3], at[2]), plus(at[0], at[1])), 1.0f / 6)};
    point middle = quad_middle(box);
    point reach[2];
    float support = 0;
    for (int axis = 0; axis < 2; axis++) {
        point lines[2];
        for (int line = 0; line < 2; line++) {
            segment sides[9];
            lines[line] = times(steps[axis], line ? 1.5f : -1.5f);
            for (int i = 0; i < 9; i++) {
                point from = plus(plus(middle, lines[line]), times(steps[!axis], (float)i - 4.5f));
                sides[i] =
                    (segment){.from = from, .to = plus(from, steps[!axis]), .across = steps[axis]};
            }
            nonet_follow_line(images, sides, 9, 7);
            for (int i = 0; i < 9; i++) {
                lines[line] = plus(lines[line], times(sides[i].shift, 1.0f / 9));
                support += sides[i].support / 36;
            }
        }
        middle = plus(middle, between(lines[0], lines[1], 0.5f));
        reach[axis] = times(minus(lines[1], lines[0]), 1.5f);
    }
    point down_right = plus(reach[0], reach[1]);
    point up_right = minus(reach[0], reach[1]);
    *outline = (quad){{minus(middle, down_right), plus(middle, up_right), plus(middle, down_right),
                       minus(middle, up_right)}};
    return support;
}
