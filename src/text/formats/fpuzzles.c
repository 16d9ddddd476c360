/* The JSON of f-puzzles, which SudokuPad takes too. `grid` is rows of objects, in which a `value`
 * is a given only if `given` is set. Every other key that is not about the setter is a rule or a
 * drawing. Cells are named as R1C1, and clues outside are in row or column 0 or size + 1. */
#include "text/formats/import.h"

static const char cell_keys[] = "value given region c carray highlight highlightarray candidates "
                                "centerpencilmarks cornerpencilmarks givenpencilmarks ";

/* Many programs have rows of objects. They say when a cell is empty, and f-puzzles does not. */
static bool is_fpuzzles(const node *object, const node *rows) {
    int bare = 0;
    int known = 0;
    int cells = 0;
    FOR_CHILDREN(row, rows) {
        FOR_CHILDREN(cell, row) {
            const node *value = nonet_child(cell, "value");
            if (row->kind != NODE_LIST || cell->kind != NODE_OBJECT ||
                (value && nonet_number_of(value) <= 0)) {
                return false;
            }
            cells++;
            bare += cell->count == 0;
            known += nonet_has_only_keys(cell, cell_keys);
        }
    }
    return known * 2 > cells && (bare > 0 || nonet_child(object, "size"));
}

static void read_cell(importer *self, const node *item, int cell) {
    nonet_sudoku *sudoku = &self->sudoku;
    nonet_refuse_other_keys(item, cell_keys, self->out);
    const node *value = nonet_child(item, "value");
    int digit = value ? nonet_import_digit(self, nonet_number_of(value), cell) : 0;
    (nonet_is_unset(nonet_child(item, "given")) ? sudoku->entries : sudoku->givens)[cell] = digit;
    sudoku->notes[cell] = nonet_import_set(self, nonet_child(item, "centerpencilmarks"), cell) |
                          nonet_import_set(self, nonet_child(item, "cornerpencilmarks"), cell);
    digit_set allowed = nonet_import_set(self, nonet_child(item, "givenpencilmarks"), cell);
    if (allowed && !sudoku->givens[cell]) {
        nonet_import_marks(self, cell, allowed);
    }
}

static void read_grid(importer *self, const node *rows) {
    int layout[MAX_CELLS];
    int cell = 0;
    FOR_CHILDREN(row, rows) {
        FOR_CHILDREN(item, row) {
            const node *region = nonet_child(item, "region");
            layout[cell] = region ? nonet_number_of(region) : box_number(&self->sudoku, cell);
            read_cell(self, item, cell++);
        }
    }
    nonet_import_regions(self, layout);
}

/* ---- Rules ----------------------------------------------------------------------------------- */

/* From 0; -2 if it is no name. */
static int take_coordinate(span *name, const char *letter) {
    bool has_letter = starts_with(*name, letter);
    name->at += has_letter;
    return has_letter ? small_number(take_digits(name)) - 1 : -2;
}

static void add_named(importer *self, const node *name, void (*add)(importer *, int, int)) {
    span text = nonet_text_of(name);
    int row = take_coordinate(&text, "r");
    int column = take_coordinate(&text, "c");
    add(self, row, text.at == text.end ? column : -2);
}

static void add_cells(importer *self, const node *names) {
    FOR_CHILDREN(name, names) {
        add_named(self, name, nonet_import_cell);
    }
}

static void read_lines(importer *self, rule_type type, const node *item) {
    const node *value = nonet_child(item, "value");
    const node *lines = nonet_child(item, "lines");
    FOR_CHILDREN(line, lines) {
        add_cells(self, line);
        if (type == RULE_WHISPER && !nonet_is_unset(value)) {
            nonet_import_valued(self, type, value);
        } else {
            nonet_import_rule(self, type, type == RULE_WHISPER ? (self->size + 1) / 2 : NO_NUMBER);
        }
    }
}

/* Each line starts in the circle. */
static void read_arrow(importer *self, rule_type type, const node *item) {
    const node *lines = nonet_child(item, "lines");
    FOR_CHILDREN(line, lines) {
        add_cells(self, nonet_child(item, "cells"));
        nonet_import_sort(self);
        rule arrow = {type, .number = NO_NUMBER, .circle_count = self->count};
        FOR_CHILDREN(name, line) {
            if (name > line + 1) {
                add_named(self, name, nonet_import_cell);
            }
        }
        if (line->count > 1) {
            nonet_import_made(self, arrow);
        }
        self->count = 0;
    }
}

