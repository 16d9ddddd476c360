#include "text/formats/saved.h"

bool nonet_refuse_variant(draft *out, const char *name, span evidence) {
    out->variant = nonet_variant(name ? name : "", evidence);
    return nonet_fault(out, "a variant");
}

bool nonet_refuse_damaged(draft *out, const char *format, const char *part) {
    return nonet_fault(out, "this %s file is damaged in its %s", format, part);
}

bool nonet_has_only_keys(const node *object, const char *known) {
    FOR_CHILDREN(member, object) {
        if (!nonet_is_word(member->name, known)) {
            return false;
        }
    }
    return true;
}

bool nonet_refuse_other_keys(const node *object, const char *known, draft *out) {
    static const char facts[] = "id author date source url difficulty level rating ";
    static const char remarks[] = "title name description comment intro notes explanation ";
    FOR_CHILDREN(member, object) {
        bool is_rules = nonet_is_word(member->name, "ruleset rules ");
        if (member->kind == NODE_STRING && (is_rules || nonet_is_word(member->name, remarks))) {
            key under = nonet_key_of(span_of(is_rules ? "rules" : "description"));
            variant found = nonet_variant_in_value(&under, member->text);
            nonet_note_variant(&out->variant, &found);
        } else if (!nonet_is_unset(member) && !nonet_is_word(member->name, known) &&
                   !nonet_is_word(member->name, facts)) {
            return nonet_refuse_variant(out, nonet_variant_in_name(member->name).name,
                                        member->name);
        }
    }
    return false;
}

bool nonet_refuse_other_shape(const node *rows, draft *out) {
    if (!is_kind(rows, NODE_LIST) || rows->count == 0) {
        return nonet_fault(out, "the puzzle is not a list of rows");
    }
    int number = 0;
    FOR_CHILDREN(row, rows) {
        number++;
        if (rows->count != 9) {
            return row->count == rows->count
                       ? nonet_fault_in_size(out, rows->count)
                       : nonet_fault(out, "the grid has %d rows, not 9", rows->count);
        }
        if (row->kind != NODE_LIST || row->count != 9) {
            return nonet_fault(out, "row %d has %d cells, not 9", number, row->count);
        }
    }
    return false;
}

void nonet_offer_key(draft *out, const nonet_grid *solution) {
    if (count_filled(&out->entries) == 0 && count_filled(solution) > 0) {
        nonet_offer_grid(&out->carried, REPLY_SOLUTION, solution);
    }
}
