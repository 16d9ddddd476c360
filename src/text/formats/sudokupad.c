/* The JSON of SudokuPad, in which keys may be cut short. It is a format for drawing: only givens,
 * regions, cages and two flags have a meaning. Cells are [row, column] from 0. Facts such as the
 * title are in `metadata`, or in cages with no cells, as "title: ...". */
#include "text/formats/import.h"

static const node *child(const node *object, const char *name, const char *short_name) {
    const node *found = nonet_child(object, name);
    return found ? found : nonet_child(object, short_name);
}

static bool is_true(const node *flag) {
    return !nonet_is_unset(flag) && !equals(flag->text, "f");
}

static void add_cells(importer *self, const node *pairs) {
    FOR_CHILDREN(pair, pairs) {
        bool is_pair = pair->extent == 3;
        nonet_import_cell(self, is_pair ? nonet_number_of(pair + 1) : -1,
                          is_pair ? nonet_number_of(pair + 2) : -1);
    }
}

/* An empty cell may be an empty place in its list, even the last. */
static void read_givens(importer *self, const node *rows) {
    int cell = 0;
    FOR_CHILDREN(row, rows) {
        int count = row->count + (row->kind == NODE_LIST && row->text.end[-2] == ',');
        if (count != self->size) {
            nonet_import_fault(self, "this SudokuPad puzzle is not a square grid");
            return;
        }
        int column = 0;
        FOR_CHILDREN(item, row) {
            const node *value = child(item, "value", "v");
            nonet_refuse_other_keys(item, "value v given ", self->out);
            if (length_of(nonet_text_of(value)) > 0) {
                self->sudoku.givens[cell + column] =
                    nonet_import_digit(self, nonet_number_of(value), cell + column);
            }
            column++;
        }
        cell += self->size;
    }
}

static void read_regions(importer *self, const node *layout) {
    int labels[MAX_CELLS];
    memset(labels, -1, sizeof labels);
    int label = 0;
    FOR_CHILDREN(region, layout) {
        for (add_cells(self, region); self->count > 0;) {
            int *held = &labels[self->cells[--self->count]];
            if (*held >= 0) {
                nonet_import_fault(self, "the regions of this SudokuPad variant overlap");
            }
            *held = label;
        }
        label++;
    }
    nonet_import_regions(self, labels);
}

static void read_fact(importer *self, span name, const node *value) {
    if (nonet_is_word(name, "rule ")) {
        self->prose = value->kind == NODE_LIST ? value->text : nonet_text_of(value);
    } else if (equals(name, "solution")) {
        nonet_import_solution(self, value);
    } else if (equals(name, "antiknight") || equals(name, "antiking")) {
        if (is_true(value) && !equals(value->text, "false")) {
            nonet_import_rule(self, equals(name, "antiking") ? RULE_ANTI_KING : RULE_ANTI_KNIGHT,
                              NO_NUMBER);
        }
    } else if (!starts_with(name, "msg") && !nonet_is_word(name, "title author source bgimage ") &&
               is_true(value) && !nonet_is_harmless(value)) {
        nonet_refuse_rule(self->out, name);
    }
}

static void read_cage(importer *self, const node *cage) {
    const node *cells = child(cage, "cells", "ce");
    const node *value = child(cage, "value", "v");
    const node *unique = nonet_child(cage, "unique");
    if (nonet_is_unset(cells)) {
        span text = nonet_text_of(value);
        span name = up_to(text, ':');
        if (name.end < text.end) {
            read_fact(self, name,
                      &(node){.kind = NODE_STRING,
                              .extent = 1,
                              .name = name,
                              .text = trimmed((span){name.end + 1, text.end})});
        }
        return;
    }
    value = nonet_is_unset(value) ? nonet_child(cage, "sum") : value;
    if (equals(nonet_text_of(nonet_child(cage, "type")), "rowcol")) {
        return;
    }
    /* Older killers do not say that their cages have no repeats. */
    if (unique ? !is_true(unique) : nonet_is_unset(value)) {
        nonet_refuse_drawing(self->out, span_of("cage"));
    }
    self->is_doubtful |= !unique;
    add_cells(self, cells);
    nonet_import_valued(self, RULE_CAGE, value);
}

static void check_keys(importer *self, const node *object) {
    static const struct {
        const char *keys, *name;
    } drawings[] = {{"l lines ", "lines"},
                    {"a arrows ", "arrows"},
                    {"o overlays ", "overlays"},
                    {"u underlays ", "underlays"}};
    FOR_CHILDREN(member, object) {
        for (size_t i = 0; i < sizeof drawings / sizeof *drawings; i++) {
            if (nonet_is_word(member->name, drawings[i].keys) && !nonet_is_unset(member)) {
                nonet_refuse_drawing(self->out, span_of(drawings[i].name));
            }
        }
    }
    nonet_refuse_other_keys(
        object,
        "cells ce regions re cages ca cellsize cs metadata settings videos vd t "
        "duration d ",
        self->out);
}

bool nonet_read_sudokupad(const node *object, draft *out) {
    const node *rows = child(object, "cells", "ce");
    const node *layout = child(object, "regions", "re");
    /* Its regions are lists of pairs. */
    bool has_pairs = layout && layout->extent > 2 && layout[2].kind == NODE_LIST;
    if (!is_kind(rows, NODE_LIST) || rows->count == 0 || rows[1].kind != NODE_LIST ||
        (rows[1].count > 0 && rows[2].kind != NODE_OBJECT && rows[2].kind != NODE_NULL) ||
        !(has_pairs || child(object, "cellsize", "cs"))) {
        return false;
    }
    importer self;
    if (!nonet_start_import(&self, out, "SudokuPad", rows->count)) {
        return true;
    }
    check_keys(&self, object);
    read_givens(&self, rows);
    read_regions(&self, layout);
    const node *facts = nonet_child(object, "metadata");
    const node *cages = child(object, "cages", "ca");
    FOR_CHILDREN(fact, facts) {
        read_fact(&self, fact->name, fact);
    }
    FOR_CHILDREN(cage, cages) {
        read_cage(&self, cage);
    }
    self.is_doubtful |= self.has_solution;
    return nonet_end_import(&self);
}