static void read_cells(importer *self, rule_type type, const node *item) {
    const node *value = nonet_child(item, "value");
    add_cells(self, nonet_child(item, "cells"));
    if (type == RULE_QUAD) {
        nonet_import_quad(self, nonet_child(item, "values"));
    } else if (type == RULE_X) {
        if (!equals(nonet_text_of(value), "x") && !equals(nonet_text_of(value), "v")) {
            nonet_import_damaged(self, "X and V marks");
        }
        nonet_import_rule(self, equals(nonet_text_of(value), "v") ? RULE_V : RULE_X, NO_NUMBER);
    } else if (nonet_rule_facts(type)->number_key) {
        nonet_import_valued(self, type, value);
    } else if (nonet_is_unset(value) || nonet_number_of(value) == 1 + (type == RULE_BLACK_DOT)) {
        nonet_import_rule(self, type, NO_NUMBER);
    } else {
        nonet_import_fault(self, "this variant has a %s of %q, which Nonet does not know",
                           type == RULE_BLACK_DOT ? "ratio" : "difference", value->text);
    }
}

static void read_one_cell(importer *self, rule_type type, const node *item) {
    bool is_clue = nonet_rule_facts(type)->shape == SHAPE_WHOLE_LINE;
    add_named(self, nonet_child(item, "cell"), is_clue ? nonet_import_clue : nonet_import_cell);
    if (is_clue) {
        nonet_import_valued(self, type, nonet_child(item, "value"));
    } else if (type != RULE_GREATER) {
        nonet_import_rule(self, type, NO_NUMBER);
    }
}

/* A rule with no reader is a flag. */
static const struct {
    const char *key;
    rule_type type;
    void (*read)(importer *self, rule_type type, const node *item);
} kinds[] = {
    {"diagonal+", RULE_DIAGONAL, NULL},
    {"diagonal-", RULE_DIAGONAL, NULL},
    {"antiknight", RULE_ANTI_KNIGHT, NULL},
    {"antiking", RULE_ANTI_KING, NULL},
    {"disjointgroups", RULE_DISJOINT_GROUPS, NULL},
    {"thermometer", RULE_THERMO, read_lines},
    {"slowthermometer", RULE_SLOW_THERMO, read_lines},
    {"palindrome", RULE_PALINDROME, read_lines},
    {"betweenline", RULE_BETWEEN, read_lines},
    {"renban", RULE_RENBAN, read_lines},
    {"whispers", RULE_WHISPER, read_lines},
    {"regionsumline", RULE_REGION_SUM, read_lines},
    {"zipperline", RULE_ZIPPER, read_lines},
    {"entropicline", RULE_ENTROPIC, read_lines},
    {"modularline", RULE_MODULAR, read_lines},
    {"arrow", RULE_ARROW, read_arrow},
    {"killercage", RULE_CAGE, read_cells},
    {"extraregion", RULE_EXTRA_REGION, read_cells},
    {"difference", RULE_WHITE_DOT, read_cells},
    {"ratio", RULE_BLACK_DOT, read_cells},
    {"xv", RULE_X, read_cells},
    {"littlekillersum", RULE_LITTLE_KILLER, read_cells},
    {"quadruple", RULE_QUAD, read_cells},
    {"odd", RULE_ODD, read_one_cell},
    {"even", RULE_EVEN, read_one_cell},
    {"minimum", RULE_GREATER, read_one_cell},
    {"maximum", RULE_GREATER, read_one_cell},
    {"sandwichsum", RULE_SANDWICH, read_one_cell},
    {"xsum", RULE_X_SUM, read_one_cell},
    {"skyscraper", RULE_SKYSCRAPER, read_one_cell},
};

static bool read_rules(importer *self, const node *member) {
    size_t i = 0;
    while (!is_named(member, kinds[i].key)) {
        if (++i == sizeof kinds / sizeof *kinds) {
            return false;
        }
    }
    rule_type type = kinds[i].type;
    if (type == RULE_DIAGONAL) {
        nonet_import_diagonal(self, member->name.end[-1] == '+');
    } else if (!kinds[i].read) {
        nonet_import_rule(self, type, NO_NUMBER);
    } else if (member->kind != NODE_LIST) {
        nonet_import_damaged(self, kinds[i].key);
    }
    const node *items = kinds[i].read ? member : NULL;
    FOR_CHILDREN(item, items) {
        if (item->kind != NODE_OBJECT || item->count == 0) {
            nonet_import_damaged(self, kinds[i].key);
        }
        nonet_refuse_other_keys(item, "cell line value direction ", self->out);
        kinds[i].read(self, type, item);
    }
    if (type == RULE_GREATER) {
        nonet_import_extremes(self, is_named(member, "maximum"));
    }
    return true;
}

