/* Finds an object's puzzles by the names of its fields, and adds what its other fields say. */
#include "text/drafts/whole.h"
#include "text/formats/formats.h"
#include "text/formats/own_json.h"
#include "text/records/records.h"

/* ---- Grids whose rows have names ----------------------------------------------------------- */

static bool is_row_member(const node *member) {
    span stem = trimmed_of(member->name, " _0123456789");
    bool is_row = member->kind == NODE_LIST
                      ? member->count >= 4 && member->extent == member->count + 1 &&
                            member->count <= WIDEST_ROW
                      : member->kind != NODE_OBJECT && length_of(member->text) >= 8 &&
                            length_of(member->text) <= WIDEST_ROW;
    return is_row && length_of(member->name) - length_of(stem) <= 2 &&
           (length_of(stem) == 0 || nonet_is_word(stem, "row r line "));
}

/* The one or two digits that end a name, or -1. */
static int number_in_name(span name) {
    span digits = {name.end, name.end};
    while (digits.at > name.at && length_of(digits) < 2 && is_digit(digits.at[-1])) {
        digits.at--;
    }
    return small_number(digits);
}

/* {"row1": "53..7....", ...} and <row>53..7....</row> */
static bool read_named_rows(records *self, const node *object) {
    int rows = 0;
    self->scratch.size = 0;
    FOR_CHILDREN(member, object->count >= 4 ? object : NULL) {
        rows += is_row_member(member);
    }
    /* The keys of an object are in no order. Rows that have no number keep theirs. */
    for (int number = -1, left = rows; rows >= 4 && left > 0; number++) {
        FOR_CHILDREN(member, object) {
            if (number_in_name(member->name) == number && is_row_member(member)) {
                left--;
                buffer_add(&self->scratch, member->text.at, length_of(member->text));
                add_char(&self->scratch, '\n');
            }
        }
    }
    size_t first = found_count(self);
    if (rows >= 7 || (rows >= 4 && rows == object->count)) {
        nonet_find_grids(&self->text, span_in(&self->scratch), &self->found);
    }
    return found_count(self) > first;
}

static bool refuse_data_frame(records *self, const node *object) {
    int columns = 0;
    FOR_CHILDREN(member, object->count == 9 ? object : NULL) {
        columns += nonet_is_numbered_row(member);
    }
    if (columns == 9) {
        draft fault = {0};
        nonet_fault(&fault, "this is a pandas data frame, whose JSON does not say which way the "
                            "rows run; export it as text, with to_csv");
        nonet_push_draft(&self->found, &fault);
    }
    return columns == 9;
}

/* What a model is told first is no puzzle, and neither is its reply. */
static bool is_other_speaker(const node *object) {
    span speaker = nonet_text_of(nonet_child(object, "role"));
    return equals(speaker, "system") || equals(speaker, "assistant");
}

/* ---- What the other fields say ------------------------------------------------------------- */

static void describe(records *self, span name, const node *value, draft *puzzle, fields *kept) {
    nonet_note_box(name, value, puzzle);
    nonet_add_progress(self, name, value, ROLE_NONE, puzzle);
    if (self->keeps & NONET_KEEP_SOLUTION) {
        nonet_offer_field(self, name, value, &puzzle->carried);
    }
    if (self->keeps & NONET_KEEP_FIELDS) {
        nonet_keep_field(self, name, value, kept);
    }
}

/* Two lists of one length go side by side, as "puzzles" and "solutions" do. */
static bool describe_by_column(records *self, const node *column, size_t first) {
    const node *puzzles = found_at(self, first)->member;
    size_t count = found_count(self) - first;
    if (found_at(self, first + count - 1)->member != puzzles || puzzles->kind != column->kind ||
        (size_t)puzzles->count != count || (size_t)column->count != count) {
        return false;
    }
    FOR_CHILDREN(item, column) {
        draft puzzle = *found_at(self, first);
        describe(self, column->name, item, &puzzle, &puzzle.carried);
        *found_at(self, first++) = puzzle;
    }
    return true;
}

/* Reading a field may move `found`, so the draft that is being described is a copy. */
static void describe_puzzles(records *self, const node *object, size_t first, bool has_shape,
                             variant *rules) {
    size_t count = found_count(self) - first;
    size_t next = first;
    fields shared = {0};
    FOR_CHILDREN(member, object) {
        bool is_used = false;
        for (; next < first + count && found_at(self, next)->member == member; next++) {
            is_used = true;
        }
        for (size_t i = first; !is_used && count <= 9 && i < first + count; i++) {
            is_used = found_at(self, i)->member == member;
        }
        if (is_used || (has_shape && nonet_is_own_member(member))) {
            continue;
        }
        /* A title or a type only names the rules that a puzzle has. */
        sign_kind sign = meaning_of(self, member->name)->sign;
        if (count == 0 || !found_at(self, first)->has_rules || sign >= SIGN_FLAG) {
            nonet_note_rules_in(self, member, rules);
        }
        if (count == 1) {
            draft puzzle = *found_at(self, first);
            describe(self, member->name, member, &puzzle, &shared);
            *found_at(self, first) = puzzle;
        } else if (count > 1 && !describe_by_column(self, member, first) &&
                   (self->keeps & NONET_KEEP_FIELDS)) {
            nonet_keep_field(self, member->name, member, &shared);
        }
    }
    for (size_t i = first; i < first + count; i++) {
        draft *item = found_at(self, i);
        const node *member = item->member;
        if ((self->keeps & NONET_KEEP_FIELDS) && !self->is_row && *object->source != '<' &&
            item->source.at == member->source && member != object &&
            meaning_of(self, member->name)->role == ROLE_NONE) {
            nonet_add_field(&item->carried, span_of("key"), member->name);
        }
        if (rules->name) {
            nonet_note_variant(&item->variant, rules);
        }
        nonet_prepend_fields(&item->carried, &shared);
    }
    nonet_free_fields(&shared);
}

