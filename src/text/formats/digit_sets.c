/* Notes and candidates in saved games: 81 items such as "258", 81 lists such as [2,5,8], one string
 * of 81 groups between commas, or LibreSudoku's string of row,column,digit; triples. */
#include "text/formats/digit_sets.h"

void nonet_start_sets(digit_sets *self, const key *under) {
    bool has_sets = under->role >= ROLE_CANDIDATES && under->role <= ROLE_STRUCK;
    if (self->is_wanted || has_sets || under->sign == SIGN_REGIONS) {
        span name = span_of(under->text);
        *self = (digit_sets){.role = has_sets ? under->role : ROLE_NONE,
                             .is_wanted = has_sets || under->sign == SIGN_REGIONS,
                             .is_allowed = equals(name, "allowed"),
                             .is_candidates = equals(name, "candidates")};
    }
    self->may_be_mask =
        under->role == ROLE_ASIDE || (under->role == ROLE_PUZZLE && !under->names_puzzle);
    self->flags = 0;
}

/* One true, false, 1 or 0, or 81 of the last two. */
static void add_flags(digit_sets *self, span value) {
    bool is_word = equals(value, "true") || equals(value, "false");
    value.end = is_word ? value.at + 1 : value.end;
    for (; self->may_be_mask && value.at < value.end; value.at++) {
        self->may_be_mask = self->flags < CELLS && (is_word || is_one_of(*value.at, "01"));
        if (self->may_be_mask) {
            self->mask.cells[self->flags++] = is_one_of(*value.at, "1tT");
        }
    }
}

/* Rising digits, since 21 is more likely a mask of bits. -1 for anything else. */
static int set_in(span text) {
    if (!nonet_is_set(text)) {
        return 0;
    }
    unsigned set = 0;
    for (const char *at = text.at; at < text.end; at++) {
        if (!is_filled(*at) || digit_bit(digit_in(*at)) <= set) {
            return -1;
        }
        set |= digit_bit(digit_in(*at));
    }
    return (int)set;
}

static bool read_groups(span text, nonet_candidates *sets) {
    int cell = 0;
    for (; text.at; cell++) {
        int set = set_in(take_field(&text, ','));
        if (set < 0 || (set && cell >= CELLS)) {
            return false;
        }
        if (cell < CELLS) {
            sets->cells[cell] = set;
        }
    }
    return cell >= CELLS;
}

static bool read_triples(span text, nonet_candidates *sets) {
    *sets = (nonet_candidates){0};
    for (span triple; length_of(triple = take_word(&text, ";")) > 0;) {
        int row = small_number(take_word(&triple, ","));
        int column = small_number(take_word(&triple, ","));
        int digit = small_number(take_word(&triple, ","));
        if (row < 0 || row > 8 || column < 0 || column > 8 || digit < 1 || digit > 9) {
            return false;
        }
        sets->cells[row * 9 + column] |= digit_bit(digit);
    }
    return true;
}

void nonet_add_to_sets(digit_sets *self, span value, uint64_t line) {
    if (self->may_be_mask) {
        self->line = self->flags ? self->line : line;
        add_flags(self, value);
    }
    if (!self->is_wanted || self->scalars == INT16_MAX) {
        return;
    }
    self->line = self->scalars ? self->line : line;
    self->has_long_line = self->scalars == 0 && length_of(value) == NONET_CANDIDATE_LINE;
    self->is_string =
        self->scalars == 0 && has_any(value, ",") &&
        (read_groups(value, &self->by_scalar) || read_triples(value, &self->by_scalar));
    int set = set_in(value);
    int number = small_number(value);
    self->has_words |= number < 0;
    self->has_other_numbers |= set < 0;
    if (self->scalars < 2 * CELLS) {
        self->numbers[self->scalars] = number >= 0 || length_of(value) == 0 ? number : *value.at;
    }
    if (self->scalars < CELLS && set >= 0) {
        self->by_scalar.cells[self->scalars] = set;
    }
    if (self->is_in_list && self->lists < CELLS && set >= 0) {
        self->by_list.cells[self->lists] |= set;
    }
    self->scalars++;
}

void nonet_open_set(digit_sets *self) {
    self->is_in_list = self->is_wanted;
}

void nonet_close_set(digit_sets *self) {
    self->lists += self->is_in_list && self->lists < INT16_MAX;
    self->is_in_list = false;
}

void nonet_end_sets(const digit_sets *self, nonet_buffer *drafts, size_t first) {
    int set_flags = self->may_be_mask && self->flags == CELLS ? count_filled(&self->mask) : 0;
    if (set_flags >= FEWEST_GIVENS && CELLS - set_flags >= FEWEST_GIVENS) {
        nonet_truncate_drafts(drafts, first);
        nonet_push_draft(drafts, &(draft){.line = self->line,
                                          .givens = self->mask,
                                          .role = ROLE_ASIDE,
                                          .is_mask = true});
    }
    if (self->role == ROLE_NONE) {
        return;
    }
    draft *read = first + 1 == draft_count(drafts) ? &drafts_in(drafts)[first] : NULL;
    if (read && !self->is_string &&
        (self->has_long_line || (read->has_marks && self->scalars == 1))) {
        read->notes = read->marks;
        read->narrows = self->has_long_line && (self->is_candidates || self->is_allowed);
        return;
    }
    bool has_sets = !self->has_other_numbers && (self->lists == CELLS || self->scalars == CELLS);
    bool is_grid =
        read && !read->has_marks && self->role != ROLE_STRUCK && nonet_is_plausible(read);
    if (!self->is_string && (!has_sets || is_grid)) {
        return;
    }
    draft sets = {.line = self->line ? self->line : 1, .narrows = self->is_allowed};
    sets.notes = self->lists == CELLS ? self->by_list : self->by_scalar;
    for (int cell = 0; cell < CELLS; cell++) {
        bool is_open = !sets.notes.cells[cell] && !self->is_allowed;
        sets.marks.cells[cell] = is_open ? ALL_DIGITS : sets.notes.cells[cell];
    }
    nonet_givens_from_marks(&sets);
    nonet_truncate_drafts(drafts, first);
    nonet_push_draft(drafts, &sets);
}
