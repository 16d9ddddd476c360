#include "text/formats/common.h"

bool nonet_refuse_rule(draft *out, span name) {
    return !is_readable(out) ||
           nonet_fault(
               out, "%q may be a rule that Nonet does not know, so this variant is not read", name);
}

bool nonet_refuse_drawing(draft *out, span name) {
    return !is_readable(out) ||
           nonet_fault(out,
                       "this variant has a rule that is only drawn (%q); Nonet reads the rules "
                       "that a puzzle lists, and not its drawings",
                       name);
}

bool nonet_refuse_damaged(draft *out, const char *format, const char *part) {
    return !is_readable(out) ||
           nonet_fault(out, "this %s puzzle is damaged in its %s", format, part);
}

bool nonet_has_only_keys(const node *object, const char *known) {
    FOR_CHILDREN(member, object) {
        if (!nonet_is_word(member->name, known)) {
            return false;
        }
    }
    return true;
}

bool nonet_is_remark(const node *member) {
    return member->kind == NODE_STRING &&
           nonet_is_word(member->name, "title name description comment intro notes explanation ");
}

bool nonet_is_harmless(const node *member) {
    return nonet_is_unset(member) || nonet_is_remark(member) ||
           nonet_is_word(member->name, "id author date source url difficulty level rating ");
}

bool nonet_refuse_other_keys(const node *object, const char *known, draft *out) {
    FOR_CHILDREN(member, object) {
        if (!nonet_is_word(member->name, known) && !nonet_is_harmless(member)) {
            return nonet_refuse_rule(out, member->name);
        }
    }
    return false;
}

bool nonet_refuse_other_shape(const node *rows, int size, draft *out) {
    if (!is_kind(rows, NODE_LIST) || rows->count != size) {
        return nonet_fault(out, "the grid has %d rows, not %d", rows ? rows->count : 0, size);
    }
    int number = 0;
    FOR_CHILDREN(row, rows) {
        number++;
        if (row->kind != NODE_LIST || row->count != size) {
            return nonet_fault(out, "row %d has %d cells, not %d", number, row->count, size);
        }
    }
    return false;
}

span nonet_unescape(span text, nonet_buffer *out) {
    for (; text.at < text.end; text.at++) {
        bool is_escape = *text.at == '%' && length_of(text) > 2 && is_one_of(text.at[1], "234567");
        int code = is_escape ? nonet_number_in((span){text.at + 1, text.at + 3}, 16) : -1;
        add_char(out, code < 0 ? *text.at : (char)code);
        text.at += code < 0 ? 0 : 2;
    }
    return span_in(out);
}

span nonet_link_parameter(span link, const char *name) {
    for (span part; length_of(part = take_word(&link, "?&#")) > 0;) {
        if (equals(up_to(part, '='), name) && has_any(part, "=")) {
            return (span){up_to(part, '=').end + 1, part.end};
        }
    }
    return (span){link.end, link.end};
}
