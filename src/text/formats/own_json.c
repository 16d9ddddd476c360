/* `puzzle` is the givens, `candidates` its pencil marks as `size` characters a cell, and `position`
 * the givens with the player's digits. `excluded`, `eliminated` and `notes` are a string of digits
 * for each cell. A puzzle that is not classic has `size`, `box` and `rules` too. */
#include "text/formats/own_json.h"

#include "text/formats/own_rules.h"

enum { PUZZLE, CANDIDATES, POSITION, EXCLUDED, ELIMINATED, NOTES, SIZE, BOX, RULES, KEYS };

static const char *const names[KEYS] = {
    "puzzle", "candidates", "position", "excluded", "eliminated", "notes", "size", "box", "rules"};

/* Other results, and other programs, have some of these names for other things. */
static int key_of(const node *member) {
    int index = 0;
    while (index < KEYS && !is_named(member, names[index])) {
        index++;
    }
    node_kind kind = index <= POSITION ? NODE_STRING : NODE_LIST;
    return index == SIZE || index == BOX || member->kind == kind ? index : KEYS;
}

bool nonet_is_own_member(const node *member) {
    return key_of(member) < KEYS;
}

/* Returns how many of the object's members are its own. */
static int find_members(const node *object, const node *members[KEYS + 1]) {
    int found = 0;
    memset(members, 0, KEYS * sizeof(const node *));
    FOR_CHILDREN(member, object) {
        int index = key_of(member);
        found += index < KEYS && !members[index];
        members[index] = member;
    }
    return found;
}

bool nonet_has_shape(const node *object) {
    const node *rules = nonet_child(object, "rules");
    const node *box = nonet_child(object, "box");
    if (is_kind(rules, NODE_LIST) && rules->count > 0) {
        return rules[1].kind == NODE_OBJECT &&
               (nonet_child(rules + 1, "type") || (box && nonet_child(rules + 1, "cells")));
    }
    return box && ((box->kind == NODE_LIST && box->count == 2 && box->extent == 3) ||
                   (box->kind == NODE_NULL && nonet_child(object, "size")));
}

/* ---- Rules --------------------------------------------------------------------------------- */

static bool add_items(new_rule *to, const node *member, const nonet_sudoku *sudoku, draft *out) {
    const char *type = nonet_rule_facts(to->made.type)->name;
    if (member && member->kind != NODE_LIST) {
        return !nonet_fault(out, "%q in a rule of type %s is not a list", member->name, type);
    }
    int count = 0;
    FOR_CHILDREN(item, member) {
        if (is_named(member, "digits")) {
            int digit = nonet_number_of(item);
            bool fits = member->count <= 4 && digit >= 1 && digit <= sudoku->size;
            to->made.digits[count++ % 4] = fits ? digit : UINT8_MAX;
        } else if (is_named(member, "marks") ? !nonet_add_rule_mark(to, item->text, out)
                                             : !nonet_add_rule_cell(to, sudoku, item->text, out)) {
            return false;
        }
    }
    return true;
}

static bool read_rule(const node *object, nonet_sudoku *sudoku, draft *out) {
    static const char *const remarks[] = {"type",    "cells", "name",   "id",
                                          "comment", "color", "colour", NULL};
    new_rule next;
    if (!is_kind(nonet_child(object, "type"), NODE_STRING)) {
        return !nonet_fault(out, "this variant has a rule with no type");
    }
    bool is_sound = nonet_start_rule(&next, nonet_child(object, "type")->text, out);
    rule_type type = next.made.type;
    FOR_CHILDREN(member, object) {
        if (!is_sound || equals_any(member->name, remarks) || member->kind == NODE_NULL) {
            continue;
        }
        const rule_facts *facts = nonet_rule_facts(type);
        const char *list = type == RULE_ARROW ? "circle" : type == RULE_QUAD ? "digits" : "marks";
        if (facts->number_key && is_named(member, facts->number_key)) {
            is_sound = nonet_set_rule_number(&next, member->text, out);
        } else if (is_named(member, list) && (type == RULE_NEGATIVE || *list != 'm')) {
            is_sound = add_items(&next, member, sudoku, out);
            next.made.circle_count = next.made.cell_count;
        } else {
            is_sound = !nonet_fault(out, "a rule of type %s has the unknown key %q", facts->name,
                                    member->name);
        }
    }
    return is_sound && add_items(&next, nonet_child(object, "cells"), sudoku, out) &&
           nonet_end_rule(&next, sudoku, out);
}

static bool read_box(const node *const members[KEYS], nonet_sudoku *sudoku, draft *out) {
    const node *box = members[BOX];
    if (box && box->kind != NODE_NULL) {
        bool is_pair = box->kind == NODE_LIST && box->count == 2 && nonet_number_of(box + 1) > 0;
        return nonet_set_box(sudoku, is_pair ? nonet_number_of(box + 1) : -1,
                             is_pair ? nonet_number_of(box + 2) : -1, out);
    }
    bool has_none = box;
    FOR_CHILDREN(item, members[RULES]) {
        has_none |= equals(nonet_text_of(nonet_child(item, "type")), "region");
    }
    return !has_none || nonet_set_box(sudoku, 0, 0, out);
}

