/* `puzzle` is the givens, `candidates` its pencil marks as nine characters a cell, and `position`
 * the givens with the player's digits. `excluded`, `eliminated` and `notes` are a string of digits
 * for each cell. */
#include "text/formats/own_json.h"

#include "rules/classic.h"
#include "text/drafts/word.h"

enum { PUZZLE, CANDIDATES, POSITION, EXCLUDED, ELIMINATED, NOTES, KEYS };

static bool find_members(const node *object, const node *members[KEYS]) {
    static const char *const names[KEYS] = {"puzzle",   "candidates", "position",
                                            "excluded", "eliminated", "notes"};
    int found = 0;
    for (int i = 0; i < KEYS; i++) {
        members[i] = nonet_child(object, names[i]);
        found += members[i] != NULL;
    }
    /* Notes alone are another program's, and may stand for all the candidates that are left. */
    return found == object->count && (!members[NOTES] || members[ELIMINATED] || members[EXCLUDED]);
}

static bool read_digits(const node *member, const nonet_sudoku *sudoku, uint8_t *digits) {
    span text = nonet_text_of(member);
    bool is_read = length_of(text) == sudoku->cell_count;
    for (int cell = 0; is_read && cell < sudoku->cell_count; cell++) {
        is_read = is_digit(text.at[cell]) || text.at[cell] == '.';
        digits[cell] = digit_in(text.at[cell]);
    }
    return is_read;
}

/* Returns the union of the sets, or -1 if they are not a string of digits for each cell. */
static int read_sets(const node *member, const nonet_sudoku *sudoku, digit_set *sets) {
    if (member && (member->kind != NODE_LIST || member->count != sudoku->cell_count)) {
        return -1;
    }
    digit_set all = 0;
    FOR_CHILDREN(item, member) {
        if (item->kind != NODE_STRING ||
            count_where(item->text, is_filled) < length_of(item->text)) {
            return -1;
        }
        *sets = 0;
        for (const char *at = item->text.at; at < item->text.end; at++) {
            *sets |= digit_bit(digit_in(*at));
        }
        all |= *sets++;
    }
    return (int)all;
}

static bool read_marks(const node *const members[KEYS], nonet_sudoku *out) {
    if (members[CANDIDATES]) {
        draft read = {0};
        nonet_read_word(nonet_text_of(members[CANDIDATES]), &read);
        if (!is_readable(&read) || !read.has_marks ||
            memcmp(&read.givens, out->givens, CELLS) != 0) {
            return false;
        }
        widen_sets(nonet_use_marks(out), &read.marks);
    }
    digit_set excluded[MAX_CELLS];
    int any = read_sets(members[EXCLUDED], out, excluded);
    if (members[EXCLUDED]) {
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
        (members[POSITION] && !read_digits(members[POSITION], out, entries))) {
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

bool nonet_read_own_json(const node *object, nonet_sudoku *out) {
    const node *members[KEYS];
    if (object->kind != NODE_OBJECT || !find_members(object, members)) {
        return false;
    }
    nonet_clear_sudoku(out, 9, 3, 3);
    return read_digits(members[PUZZLE], out, out->givens) && read_marks(members, out) &&
           (object->count == 1 || read_work(members, out));
}