/* A named format has read all that bears on its puzzles. */
static void describe_named(records *self, const node *object, size_t first) {
    for (size_t i = first; i < found_count(self); i++) {
        draft puzzle = *found_at(self, i);
        puzzle.source = (span){object->source, object->source};
        puzzle.line = 0;
        puzzle.is_named = true;
        FOR_CHILDREN(member, object) {
            if (self->answer.size > 0) {
                nonet_offer_field(self, member->name, member, &puzzle.carried);
            }
            if ((self->keeps & NONET_KEEP_FIELDS) && member->kind < NODE_LIST &&
                meaning_of(self, member->name)->rank == RANK_NONE) {
                nonet_keep_field(self, member->name, member, &puzzle.carried);
            }
        }
        *found_at(self, i) = puzzle;
    }
}

/* ---- Nonet's own size, box and rules ------------------------------------------------------- */

static void add_shape(records *self, const node *object, draft *puzzle) {
    if (nonet_read_shape(object, &self->whole, puzzle)) {
        nonet_set_whole(puzzle, &self->whole);
    }
    puzzle->is_named = true;
    puzzle->may_be_cut = false;
}

/* The cells are usually just `puzzle`, but may be in any field and form, and a killer needs none.
 */
static void read_with_shape(records *self, const node *object, bool is_root) {
    size_t first = found_count(self);
    draft puzzle = {.source = {object->source, object->source},
                    .member = nonet_child(object, "puzzle")};
    if (!puzzle.member || !nonet_read_own_cells(object, &self->whole)) {
        nonet_find_puzzles(self, object, is_root && puzzle.member);
    }
    if (found_count(self) > first && found_at(self, first)->context == KEYED_SOLUTION) {
        nonet_truncate_drafts(&self->found, first);
    }
    for (size_t i = first; i < found_count(self); i++) {
        draft *item = found_at(self, i);
        if (is_readable(item) && (item->has_marks || count_filled(&item->entries) > 0)) {
            nonet_fault(item, "beside rules, a position goes in the keys that convert writes");
        } else if (is_readable(item) && nonet_get_whole(item, &self->whole)) {
            add_shape(self, object, item);
        } else if (is_readable(item)) {
            self->lacks_memory = true;
        }
    }
    if (found_count(self) == first) {
        if (nonet_read_own_cells(object, &self->whole)) {
            add_shape(self, object, &puzzle);
        } else {
            nonet_fault(&puzzle, "this variant has no puzzle, and no size from 4 to 25");
        }
        puzzle.member = puzzle.member ? puzzle.member : object;
        nonet_push_draft(&self->found, &puzzle);
    }
}

static void read_object(records *self, const node *object, bool is_root) {
    size_t first = found_count(self);
    bool has_shape = !self->is_row && nonet_has_shape(object);
    if (!self->is_row && !has_shape && nonet_read_named(object, &self->found)) {
        describe_named(self, object, first);
        return;
    }
    if (has_shape) {
        read_with_shape(self, object, is_root);
    } else if (*object->source == '<' && is_named(object, "table")) {
        nonet_find_grids(&self->text, object->text, &self->found);
    } else if (!read_named_rows(self, object) && !refuse_data_frame(self, object) &&
               (self->is_row || !is_other_speaker(object))) {
        nonet_find_puzzles(self, object, is_root);
    }
    for (size_t i = first; i < found_count(self); i++) {
        draft *item = found_at(self, i);
        if (!item->source.at) {
            item->source = (span){object->source, object->source};
            item->member = object;
            item->line = 0;
        }
    }
    variant rules = {0};
    if (found_count(self) > first || is_root) {
        describe_puzzles(self, object, first, has_shape, &rules);
    }
    /* A killer may have no givens, and a long collection may give its kind last. */
    bool has_puzzle = found_count(self) > first && found_at(self, first)->context != KEYED_SOLUTION;
    if (!has_puzzle && rules.name && !rules.is_doubtful && !self->is_row) {
        nonet_truncate_drafts(&self->found, first);
        draft fault = {.source = {object->source, object->source}, .variant = rules};
        nonet_push_draft(&self->found, &fault);
    }
}

void nonet_read_object(records *self, const node *object) {
    bool is_row = self->is_row;
    self->is_row = false;
    read_object(self, object, false);
    self->is_row = is_row;
}

/* What `convert` writes is taken just as it stands. */
static bool read_own_json(records *self, const node *root) {
    if (self->is_row || self->answer.size > 0 || root->count < 2 ||
        !nonet_read_own_json(root, &self->whole)) {
        return false;
    }
    draft puzzle = {.source = {root->source, root->source}, .is_named = true};
    nonet_set_whole(&puzzle, &self->whole);
    nonet_push_draft(&self->found, &puzzle);
    return true;
}

void nonet_read_records(records *self, const node *root) {
    if (root->kind == NODE_OBJECT && read_own_json(self, root)) {
        return;
    }
    if (root->kind == NODE_OBJECT) {
        read_object(self, root, true);
    } else {
        nonet_read_value(self, root);
    }
    self->lacks_memory |= buffer_failed(&self->found) || buffer_failed(&self->path) ||
                          buffer_failed(&self->scratch) || nonet_loose_lacks_memory(&self->text);
}

void nonet_free_records(records *self) {
    nonet_free_drafts(&self->found);
    nonet_free_loose(&self->text);
    nonet_release_sudoku(&self->whole);
    nonet_buffer_free(&self->answer);
    nonet_buffer_free(&self->path);
    nonet_buffer_free(&self->scratch);
}