/* ---- Cells --------------------------------------------------------------------------------- */

/* Returns the union of the sets, or -1 if they are not a string of digits for each cell. */
static int read_sets(const node *member, const nonet_sudoku *sudoku, digit_set *sets) {
    if (member && member->count != sudoku->cell_count) {
        return -1;
    }
    digit_set all = 0;
    FOR_CHILDREN(item, member) {
        if (item->kind != NODE_STRING) {
            return -1;
        }
        *sets = 0;
        for (const char *at = item->text.at; at < item->text.end; at++) {
            int digit = base36(*at);
            if (digit < 1 || digit > sudoku->size) {
                return -1;
            }
            *sets |= digit_bit(digit);
        }
        all |= *sets++;
    }
    return (int)all;
}

static bool read_marks(const node *const members[KEYS], nonet_sudoku *out) {
    uint8_t givens[MAX_CELLS];
    memcpy(givens, out->givens, out->cell_count);
    if (members[CANDIDATES] && !nonet_read_mark_symbols(members[CANDIDATES]->text, out)) {
        return false;
    }
    digit_set excluded[MAX_CELLS];
    int any = read_sets(members[EXCLUDED], out, excluded);
    if (members[EXCLUDED]) {
        memcpy(out->givens, givens, out->cell_count);
        out->is_settled = true;
        out->has_marks = false;
    }
    digit_set *marks = any > 0 ? nonet_use_marks(out) : NULL;
    for (int cell = 0; marks && cell < out->cell_count; cell++) {
        int given = out->givens[cell];
        marks[cell] = given ? digit_bit(given) : all_digits_of(out) & ~excluded[cell];
    }
    return any >= 0;
}

static bool read_work(const node *const members[KEYS], nonet_sudoku *out) {
    uint8_t *entries = nonet_use_entries(out);
    int eliminated = read_sets(members[ELIMINATED], out, nonet_use_eliminated(out));
    int noted = read_sets(members[NOTES], out, nonet_use_notes(out));
    if (eliminated < 0 || noted < 0 ||
        (members[POSITION] && !nonet_read_digits(members[POSITION]->text, out, entries))) {
        return false;
    }
    out->has_notes = noted;
    out->has_position = eliminated || noted;
    for (int cell = 0; cell < out->cell_count; cell++) {
        entries[cell] = entries[cell] == out->givens[cell] ? 0 : entries[cell];
        out->has_position |= entries[cell] != 0;
    }
    return true;
}

bool nonet_read_own_cells(const node *object, nonet_sudoku *sudoku) {
    const node *cells = nonet_child(object, "puzzle");
    int size = nonet_number_of(nonet_child(object, "size"));
    if (!cells && size >= MIN_SIZE && size <= MAX_SIZE) {
        nonet_start_sudoku(sudoku, size);
        return true;
    }
    return is_kind(cells, NODE_STRING) && nonet_size_for(length_of(cells->text)) &&
           nonet_read_symbols(cells->text, sudoku) < 0;
}

bool nonet_read_shape(const node *object, nonet_sudoku *sudoku, draft *out) {
    const node *members[KEYS + 1];
    find_members(object, members);
    if (members[SIZE] && nonet_number_of(members[SIZE]) != sudoku->size) {
        return !nonet_fault(out,
                            "the size is %q, but the puzzle has %d cells; sizes run from 4 to 25",
                            members[SIZE]->text, sudoku->cell_count);
    }
    bool is_sound = read_box(members, sudoku, out);
    FOR_CHILDREN(item, members[RULES]) {
        is_sound = is_sound && read_rule(item, sudoku, out);
    }
    bool has_work = members[POSITION] || members[ELIMINATED] || members[NOTES];
    return is_sound && nonet_end_rules(sudoku, out) &&
           ((read_marks(members, sudoku) && (!has_work || read_work(members, sudoku))) ||
            !nonet_fault(out, "the position or the pencil marks do not fit a %dx%d puzzle",
                         sudoku->size, sudoku->size));
}

bool nonet_read_own_json(const node *object, nonet_sudoku *out) {
    const node *members[KEYS + 1];
    /* Notes alone are another program's, and may stand for all the candidates that are left. */
    return object->kind == NODE_OBJECT && find_members(object, members) == object->count &&
           members[PUZZLE] && (!members[NOTES] || members[ELIMINATED] || members[EXCLUDED]) &&
           (length_of(members[PUZZLE]->text) == CELLS || members[SIZE]) &&
           nonet_read_own_cells(object, out) && nonet_read_shape(object, out, &(draft){0});
}