static void read_negative(importer *self, const node *member) {
    FOR_CHILDREN(item, member) {
        bool is_ratio = equals(item->text, "ratio");
        self->negative |= is_ratio ? MARK_BLACK_DOT : MARK_X | MARK_V;
        if (!is_ratio && !equals(item->text, "xv")) {
            nonet_refuse_rule(self->out, item->text);
        }
    }
    if (member->kind != NODE_LIST) {
        nonet_import_damaged(self, "negative");
    }
}

/* Whether the cells of a drawing are just those of a rule. */
static bool has_rule_on(importer *self, const node *names) {
    draft *out = self->out;
    self->out = &(draft){0}; /* a drawing may lie outside the grid */
    add_cells(self, names);
    self->out = out;
    bool is_found = false;
    for (size_t i = 0; i < rule_count(&self->sudoku) && !is_found && self->count > 1; i++) {
        const rule *other = rule_at(&self->sudoku, i);
        is_found = other->cell_count == self->count &&
                   memcmp(cells_of_rule(&self->sudoku, other), self->cells,
                          self->count * sizeof *self->cells) == 0;
    }
    self->count = 0;
    return is_found;
}

/* Add-ons draw their own rules too, for those who lack the add-on, and say so. */
static void check_drawings(importer *self, const node *member) {
    FOR_CHILDREN(item, member) {
        const node *lines = nonet_child(item, "lines");
        bool is_copy = lines || has_rule_on(self, nonet_child(item, "cells"));
        FOR_CHILDREN(line, lines) {
            is_copy = is_copy && has_rule_on(self, line);
        }
        bool is_marked =
            nonet_child(item, "fromconstraint") || nonet_child(item, "isnewconstraint");
        if (!is_copy && !(is_marked && rule_count(&self->sudoku) > 0)) {
            nonet_refuse_drawing(self->out, member->name);
        }
        self->is_doubtful |= !is_marked;
    }
}

static void read_members(importer *self, const node *object) {
    static const char drawings[] = "line circle rectangle text cage ";
    static const char others[] = "size grid solution ruleset highlightconflicts disabledlogic "
                                 "truecandidatesoptions successmessage ";
    FOR_CHILDREN(member, object) {
        if (nonet_is_harmless(member) || nonet_is_word(member->name, others) ||
            (member->kind == NODE_LIST && nonet_is_word(member->name, drawings))) {
            continue;
        }
        if (is_named(member, "nonconsecutive")) {
            self->negative |= MARK_WHITE_DOT;
        } else if (is_named(member, "negative")) {
            read_negative(self, member);
        } else if (!read_rules(self, member)) {
            nonet_refuse_rule(self->out, member->name);
        }
    }
    FOR_CHILDREN(member, object) {
        if (is_readable(self->out) && nonet_is_word(member->name, drawings)) {
            check_drawings(self, member);
        }
    }
}

bool nonet_read_fpuzzles(const node *object, draft *out) {
    const node *rows = nonet_child(object, "grid");
    if (!is_kind(rows, NODE_LIST) || !is_fpuzzles(object, rows)) {
        return false;
    }
    const node *size = nonet_child(object, "size");
    int side = size ? nonet_number_of(size) : rows[1].count;
    importer self;
    if (nonet_refuse_other_shape(rows, side, out) ||
        !nonet_start_import(&self, out, "f-puzzles", side)) {
        return true;
    }
    read_grid(&self, rows);
    read_members(&self, object);
    nonet_sudoku *sudoku = &self.sudoku;
    if (is_classic(sudoku) && !sudoku->has_marks && !self.negative &&
        count_filled((const nonet_grid *)sudoku->givens) == 0) {
        memcpy(sudoku->givens, sudoku->entries, CELLS); /* it was typed in while solving */
    }
    self.about = object;
    self.prose = nonet_text_of(nonet_child(object, "ruleset"));
    nonet_import_solution(&self, nonet_child(object, "solution"));
    self.is_doubtful |= self.has_solution;
    return nonet_end_import(&self);
}
