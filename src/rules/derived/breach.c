#include "rules/breach.h"

#include "rules/types/types.h"
#include "rules/units.h"

typedef struct inspection {
    part_visitor visitor;
    const uint8_t *digits;
    int cell; /* the one that matters, or NO_CELL */
    breach_visitor *visit;
    void *context;
    breach found; /* has the rule or the unit in hand */
    bool has_found, is_over;
} inspection;

static void report(inspection *self, int first, int second, bool is_repeat) {
    bool matters =
        self->cell == NO_CELL || first == NO_CELL || self->cell == first || self->cell == second;
    if (matters && !self->is_over) {
        self->found.first = first;
        self->found.second = second;
        self->found.is_repeat = is_repeat;
        self->has_found = true;
        self->is_over = !self->visit(&self->found, self->context);
    }
}

static void inspect_group(part_visitor *visitor, const uint16_t *cells, int count) {
    inspection *self = (inspection *)visitor;
    digit_set seen = 0;
    for (int i = 0; i < count; i++) {
        int digit = self->digits[cells[i]];
        for (int before = 0; (seen & digit_bit(digit)) && before < i; before++) {
            if (self->digits[cells[before]] == digit) {
                report(self, cells[before], cells[i], true);
            }
        }
        seen |= digit_bit(digit);
    }
}

static void inspect_pair(part_visitor *visitor, int first, int second, pair_test *test,
                         int parameter) {
    inspection *self = (inspection *)visitor;
    const uint8_t *digits = self->digits;
    if (digits[first] && digits[second] && !test(digits[first], digits[second], parameter)) {
        report(self, first, second, false);
    }
}

static void inspect_unit(inspection *self, const nonet_sudoku *sudoku, int unit) {
    uint16_t cells[MAX_SIZE];
    nonet_plain_unit(sudoku, unit, cells);
    self->found.unit = unit;
    inspect_group(&self->visitor, cells, sudoku->size);
}

static bool concerns(const rule_view *view, int cell) {
    bool has_cell = cell == NO_CELL || view->count == 0;
    for (int i = 0; i < view->count; i++) {
        has_cell |= view->cells[i] == cell;
    }
    return has_cell;
}

static void inspect_rule(inspection *self, const rule_view *view) {
    const rule_row *row = nonet_rule_row(view->rule->type);
    self->found.rule = view->rule;
    if (row->facts.no_repeats) {
        inspect_group(&self->visitor, view->cells, view->count);
    }
    if (row->parts) {
        row->parts(view, &self->visitor);
    }
    if (row->holds) {
        uint8_t digits[MAX_CELLS];
        gather_digits(view, self->digits, digits);
        if (!row->holds(view, digits)) {
            report(self, NO_CELL, NO_CELL, false);
        }
    }
}

bool nonet_visit_breaches(const nonet_sudoku *sudoku, const uint8_t *digits, int cell,
                          breach_visitor *visit, void *context) {
    inspection self = {{inspect_group, inspect_pair}, digits, cell, visit, .context = context};
    int units = plain_unit_count(sudoku);
    if (cell == NO_CELL) {
        for (int unit = 0; unit < units && !self.is_over; unit++) {
            inspect_unit(&self, sudoku, unit);
        }
    } else {
        for (unit_kind kind = UNIT_ROW; (int)kind < units / sudoku->size; kind++) {
            inspect_unit(&self, sudoku, plain_unit_of(sudoku, cell, kind));
        }
    }
    for (size_t i = 0; i < rule_count(sudoku) && !self.is_over; i++) {
        const rule_view view = view_of_rule(sudoku, rule_at(sudoku, i));
        if (concerns(&view, cell)) {
            inspect_rule(&self, &view);
        }
    }
    return self.has_found;
}

static bool keep_first(const breach *found, void *first) {
    if (first) {
        *(breach *)first = *found;
    }
    return false;
}

bool nonet_find_breach(const nonet_sudoku *sudoku, const uint8_t *digits, int cell, breach *first) {
    return nonet_visit_breaches(sudoku, digits, cell, keep_first, first);
}

bool nonet_is_solution(const nonet_sudoku *sudoku, const uint8_t *digits) {
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        int digit = digits[cell];
        int given = sudoku->givens[cell];
        if (digit < 1 || digit > sudoku->size || (given && digit != given) ||
            (!given && sudoku->has_marks && !(sudoku->marks[cell] & digit_bit(digit)))) {
            return false;
        }
    }
    return !nonet_find_breach(sudoku, digits, NO_CELL, NULL);
}

int nonet_measure_rule(const nonet_sudoku *sudoku, const rule *which, const uint8_t *digits) {
    const rule_view view = view_of_rule(sudoku, which);
    const rule_row *row = nonet_rule_row(which->type);
    uint8_t own[MAX_CELLS];
    return row->measure && gather_digits(&view, digits, own) ? row->measure(&view, own) : NO_NUMBER;
}
