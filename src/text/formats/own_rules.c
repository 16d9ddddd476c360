#include "text/formats/own_rules.h"

#include "text/syntax/tree.h"

bool nonet_start_rule(new_rule *self, span type, draft *out) {
    self->made = (rule){.type = nonet_rule_named(type), .number = NO_NUMBER};
    return self->made.type < RULE_TYPES ||
           !nonet_fault(out, "this variant has a rule of the unknown type %q", type);
}

bool nonet_add_rule_cell(new_rule *self, const nonet_sudoku *sudoku, span name, draft *out) {
    const char *type = nonet_rule_facts(self->made.type)->name;
    int cell = nonet_cell_named(sudoku->size, name);
    if (cell < 0) {
        return !nonet_fault(out, "a rule of type %s has %q, which is no cell of a %dx%d grid", type,
                            name, sudoku->size, sudoku->size);
    }
    if (self->made.cell_count == MAX_CELLS) {
        return !nonet_fault(out, "a rule of type %s has more than %d cells", type, MAX_CELLS);
    }
    self->cells[self->made.cell_count++] = cell;
    return true;
}

bool nonet_add_rule_mark(new_rule *self, span name, draft *out) {
    unsigned mark = nonet_rule_named(name) - RULE_WHITE_DOT;
    self->made.marks |= mark < MARK_TYPES ? 1u << mark : 0;
    return mark < MARK_TYPES ||
           !nonet_fault(out, "%q is not one of the marks white-dot, black-dot, x and v", name);
}

bool nonet_set_rule_number(new_rule *self, span digits, draft *out) {
    const rule_facts *facts = nonet_rule_facts(self->made.type);
    self->made.number = nonet_number_of(&(node){.kind = NODE_NUMBER, .text = digits});
    if (!facts->number_key) {
        return !nonet_fault(out, "a rule of type %s takes no number, and has %q", facts->name,
                            digits);
    }
    return self->made.number >= 0 ||
           !nonet_fault(out, "the %s of a rule of type %s is %q, which is no whole number",
                        facts->number_key, facts->name, digits);
}

static bool is_added(nonet_status status, draft *out) {
    return status == NONET_OK || (status == NONET_NO_MEMORY && !nonet_fault(out, "out of memory"));
}

/* The library writes a cause only when it refuses, so the fault's own room can take it. */
static nonet_buffer cause_in(draft *out) {
    return string_buffer(out->fault, sizeof out->fault);
}

bool nonet_end_rule(const new_rule *self, nonet_sudoku *sudoku, draft *out) {
    nonet_buffer why = cause_in(out);
    return is_added(nonet_add_rule(sudoku, self->made, self->cells, &why), out);
}

bool nonet_add_named_rule(nonet_sudoku *sudoku, int index, draft *out) {
    nonet_buffer why = cause_in(out);
    return is_added(nonet_add_variant(sudoku, index, &why), out);
}

bool nonet_set_box(nonet_sudoku *sudoku, int height, int width, draft *out) {
    if ((height || width) && (height < 1 || width < 1 || height > MAX_SIZE || width > MAX_SIZE ||
                              height * width != sudoku->size)) {
        return !nonet_fault(out, "the box must be rows and columns that make %d cells, or none",
                            sudoku->size);
    }
    sudoku->box_height = height;
    sudoku->box_width = width;
    return true;
}

bool nonet_end_rules(const nonet_sudoku *sudoku, draft *out) {
    nonet_buffer why = cause_in(out);
    return nonet_rules_fit(sudoku, &why);
}
