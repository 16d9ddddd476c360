/* Rules that only forbid repeats. */
#include "rules/types/types.h"
#include "rules/units.h"

const rule_row nonet_region_row = {{"region", "region", .shape = SHAPE_REGION, .no_repeats = true},
                                   .sentence = "Each outlined region holds every digit once."};

const rule_row nonet_diagonal_row = {
    {"diagonal", "diagonal", .shape = SHAPE_DIAGONAL, .no_repeats = true},
    .sentence = "A marked diagonal holds every digit once."};

const rule_row nonet_window_row = {{"window", "window", .shape = SHAPE_SET, .no_repeats = true},
                                   .sentence = "No digit repeats in a window."};

const rule_row nonet_extra_region_row = {
    {"extra-region", "extra region", .shape = SHAPE_SET, .no_repeats = true},
    .sentence = "No digit repeats in an extra region."};

static void same_places(const rule_view *view, part_visitor *to) {
    for (int place = 0; place < view->size; place++) {
        uint16_t cells[MAX_SIZE];
        for (int box = 0; box < view->size; box++) {
            cells[box] = plain_unit_cell(view->sudoku, 2 * view->size + box, place);
        }
        to->group(to, cells, view->size);
    }
}

const rule_row nonet_disjoint_groups_row = {
    {"disjoint-groups", "disjoint-groups rule", .shape = SHAPE_NONE},
    "Cells at the same place in their boxes hold different digits.",
    .parts = same_places};

/* The cells that lie so many rows down, and so many columns to either side, of each other. */
static void moves(const rule_view *view, part_visitor *to, int down, int aside) {
    for (int cell = 0; cell < view->sudoku->cell_count; cell++) {
        for (int right = -aside; right <= aside; right += 2 * aside) {
            int other = cell_beyond(view->size, cell, down, right);
            if (other >= 0) {
                to->group(to, (uint16_t[]){cell, other}, 2);
            }
        }
    }
}

static void knight_moves(const rule_view *view, part_visitor *to) {
    moves(view, to, 1, 2);
    moves(view, to, 2, 1);
}

const rule_row nonet_anti_knight_row = {{"anti-knight", "anti-knight rule", .shape = SHAPE_NONE},
                                        "Cells a knight's move apart hold different digits.",
                                        .parts = knight_moves};

/* The king's other moves stay in a row or a column. */
static void king_moves(const rule_view *view, part_visitor *to) {
    moves(view, to, 1, 1);
}

const rule_row nonet_anti_king_row = {{"anti-king", "anti-king rule", .shape = SHAPE_NONE},
                                      "Cells that touch, even at a corner, hold different digits.",
                                      .parts = king_moves};
