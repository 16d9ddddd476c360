/* Whether the fields beside a puzzle make it a variant. */
#include "text/records/records.h"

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
        return false;
    }
    contents all = contents_of(value);
    if (sign == SIGN_REGIONS) {
        regions listed = nonet_regions_of(value);
        return listed == REGIONS_IRREGULAR ||
               (listed == REGIONS_NONE && all.has_shapes && all.scalars >= 9 && !all.has_words);
    }
    return sign != SIGN_BOXES && all.is_set &&
           (sign == SIGN_WEAK_FLAG ? all.has_shapes : all.has_objects);
}

static void note_items(records *self, const key *under, const node *value, variant *rules) {
    if (value->kind < NODE_LIST && under->sign != SIGN_NONE) {
        variant found = nonet_variant_in_value(under, trimmed(value->text));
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

void nonet_note_rules_in(records *self, const node *value, variant *rules) {
    const key *meaning = meaning_of(self, value->name);
    if (meaning->role >= ROLE_SOLUTION ||
        (meaning->sign == SIGN_NONE && length_of(value->text) < CELLS &&
         value->kind != NODE_OBJECT)) {
        return;
    }
    key under = *meaning;
    if (marks_as_a_whole(under.sign, value)) {
        variant by_key = nonet_variant(under.variant, span_of(under.text));
        nonet_note_variant(rules, &by_key);
    } else if (under.role == ROLE_NONE && !under.sign &&
               nonet_regions_of(value) == REGIONS_IRREGULAR) {
        variant by_map = nonet_variant("jigsaw", span_of("a map of regions"));
        nonet_note_variant(rules, &by_map);
    }
    note_items(self, &under, value, rules);
}
