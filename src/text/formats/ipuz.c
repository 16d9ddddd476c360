/* ipuz. `puzzle`, `saved` and `solution` are rows of the symbols in `charset`, with `empty` for an
 * empty cell. A cell may be an object with a style, and in `saved` a list of notes. `zones` and
 * `cages` name cells as [column, row] from 1. */
#include "text/formats/import.h"

typedef struct ipuz {
    const node *file;
    bool has_charset;
    span symbols[MAX_SIZE], empty;
    importer puzzle;
} ipuz;

static bool is_same(span first, span second) {
    return length_of(first) == length_of(second) && !memcmp(first.at, second.at, length_of(first));
}

static bool read_charset(ipuz *self) {
    const node *empty = nonet_child(self->file, "empty");
    span rest = nonet_text_of(nonet_child(self->file, "charset"));
    self->empty = empty ? nonet_text_of(empty) : span_of("0");
    self->has_charset = length_of(rest) > 0;
    for (int i = 0; self->has_charset && i < self->puzzle.size; i++) {
        if (rest.at == rest.end) {
            return false;
        }
        self->symbols[i].at = rest.at++;
        while (rest.at < rest.end && (*rest.at & 0xC0) == 0x80) {
            rest.at++;
        }
        self->symbols[i].end = rest.at;
        if (is_same(self->symbols[i], self->empty)) {
            return false;
        }
    }
    return rest.at == rest.end;
}

/* 0 for an empty cell. A symbol that is not known is a fault, and 0 too. */
static int digit_of(ipuz *self, const node *value, int cell) {
    int size = self->puzzle.size;
    if (!value || value->kind == NODE_NULL || length_of(value->text) == 0 ||
        is_same(value->text, self->empty)) {
        return 0;
    }
    int digit = self->has_charset ? 0 : nonet_number_of(value);
    for (int i = 0; self->has_charset && i < size; i++) {
        digit = is_same(value->text, self->symbols[i]) ? i + 1 : digit;
    }
    if (digit < 1 || digit > size) {
        nonet_import_fault(&self->puzzle, "%C holds %q, which is not in the ipuz file's charset",
                           size, cell, value->text);
        return 0;
    }
    return digit;
}

/* Colours change nothing, but signs and shapes are rules. So are bars, unless there are zones for
 * them to show. */
static void check_style(ipuz *self, const node *style) {
    const node *styles = nonet_child(self->file, "styles");
    FOR_CHILDREN(named, styles) {
        style = is_kind(style, NODE_STRING) && is_same(named->name, style->text) ? named : style;
    }
    static const char keys[] = "barred highlight named color colortext colorborder ";
    bool has_zones = !nonet_is_unset(nonet_child(self->file, "zones"));
    nonet_refuse_other_keys(style, has_zones ? keys : keys + strlen("barred "), self->puzzle.out);
}

static void read_rows(ipuz *self, const node *rows, uint8_t *digits) {
    importer *puzzle = &self->puzzle;
    int cell = 0;
    if (!is_readable(puzzle->out) || nonet_refuse_other_shape(rows, puzzle->size, puzzle->out)) {
        return;
    }
    FOR_CHILDREN(row, rows) {
        FOR_CHILDREN(item, row) {
            const node *value = item;
            if (item->kind == NODE_OBJECT) {
                nonet_refuse_other_keys(item, "given value style ", puzzle->out);
                check_style(self, nonet_child(item, "style"));
                value = nonet_child(item, nonet_child(item, "given") ? "given" : "value");
            }
            if (digits == puzzle->sudoku.entries && is_kind(value, NODE_LIST)) {
                FOR_CHILDREN(note, value) {
                    puzzle->sudoku.notes[cell] |= digit_bit(digit_of(self, note, cell));
                }
            } else {
                digits[cell] = digit_of(self, value, cell);
            }
            cell++;
        }
    }
}

static void add_group(importer *self, const node *group) {
    const node *corners = nonet_child(group, "rect");
    const node *cells = nonet_child(group, "cells");
    if (corners && corners->extent == 5) {
        for (int row = nonet_number_of(corners + 2);
             row <= nonet_number_of(corners + 4) && is_readable(self->out); row++) {
            for (int column = nonet_number_of(corners + 1);
                 column <= nonet_number_of(corners + 3) && is_readable(self->out); column++) {
                nonet_import_cell(self, row - 1, column - 1);
            }
        }
    }
    FOR_CHILDREN(pair, cells) {
        bool is_pair = pair->extent == 3;
        nonet_import_cell(self, is_pair ? nonet_number_of(pair + 2) - 1 : -1,
                          is_pair ? nonet_number_of(pair + 1) - 1 : -1);
    }
    nonet_refuse_other_keys(group, "rect cells style value operator ", self->out);
}

