/* ipuz. `puzzle`, `saved` and `solution` are rows of the symbols in `charset`, with `empty` for an
 * empty cell. A cell may be an object with a style, and in `saved` a list of notes. */
#include "text/formats/saved.h"

typedef struct ipuz {
    const node *file;
    span symbols[9], empty;
    draft *out;
} ipuz;

static bool is_same(span first, span second) {
    return length_of(first) == length_of(second) && !memcmp(first.at, second.at, length_of(first));
}

static bool read_charset(ipuz *self) {
    const node *empty = nonet_child(self->file, "empty");
    span rest = nonet_text_of(nonet_child(self->file, "charset"));
    rest = length_of(rest) > 0 ? rest : span_of("123456789");
    self->empty = empty ? nonet_text_of(empty) : span_of("0");
    for (int i = 0; i < 9; i++) {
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
static int digit_of(const ipuz *self, const node *value, int cell) {
    span text = value ? value->text : self->empty;
    for (int i = 0; i < 9; i++) {
        if (is_same(text, self->symbols[i])) {
            return i + 1;
        }
    }
    if (is_readable(self->out) && !is_same(text, self->empty) && !is_kind(value, NODE_NULL) &&
        length_of(text) > 0) {
        nonet_fault(self->out, "%c holds %q, which is not in the ipuz file's charset", cell, text);
    }
    return 0;
}

/* Colours change nothing, but bars, signs and shapes are rules. */
static void check_style(const ipuz *self, const node *style) {
    FOR_CHILDREN(named, nonet_child(self->file, "styles")) {
        style = is_kind(style, NODE_STRING) && is_same(named->name, style->text) ? named : style;
    }
    nonet_refuse_other_keys(style, "highlight named color colortext colorborder ", self->out);
}

static void read_rows(const ipuz *self, const node *rows, nonet_grid *grid, bool has_notes) {
    int cell = 0;
    if (nonet_refuse_other_shape(rows, self->out)) {
        return;
    }
    FOR_CHILDREN(row, rows) {
        FOR_CHILDREN(item, row) {
            const node *value = item;
            if (item->kind == NODE_OBJECT) {
                nonet_refuse_other_keys(item, "given value style ", self->out);
                check_style(self, nonet_child(item, "style"));
                value = nonet_child(item, nonet_child(item, "given") ? "given" : "value");
            }
            if (has_notes && is_kind(value, NODE_LIST)) {
                FOR_CHILDREN(note, value) {
                    self->out->notes.cells[cell] |= digit_bit(digit_of(self, note, cell));
                }
            } else {
                grid->cells[cell] = digit_of(self, value, cell);
            }
            cell++;
        }
    }
}

static bool refuse_other_kind(const node *kind, draft *out) {
    span path = up_to(nonet_text_of(kind), '#');
    const char *site = find(path, "ipuz.org/");
    path = trimmed_of((span){site ? site + strlen("ipuz.org/") : path.at, path.end}, "/");
    if (equals(path, "sudoku") || equals(path, "sudoku/wordoku")) {
        return false;
    }
    if (site && !starts_with(path, "sudoku/")) {
        return nonet_fault(out, "this ipuz file is of the kind %q, which is no Sudoku", path);
    }
    path.at += site ? strlen("sudoku/") : 0;
    return nonet_refuse_variant(out, nonet_variant_in_name(path).name, path);
}

static bool refuse_other_rules(const node *file, const node *kinds, draft *out) {
    static const char known[] =
        "version kind copyright publisher publication uniqueid annotation editor origin block "
        "empty styles checksum volatile dimensions charset displaycharset boxes showoperators "
        "cageborder puzzle saved solution ";
    if (is_kind(kinds, NODE_STRING) && refuse_other_kind(kinds, out)) {
        return true;
    }
    FOR_CHILDREN(kind, kinds) {
        if (refuse_other_kind(kind, out)) {
            return true;
        }
    }
    if (is_kind(nonet_child(file, "boxes"), NODE_FALSE)) {
        return nonet_refuse_variant(out, "Latin square", span_of("boxes"));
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
    ipuz self = {.file = object, .out = out};
    const node *puzzle = nonet_child(object, "puzzle");
    if (refuse_other_rules(object, kinds, out) || nonet_refuse_other_shape(puzzle, out)) {
        return true;
    }
    if (!read_charset(&self)) {
        return nonet_fault(out, "the ipuz file's charset is not nine symbols other than its blank");
    }
    nonet_grid saved = {0};
    nonet_grid solution = {0};
    read_rows(&self, puzzle, &out->givens, false);
    if (is_readable(out) && !nonet_is_unset(nonet_child(object, "saved"))) {
        read_rows(&self, nonet_child(object, "saved"), &saved, true);
    }
    nonet_add_entries(out, &saved);
    /* A solution that cannot be read does no harm to the puzzle. */
    self.out = &(draft){0};
    read_rows(&self, nonet_child(object, "solution"), &solution, false);
    nonet_offer_key(out, &solution);
    return true;
}
