/* A type of rule is one row. Most of a row says which cells must differ and which pairs of cells
 * are related, and from that alone come its check, its constraints and its peers. */
#ifndef NONET_RULES_TYPES_TYPES_H
#define NONET_RULES_TYPES_TYPES_H

#include "rules/model.h"
#include "rules/rule.h"

/* One rule of a puzzle. */
typedef struct rule_view {
    const nonet_sudoku *sudoku;
    const rule *rule;
    const uint16_t *cells;
    int count, size, number;
} rule_view;

/* Is told the parts of a rule. It is the first member of a struct that has the rest of its work. */
typedef struct part_visitor part_visitor;
struct part_visitor {
    void (*group)(part_visitor *self, const uint16_t *cells, int count); /* no digit repeats */
    void (*pair)(part_visitor *self, int first, int second, pair_test *test, int parameter);
};

/* Every function is optional. `digits` has those of the rule's cells, in their order. */
typedef struct rule_row {
    rule_facts facts;
    const char *sentence; /* may have %d for its number or %D for the highest digit */

    /* Tells its parts, beyond the one group that `facts.no_repeats` stands for. */
    void (*parts)(const rule_view *view, part_visitor *to);
    pair_test *test; /* of its pairs */

    /* What the parts leave to check. With a 0 for an empty cell, false only if nothing can help. */
    bool (*holds)(const rule_view *view, const uint8_t *digits);

    /* What its number would have to be, for digits with no gap. */
    int (*measure)(const rule_view *view, const uint8_t *digits);

    /* Adds the constraints that `holds` stands for, and then that of `facts.no_repeats` too. */
    void (*lower)(const rule_view *view, model *into);
} rule_row;

extern const rule_row nonet_region_row, nonet_diagonal_row, nonet_window_row,
    nonet_extra_region_row, nonet_disjoint_groups_row, nonet_anti_knight_row, nonet_anti_king_row;
extern const rule_row nonet_odd_row, nonet_even_row, nonet_quad_row;
extern const rule_row nonet_white_dot_row, nonet_black_dot_row, nonet_x_row, nonet_v_row,
    nonet_greater_row, nonet_non_consecutive_row, nonet_negative_row;
extern const rule_row nonet_thermo_row, nonet_slow_thermo_row, nonet_whisper_row, nonet_renban_row,
    nonet_palindrome_row, nonet_between_row, nonet_entropic_row, nonet_modular_row;
extern const rule_row nonet_cage_row, nonet_arrow_row, nonet_region_sum_row, nonet_zipper_row,
    nonet_little_killer_row;
extern const rule_row nonet_sandwich_row, nonet_x_sum_row, nonet_skyscraper_row;

const rule_row *nonet_rule_row(rule_type type);

static inline rule_view view_of_rule(const nonet_sudoku *sudoku, const rule *which) {
    return (rule_view){sudoku,       which,        cells_of_rule(sudoku, which), which->cell_count,
                       sudoku->size, which->number};
}

/* Copies the digits of a rule's cells out of a grid, and returns whether none is missing. */
static inline bool gather_digits(const rule_view *view, const uint8_t *grid, uint8_t *digits) {
    bool is_full = true;
    for (int i = 0; i < view->count; i++) {
        digits[i] = grid[view->cells[i]];
        is_full &= digits[i] != 0;
    }
    return is_full;
}

/* The cell so many rows down and columns to the right, or -1 outside the grid. */
static inline int cell_beyond(int size, int cell, int down, int right) {
    int column = cell % size + right;
    int other = cell + down * size + right;
    return column >= 0 && column < size && other < size * size ? other : -1;
}

/* Each cell and the next as a pair, with the row's test and the rule's number. */
void nonet_successive_pairs(const rule_view *view, part_visitor *to);

/* Whether `count` different digits from `lowest` to `highest` can add up to `total`. */
static inline bool different_digits_reach(int total, int count, int lowest, int highest) {
    int steps = count * (count - 1) / 2;
    return total >= count * lowest + steps && total <= count * highest - steps;
}

#endif