/* Whether the file is of this kind of Sudoku. */
static bool has_kind(const node *kinds, const char *name) {
    return kinds && find(kinds->text, name);
}

static void read_rules(importer *self, const node *file, const node *kinds) {
    const node *boxes = nonet_child(file, "boxes");
    const node *zones = nonet_child(file, "zones");
    const node *cages = nonet_child(file, "cages");
    if (boxes ? nonet_is_unset(boxes) : has_kind(kinds, "jigsaw") || has_kind(kinds, "latin")) {
        self->sudoku.box_height = self->sudoku.box_width = 0;
    }
    FOR_CHILDREN(zone, zones) {
        add_group(self, zone);
        nonet_import_group(self);
    }
    nonet_import_tiling(self);
    if (has_kind(kinds, "diagonal")) {
        nonet_import_variant(self, "diagonal");
    }
    if (has_kind(kinds, "hyper") && nonet_is_unset(zones)) {
        nonet_import_variant(self, "windoku");
    }
    FOR_CHILDREN(cage, cages) {
        span sign = nonet_text_of(nonet_child(cage, "operator"));
        if (length_of(sign) > 0 && !equals(sign, "+")) {
            nonet_refuse_rule(self->out, span_of("operator"));
        }
        add_group(self, cage);
        nonet_import_valued(self, RULE_CAGE, nonet_child(cage, "value"));
    }
    if ((has_kind(kinds, "killer") && nonet_is_unset(cages)) ||
        (has_kind(kinds, "jigsaw") && nonet_is_unset(zones)) ||
        (!nonet_is_unset(zones) && zones->kind != NODE_LIST) ||
        (!nonet_is_unset(cages) && cages->kind != NODE_LIST)) {
        nonet_import_fault(self, "this ipuz file is of a variant, but lacks its cages or zones");
    }
}

static bool refuse_other_kind(const node *kind, draft *out) {
    static const char known[] =
        "wordoku latinsquare diagonalsudoku hypersudoku jigsawsudoku killersudoku ";
    span path = up_to(nonet_text_of(kind), '#');
    const char *site = find(path, "ipuz.org/");
    path = trimmed_of((span){site ? site + strlen("ipuz.org/") : path.at, path.end}, "/");
    if (site && !starts_with(path, "sudoku")) {
        return nonet_fault(out, "this ipuz file is of the kind %q, which is no Sudoku", path);
    }
    path.at += starts_with(path, "sudoku/") ? strlen("sudoku/") : 0;
    return !equals(path, "sudoku") && !nonet_is_word(path, known) && nonet_refuse_rule(out, path);
}

static bool refuse_other_rules(const node *file, const node *kinds, draft *out) {
    static const char known[] =
        "version kind copyright publisher publication uniqueid annotation editor origin block "
        "empty styles checksum volatile dimensions charset displaycharset boxes showoperators "
        "cageborder puzzle saved solution zones cages ";
    if (is_kind(kinds, NODE_STRING) && refuse_other_kind(kinds, out)) {
        return true;
    }
    FOR_CHILDREN(kind, kinds) {
        if (refuse_other_kind(kind, out)) {
            return true;
        }
    }
    return nonet_refuse_other_keys(file, known, out);
}

bool nonet_read_ipuz(const node *object, draft *out) {
    const node *kinds = nonet_child(object, "kind");
    const node *first = kinds && kinds->count > 0 ? kinds + 1 : kinds;
    if (!find(nonet_text_of(first), "ipuz.org/") &&
        !find(nonet_text_of(nonet_child(object, "version")), "ipuz.org/")) {
        return false;
    }
    ipuz self;
    importer *puzzle = &self.puzzle;
    const node *rows = nonet_child(object, "puzzle");
    if (refuse_other_rules(object, kinds, out) ||
        !nonet_start_import(puzzle, out, "ipuz", rows && rows->count > 0 ? rows[1].count : 0)) {
        return true;
    }
    self.file = puzzle->about = object;
    if (!read_charset(&self)) {
        nonet_import_fault(puzzle, "the ipuz file's charset is not %d symbols other than its blank",
                           puzzle->size);
    }
    read_rows(&self, rows, puzzle->sudoku.givens);
    if (!nonet_is_unset(nonet_child(object, "saved"))) {
        read_rows(&self, nonet_child(object, "saved"), puzzle->sudoku.entries);
    }
    read_rules(puzzle, object, kinds);
    if (is_readable(out)) {
        /* A solution that cannot be read does no harm to the puzzle. */
        read_rows(&self, nonet_child(object, "solution"), puzzle->solution);
        puzzle->has_solution =
            is_readable(out) && !memchr(puzzle->solution, 0, puzzle->sudoku.cell_count);
        out->fault[0] = '\0';
    }
    return nonet_end_import(puzzle);
}
