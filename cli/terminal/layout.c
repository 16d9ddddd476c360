#include "terminal/layout.h"

#include <curses.h>
#include <string.h>

/* Numbers each cell by the last of `parts` that has it and whose `key` is `name`, from 1; and
 * returns whether there is any. */
static bool number_cells(const nonet_value *parts, const char *key, const char *name,
                         int *numbers) {
    bool has_any = false;
    for (size_t i = 0; i < parts->count; i++) {
        const nonet_value *cells = nonet_member(&parts->items[i], "cells");
        for (size_t k = 0;
             strcmp(nonet_member(&parts->items[i], key)->text, name) == 0 && k < cells->count;
             k++) {
            numbers[(int)cells->items[k].number] = (int)i + 1;
            has_any = true;
        }
    }
    return has_any;
}

layout layout_for(const nonet_value *geometry, int cell_width, bool is_detailed) {
    const nonet_value *box = nonet_member(geometry, "box");
    const nonet_value *rules = nonet_member(geometry, "rules");
    int size = (int)number_in(geometry, "size");
    int unused[NONET_MAX_CELLS];
    layout board = {geometry, size, cell_width, size, size, .left = 1};
    if (is_detailed && (number_cells(rules, "type", "region", unused) ||
                        number_cells(rules, "type", "cage", unused))) {
        board.rows_apart = board.columns_apart = 1;
    } else if (box->count) {
        board.rows_apart = (int)box->items[0].number;
        board.columns_apart = (int)box->items[1].number;
    }
    return board;
}

/* Whether a cell lies in another area than the one above it or, without `down`, to its left. All
 * that is outside the grid is one area. */
static bool is_border(int size, const int *areas, int row, int column, int down) {
    int found[2];
    for (int i = 0; i < 2; i++, row -= down, column -= !down) {
        found[i] = row < 0 || row >= size || column < 0 || column >= size
                       ? -1
                       : areas[row * size + column];
    }
    return found[0] != found[1];
}

/* The joint at a cell's top left corner. */
static chtype joint_at(int size, const int *areas, int row, int column) {
    const chtype joints[16] = {' ',       ACS_VLINE,    ACS_VLINE,    ACS_VLINE,
                               ACS_HLINE, ACS_LRCORNER, ACS_URCORNER, ACS_RTEE,
                               ACS_HLINE, ACS_LLCORNER, ACS_ULCORNER, ACS_LTEE,
                               ACS_HLINE, ACS_BTEE,     ACS_TTEE,     ACS_PLUS};
    return joints[is_border(size, areas, row - 1, column, false) |
                  is_border(size, areas, row, column, false) << 1 |
                  is_border(size, areas, row, column - 1, true) << 2 |
                  is_border(size, areas, row, column, true) << 3];
}

static void draw_sums(const layout *board, const nonet_value *rules) {
    for (size_t number = 0; number < rules->count; number++) {
        const nonet_value *cage = &rules->items[number];
        const nonet_value *cells = nonet_member(cage, "cells");
        int first = NONET_MAX_CELLS;
        for (size_t i = 0; i < cells->count; i++) {
            first = cells->items[i].number < first ? (int)cells->items[i].number : first;
        }
        if (strcmp(nonet_member(cage, "type")->text, "cage") == 0) {
            mvaddstr(line_of_row(board, first / board->size) - 1,
                     start_of_column(board, first % board->size),
                     nonet_member(cage, "number")->text);
        }
    }
}

void draw_borders(const layout *board) {
    const nonet_value *rules = nonet_member(board->geometry, "rules");
    int size = board->size;
    int areas[NONET_MAX_CELLS] = {0};
    int cages[NONET_MAX_CELLS] = {0};
    number_cells(nonet_member(board->geometry, "units"), "kind", "box", areas);
    if (board->rows_apart == 1) {
        number_cells(rules, "type", "region", areas);
        number_cells(rules, "type", "cage", cages);
    }
    attrset(A_NORMAL);
    for (int at = 0; at < (size + 1) * (size + 1); at++) {
        int row = at / (size + 1);
        int column = at % (size + 1);
        int y = line_of_row(board, row);
        int x = start_of_column(board, column);
        bool has_above = row % board->rows_apart == 0;
        bool has_before = column % board->columns_apart == 0;
        if (has_above && (is_border(size, areas, row, column, true) ||
                          is_border(size, cages, row, column, true))) {
            mvhline(y - 1, x,
                    is_border(size, areas, row, column, true) ? ACS_HLINE : ACS_BULLET | A_DIM,
                    board->cell_width);
        }
        if (has_before && (is_border(size, areas, row, column, false) ||
                           is_border(size, cages, row, column, false))) {
            mvaddch(y, x - 1, is_border(size, areas, row, column, false) ? ACS_VLINE : ':' | A_DIM);
        }
        if (has_above && has_before) {
            mvaddch(y - 1, x - 1, joint_at(size, areas, row, column));
        }
    }
    if (board->rows_apart == 1 && rules->count) {
        draw_sums(board, rules);
    }
}
