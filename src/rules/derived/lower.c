#include "rules/lower.h"

#include "rules/types/types.h"

typedef struct lowering {
    part_visitor visitor;
    model *into;
} lowering;

static void lower_group(part_visitor *self, const uint16_t *cells, int count) {
    nonet_model_distinct(((lowering *)self)->into, cells, count);
}

static void lower_pair(part_visitor *self, int first, int second, pair_test *test, int parameter) {
    model *into = ((lowering *)self)->into;
    if (first != second) {
        nonet_model_pair(into, first, second, test, parameter);
        return;
    }
    /* A line has come back to its own cell. */
    for (int digit = 1; digit <= into->size; digit++) {
        if (!test(digit, digit, parameter)) {
            model_allow(into, first, ~digit_bit(digit));
        }
    }
}

void nonet_lower_rules(const nonet_sudoku *sudoku, model *into) {
    nonet_start_model(into, sudoku);
    lowering work = {{lower_group, lower_pair}, into};
    for (size_t i = 0; i < rule_count(sudoku); i++) {
        const rule_view view = view_of_rule(sudoku, rule_at(sudoku, i));
        const rule_row *row = nonet_rule_row(view.rule->type);
        into->rule = (int)i;
        if (row->parts) {
            row->parts(&view, &work.visitor);
        }
        if (row->lower) {
            row->lower(&view, into);
        } else if (row->facts.no_repeats) {
            nonet_model_distinct(into, view.cells, view.count);
        }
    }
}
