/* Whether the fields beside a puzzle make it a variant. */
#include "text/records/records.h"

#include "text/drafts/whole.h"

regions nonet_regions_of(const node *value) {
    if (value->kind != NODE_LIST) {
        bool is_map = value->kind != NODE_OBJECT && length_of(value->text) == CELLS;
        return is_map ? nonet_regions_in_text(value->text) : REGIONS_NONE;
    }
    uint16_t numbers[2 * CELLS];
    int count = 0;
    for (const node *item = value; value->extent <= 4 * CELLS && item < value + value->extent;
         item++) {
        if (item->kind >= NODE_LIST) {
            continue;
        }
        if (count == 2 * CELLS || length_of(item->text) == 0) {
            return REGIONS_NONE;
        }
        int number = small_number(item->text);
        numbers[count++] = number >= 0 ? number : (uint8_t)*item->text.at;
    }
    return nonet_regions_in(numbers, count);
}

/* What lies anywhere under a list or an object. */
typedef struct contents {
    bool is_set, has_objects, has_shapes, has_words;
    int scalars;
} contents;

static contents contents_of(const node *value) {
    contents all = {.has_objects = value->kind == NODE_OBJECT};
    for (const node *item = value + 1; item < value + value->extent; item++) {
        bool is_scalar = item->kind < NODE_LIST;
        all.is_set = all.is_set || (is_scalar && nonet_is_set(item->text));
        all.has_objects |= item->kind == NODE_OBJECT;
        all.has_shapes |= !is_scalar;
        all.has_words |= is_scalar && small_number(item->text) < 0;
        all.scalars += is_scalar;
    }
    all.has_shapes |= all.has_objects;
    return all;
}

/* Whether a whole value marks the variant of its name, where no one item of it does. */
static bool marks_as_a_whole(sign_kind sign, const node *value) {
    if (sign < SIGN_FLAG || value->kind < NODE_LIST) {
        /* The map of another size has as many cells of its first region as of a row. */
        int size = sign == SIGN_REGIONS ? nonet_size_for(length_of(value->text)) : 0;
        return size && size != 9 && occurrences(value->text, *value->text.at) == size;
    }
    contents all = contents_of(value);
    if (sign == SIGN_REGIONS) {
        regions listed = nonet_regions_of(value);
        return listed == REGIONS_IRREGULAR ||
               (listed == REGIONS_NONE && all.has_shapes && all.scalars >= 9 && !all.has_words);
    }
    return sign != SIGN_BOXES && all.is_set &&
           (sign == SIGN_WEAK_FLAG ? all.has_shapes || nonet_has_word(value->name, "odd even ")
                                   : all.has_objects);
}

static void note_items(records *self, const key *under, const node *value, variant *rules) {
    if (value->kind < NODE_LIST && under->sign != SIGN_NONE) {
        variant found = nonet_variant_in_value(under, trimmed(value->text));
        /* A column of titles is read as a line of them would be. */
        if (self->is_row && found.is_doubtful && occurrences(value->text, ' ') > 1) {
            found = nonet_variant_in_prose(value->text);
        }
        nonet_note_variant(rules, &found);
    }
    /* One of a list of things says nothing of the whole, unless they are its rules. */
    bool lists_rules = under->sign >= SIGN_TYPE && under->sign <= SIGN_RULES;
    if (value->kind != NODE_OBJECT && under->sign == SIGN_NONE) {
        return;
    }
    FOR_CHILDREN(item, value) {
        if (value->kind == NODE_OBJECT && length_of(item->name) > 0 &&
            small_number(item->name) < 0) {
            nonet_note_rules_in(self, item, rules);
        } else if (item->kind != NODE_OBJECT || lists_rules || value->kind == NODE_OBJECT) {
            note_items(self, under, item, rules);
        }
    }
}

/* Nonet's own rules, under another name than "rules". */
static span type_of_first_rule(const node *value) {
    const node *first = value->kind == NODE_LIST && value->count > 0 ? value + 1 : NULL;
    span type = nonet_text_of(nonet_child(first, "cells") ? nonet_child(first, "type") : NULL);
    return nonet_rule_named(type) < RULE_TYPES ? type : span_of("");
}

void nonet_note_box(span name, const node *value, draft *puzzle) {
    static const char boxes[] = "box block subgrid ";
    int numbers[2] = {0};
    if (!puzzle->other_size || !nonet_has_word(name, boxes)) {
        return;
    }
    FOR_CHILDREN(member, value->kind == NODE_OBJECT ? value : NULL) {
        numbers[0] =
            nonet_has_word(member->name, "height row h ") ? nonet_number_of(member) : numbers[0];
    }
    span rest = value->text;
    for (int i = 0; i < 2 && value->kind != NODE_OBJECT; i++) {
        numbers[i] = small_number(take_word(&rest, "[]() ,xX"));
    }
    if (value->kind == NODE_OBJECT || nonet_has_word(name, "height row h ") ||
        numbers[0] * numbers[1] == puzzle->other_size) {
        nonet_set_box_height(puzzle, numbers[0]);
    }
}

void nonet_note_rules_in(records *self, const node *value, variant *rules) {
    const key *meaning = meaning_of(self, value->name);
    if (meaning->role >= ROLE_SOLUTION) {
        return;
    }
    if (meaning->sign == SIGN_NONE && value->kind < NODE_LIST) {
        if (may_be_rule_field(value->text)) {
            variant by_text = nonet_variant_in_field(value->name, value->text);
            nonet_note_variant(rules, &by_text);
        }
        if (length_of(value->text) < CELLS && !names_boxes(value->name)) {
            return;
        }
    }
    key under = *meaning;
    if (marks_as_a_whole(under.sign, value)) {
        variant by_key = nonet_variant(under.variant, span_of(under.text));
        nonet_note_variant(rules, &by_key);
    } else if (under.role == ROLE_NONE && (!under.sign || under.sign == SIGN_BOXES) &&
               (nonet_regions_of(value) == REGIONS_IRREGULAR ||
                (names_boxes(value->name) &&
                 nonet_regions_in_text(value->text) == REGIONS_IRREGULAR))) {
        variant by_map = nonet_variant("jigsaw", span_of("a map of regions"));
        nonet_note_variant(rules, &by_map);
    } else if (!under.sign && length_of(type_of_first_rule(value)) > 0) {
        variant by_type = nonet_variant("", type_of_first_rule(value));
        nonet_note_variant(rules, &by_type);
    }
    note_items(self, &under, value, rules);
}
