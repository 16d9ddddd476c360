#include "scan/size.h"

#include "scan/part.h"

/* A grid's last strip has crossbars, and a border or nothing at all. Text has something in between.
 */
static float strip_support(const lattice *block, const part *core, int axis, int end) {
    int line = core->lines[axis][end];
    float crossbars = 0;
    for (int i = core->lines[!axis][0] + 1; i < core->lines[!axis][1]; i++) {
        crossbars += block->support[!axis][i][line - end] / (float)(cells_along(core, !axis) - 1);
    }
    float border = line_support(block, core, axis, line);
    return border < 0.12f ? crossbars - 0.05f : lesser(crossbars, border);
}

static part find_core(const lattice *block) {
    part core = {{{0, block->cells[0]}, {0, block->cells[1]}}};
    while (cells_along(&core, 0) > 3 && cells_along(&core, 1) > 3) {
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

lattice_size nonet_measure_size(const nonet_picture *picture, const lattice *block) {
    part core = find_core(block);
    lattice_size size = {.outline = outline_of(block, &core),
                         .support = inner_support(block, &core)};
    int rows = cells_along(&core, 0);
    int columns = cells_along(&core, 1);
    size.is_larger = rows > 9 && columns > 9;
    bool may_go_on[2] = {rows < 9 && meets_edge(picture, &size.outline, 0, rows),
                         columns < 9 && meets_edge(picture, &size.outline, 1, columns)};
    bool is_cut = (may_go_on[0] && (may_go_on[1] || columns > 7)) || (may_go_on[1] && rows > 7);
    /* Nine one way and far fewer the other is a grid that something covers. */
    is_cut |= (rows == 9 && columns < 8) || (columns == 9 && rows < 8);
    bool is_small_sudoku = rows == columns && (rows == 4 || rows == 6);
    if (rows < 4 || columns < 4) {
        size.refusal = NONET_REFUSAL_NO_GRID;
    } else if (is_cut && !is_small_sudoku) {
        size.refusal = NONET_REFUSAL_CUT_OFF;
    } else if (size.is_larger || rows < 9 || columns < 9) {
        size.refusal = NONET_REFUSAL_OTHER_SIZE;
    }
    return size;
}
