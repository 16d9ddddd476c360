/* The JSON of f-puzzles. `grid` is rows of objects, in which a `value` is a given only if `given`
 * is set. Every other key that is not about the setter is a rule or a drawing. */
#include "text/formats/saved.h"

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

static int digit_of(const node *value, int cell, draft *out) {
    int digit = nonet_number_of(value);
    if (value && (digit < 1 || digit > 9)) {
        nonet_fault_in_cell(out, cell, value->text);
    }
    return digit < 1 || digit > 9 ? 0 : digit;
}

static unsigned set_of(const node *item, const char *name, int cell, draft *out) {
    const node *list = nonet_child(item, name);
    unsigned set = 0;
    FOR_CHILDREN(value, list) {
        set |= digit_bit(digit_of(value, cell, out));
    }
    return set;
}

static void read_cell(const node *item, int cell, draft *out) {
    const node *region = nonet_child(item, "region");
    if (region && nonet_number_of(region) != box_of(cell)) {
        nonet_refuse_variant(out, "jigsaw", region->name);
    }
    nonet_refuse_other_keys(item, cell_keys, out);
    int digit = digit_of(nonet_child(item, "value"), cell, out);
    bool is_given = digit && !nonet_is_unset(nonet_child(item, "given"));
    (is_given ? &out->givens : &out->entries)->cells[cell] = digit;
    out->notes.cells[cell] =
        set_of(item, "centerpencilmarks", cell, out) | set_of(item, "cornerpencilmarks", cell, out);
    unsigned allowed = set_of(item, "givenpencilmarks", cell, out);
    out->has_marks |= allowed && !is_given;
    out->marks.cells[cell] = is_given ? digit_bit(digit) : allowed ? allowed : ALL_DIGITS;
}

bool nonet_read_fpuzzles(const node *object, draft *out) {
    static const char known[] = "size grid solution highlightconflicts disabledlogic "
                                "truecandidatesoptions successmessage ";
    const node *rows = nonet_child(object, "grid");
    if (!is_kind(rows, NODE_LIST) || !is_fpuzzles(object, rows)) {
        return false;
    }
    if (nonet_refuse_other_keys(object, known, out) || nonet_refuse_other_shape(rows, out)) {
        return true;
    }
    int cell = 0;
    FOR_CHILDREN(row, rows) {
        FOR_CHILDREN(item, row) {
            read_cell(item, cell++, out);
        }
    }
    if (out->has_marks) {
        nonet_givens_from_marks(out);
    } else if (count_filled(&out->givens) == 0) {
        /* The puzzle was typed in while solving. */
        out->givens = out->entries;
        out->entries = (nonet_grid){0};
    }
    const node *list = nonet_child(object, "solution");
    nonet_grid solution = {0};
    for (cell = 0; list && list->extent == CELLS + 1 && cell < CELLS; cell++) {
        int digit = nonet_number_of(&list[cell + 1]);
        solution.cells[cell] = digit >= 1 && digit <= 9 ? digit : 0;
    }
    nonet_offer_key(out, &solution);
    return true;
}
