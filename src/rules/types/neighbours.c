/* Rules about two cells that share an edge. */
#include "rules/types/types.h"

/* The MARK_ bits of the marks that could stand between two digits. */
static int marks_between(int a, int b) {
    return (a - b == 1 || b - a == 1) * MARK_WHITE_DOT |
           (a == 2 * b || b == 2 * a) * MARK_BLACK_DOT | (a + b == 10) * MARK_X |
           (a + b == 5) * MARK_V;
}

static bool fits_mark(int a, int b, int mark) {
    return (marks_between(a, b) & mark) != 0;
}

static bool fits_no_mark(int a, int b, int marks) {
    return !fits_mark(a, b, marks);
}

/* 0 for a rule that is no mark. */
static int mark_of(const rule *which) {
    unsigned index = which->type - RULE_WHITE_DOT;
    return index < MARK_TYPES ? 1 << index : 0;
}

static void marked_pair(const rule_view *view, part_visitor *to) {
    to->pair(to, view->cells[0], view->cells[1], fits_mark, mark_of(view->rule));
}

const rule_row nonet_white_dot_row = {{"white-dot", "white dot", .shape = SHAPE_PAIR},
                                      "Digits joined by a white dot differ by 1.",
                                      .parts = marked_pair};

const rule_row nonet_black_dot_row = {
    {"black-dot", "black dot", .shape = SHAPE_PAIR},
    "Of the digits joined by a black dot, one is twice the other.",
    .parts = marked_pair};

const rule_row nonet_x_row = {
    {"x", "X", .shape = SHAPE_PAIR}, "Digits joined by an X add up to 10.", .parts = marked_pair};

const rule_row nonet_v_row = {
    {"v", "V", .shape = SHAPE_PAIR}, "Digits joined by a V add up to 5.", .parts = marked_pair};

static bool is_greater(int a, int b, int unused) {
    (void)unused;
    return a > b;
}

const rule_row nonet_greater_row = {{"greater", "greater-than sign", .shape = SHAPE_PAIR},
                                    "A sign between two cells points at the smaller digit.",
                                    nonet_successive_pairs,
                                    .test = is_greater};

/* Forbids `marks` between all neighbours, but for those that are excused: [cell][0] towards the
 * right, and [cell][1] downwards. */
static void forbid_marks(const rule_view *view, part_visitor *to, int marks,
                         uint8_t excused[MAX_CELLS][2]) {
    for (int cell = 0; cell < view->sudoku->cell_count; cell++) {
        for (int down = 0; down < 2; down++) {
            int other = cell_beyond(view->size, cell, down, !down);
            int forbidden = marks & ~(excused ? excused[cell][down] : 0);
            if (other >= 0 && forbidden) {
                to->pair(to, cell, other, fits_no_mark, forbidden);
            }
        }
    }
}

static void all_neighbours(const rule_view *view, part_visitor *to) {
    forbid_marks(view, to, MARK_WHITE_DOT, NULL);
}

const rule_row nonet_non_consecutive_row = {
    {"non-consecutive", "non-consecutive rule", .shape = SHAPE_NONE},
    "Digits that share an edge never differ by 1.",
    .parts = all_neighbours};

/* A mark excuses its pair from the other mark of its family too. */
static void unmarked_neighbours(const rule_view *view, part_visitor *to) {
    enum { DOTS = MARK_WHITE_DOT | MARK_BLACK_DOT, LETTERS = MARK_X | MARK_V };
    uint8_t excused[MAX_CELLS][2] = {0};
    for (size_t i = 0; i < rule_count(view->sudoku); i++) {
        const rule *other = rule_at(view->sudoku, i);
        if (mark_of(other)) {
            const uint16_t *cells = cells_of_rule(view->sudoku, other);
            int first = cells[0] < cells[1] ? cells[0] : cells[1];
            bool down = cells[0] % view->size == cells[1] % view->size;
            excused[first][down] |= mark_of(other) & DOTS ? DOTS : LETTERS;
        }
    }
    forbid_marks(view, to, view->rule->marks, excused);
}

/* Its sentence depends on its marks, so words.c writes it. */
const rule_row nonet_negative_row = {
    {"negative", "rule that all marks are given", .shape = SHAPE_NONE},
    .parts = unmarked_neighbours};
