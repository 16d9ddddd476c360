#include "scan/size.h"

/* Some of a lattice's cells: for each axis, its first line and its last. */
typedef struct part {
    int lines[2][2];
} part;

static int cells_of(const part *core, int axis) {
    return core->lines[axis][1] - core->lines[axis][0];
}

static quad outline_of(const lattice *block, const part *core) {
    const int *rows = core->lines[0];
    const int *columns = core->lines[1];
    return (quad){{block->nodes[rows[0]][columns[0]], block->nodes[rows[0]][columns[1]],
                   block->nodes[rows[1]][columns[1]], block->nodes[rows[1]][columns[0]]}};
}

static float line_support(const lattice *block, const part *core, int axis, int line) {
    float sum = 0;
    for (int i = core->lines[!axis][0]; i < core->lines[!axis][1]; i++) {
        sum += block->support[axis][line][i];
    }
    return sum / (float)cells_of(core, !axis);
}

static float inner_support(const lattice *block, const part *core) {
    float sum = 0;
    for (int axis = 0; axis < 2; axis++) {
        for (int line = core->lines[axis][0] + 1; line < core->lines[axis][1]; line++) {
            sum += line_support(block, core, axis, line);
        }
    }
    return sum / (float)(cells_of(core, 0) + cells_of(core, 1) - 2);
}

/* A grid's last strip has rungs, and a border or nothing at all. Text has something in between. */
static float strip_support(const lattice *block, const part *core, int axis, int end) {
    int line = core->lines[axis][end];
    float rungs = 0;
    for (int i = core->lines[!axis][0] + 1; i < core->lines[!axis][1]; i++) {
        rungs += block->support[!axis][i][line - end] / (float)(cells_of(core, !axis) - 1);
    }
    float border = line_support(block, core, axis, line);
    return border < 0.12f ? rungs - 0.05f : lesser(rungs, border);
}

static part find_core(const lattice *block) {
    part core = {{{0, block->cells[0]}, {0, block->cells[1]}}};
    while (cells_of(&core, 0) > 3 && cells_of(&core, 1) > 3) {
        float least = 0.85f * inner_support(block, &core);
        int weakest = -1;
        for (int end = 0; end < 4; end++) {
            float support = strip_support(block, &core, end / 2, end % 2);
            if (support < least) {
                least = support;
                weakest = end;
            }
        }
        if (weakest < 0) {
            break;
        }
        core.lines[weakest / 2][weakest % 2] += weakest % 2 ? -1 : 1;
    }
    return core;
}

/* Whether the picture ends where another strip would be. */
static bool meets_edge(const nonet_picture *picture, const quad *outline, int axis, int cells) {
    bool meets = false;
    for (int corner = 0; corner < 4; corner++) {
        point opposite = outline->corners[axis == 0 ? 3 - corner : corner ^ 1];
        meets |=
            !is_inside(picture, between(outline->corners[corner], opposite, -1.1f / (float)cells));
    }
    return meets;
}

size_verdict nonet_judge_size(const nonet_picture *picture, const lattice *block) {
    part core = find_core(block);
    size_verdict size = {.outline = outline_of(block, &core),
                         .support = inner_support(block, &core)};
    int rows = cells_of(&core, 0);
    int columns = cells_of(&core, 1);
    size.is_larger = rows > 9 && columns > 9;
    bool may_go_on[2] = {rows < 9 && meets_edge(picture, &size.outline, 0, rows),
                         columns < 9 && meets_edge(picture, &size.outline, 1, columns)};
    bool is_cut = (may_go_on[0] && (may_go_on[1] || columns > 7)) || (may_go_on[1] && rows > 7);
    /* Nine one way and far fewer the other is a grid that something covers. */
    is_cut |= (rows == 9 && columns < 8) || (columns == 9 && rows < 8);
    bool is_small_sudoku = rows == columns && (rows == 4 || rows == 6);
    if (rows < 4 || columns < 4) {
        size.fault = NONET_REFUSAL_NO_GRID;
    } else if (is_cut && !is_small_sudoku) {
        size.fault = NONET_REFUSAL_CUT_OFF;
    } else if (size.is_larger || rows < 9 || columns < 9) {
        size.fault = NONET_REFUSAL_OTHER_SIZE;
    }
    return size;
}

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
