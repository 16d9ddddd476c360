/* A string or a long word in a list: a row, a puzzle, or a small file of its own. */
#include "text/parser.h"

enum { FEWEST_CELLS_OF_ROW = 7 }; /* with no blank among them; fewer digits are a number */

static void take_embedded(parser *self, const token *value) {
    nonet_take_embedded(self, value->line);
    if (value->is_cut) {
        draft cut = {.line = value->line};
        nonet_fault(&cut, "a string is longer than %d characters", LONGEST_STRING);
        nonet_take_draft(self, &cut, STANDS_ALONE);
    }
}

/* A string may be a small file: lines, brackets, tags, or a sentence and a grid. */
static bool take_text(parser *self, const token *value, const key *under) {
    span text = value->text;
    if (under->sign == SIGN_CAGES ||
        !(value->has_lines || value->has_utf8 || contains_any(text, "[{(<")) ||
        count_where(text, is_digit) < FEWEST_GIVENS) {
        return false;
    }
    bool has_puzzle = nonet_read_embedded(self, text);
    bool is_damaged = self->embedded.size > 0 && under->role <= ROLE_PUZZLE &&
                      (under->role != ROLE_NONE ||
                       (value->has_lines && count_where(text, is_cell) * 4 > length_of(text)));
    if (has_puzzle || is_damaged) {
        take_embedded(self, value);
    }
    nonet_truncate_drafts(&self->embedded, 0);
    return has_puzzle || is_damaged;
}

/* Makes the text of a string what the decoder would have made of one line. */
static void flatten(nonet_buffer *text) {
    for (size_t i = 0; i < text->size; i++) {
        uint8_t byte = text->bytes[i];
        text->bytes[i] = (char)(byte > '~' ? FOREIGN : byte < ' ' ? ' ' : byte);
    }
}

static bool fault_in_value(const parser *self, const key *under, span text, const row *cells,
                           draft *out) {
    bool is_keyed = self->list.last == TOKEN_KEY;
    bool is_expected = is_keyed && under->names_puzzle;
    if (is_expected && equals(text, "-")) {
        return nonet_fault_passed_on(out);
    }
    if (is_expected && length_of(text) == 0) {
        return nonet_fault(out, "the puzzle is empty");
    }
    /* More than a row, which a list of strings may have with a cell or two too many. */
    return cells && cells->width > (is_keyed ? 9 : 11) && !cells->may_be_title &&
           (is_expected || occurrences(text, '.') > 4) && self->rows.height == 0 &&
           nonet_fault_in_count(out, cells->width);
}

static bool is_row_string(const list *self, span text, const row *cells) {
    bool is_listed = self->last != TOKEN_KEY || self->key_numbers_row;
    return is_listed && self->lexer.depth > 0 && self->cells.width == 0 &&
           (cells->width >= FEWEST_CELLS_OF_ROW ||
            (cells->blanks && cells->width >= SHORTEST_ROW_STRING && !equals(text, "-1.0")));
}

static bool take_string(parser *self, const token *value, const key *under) {
    draft whole = {.line = value->line};
    row cells;
    line_kind kind = LINE_TEXT;
    line_result result = nonet_read_line(value->text, &whole, &cells, &kind);
    if (result == FOUND_SEVERAL && nonet_read_embedded(self, value->text)) {
        take_embedded(self, value);
        return true;
    }
    nonet_truncate_drafts(&self->embedded, 0);
    bool is_found =
        result != FOUND_NOTHING ||
        fault_in_value(self, under, value->text, kind == LINE_CELLS ? &cells : NULL, &whole);
    bool is_proposed = (self->found.keeps & NONET_KEEP_SOLUTION) && is_solution_role(under->role) &&
                       (is_found || (self->list.last == TOKEN_KEY && !equals(value->text, "null") &&
                                     nonet_names_solution(span_of(under->text))));
    if (is_proposed && (!is_found || !is_readable(&whole))) {
        is_found = nonet_fault(&whole, "this is no grid");
        nonet_offer_solution(&whole.carried, under->role, value->original);
    }
    if (is_found) {
        nonet_take_draft(self, &whole, MAY_BE_SOLUTION);
    } else if (kind == LINE_CELLS && is_row_string(&self->list, value->text, &cells)) {
        cells.line = value->line;
        nonet_add_listed_row(self, &cells, true);
        return true;
    }
    return is_found;
}

bool nonet_take_long_value(parser *self, const token *value, const key *under) {
    if (take_text(self, value, under)) {
        return true;
    }
    if (value->has_lines || value->has_utf8) {
        flatten(&self->list.lexer.text);
    }
    return take_string(self, value, under);
}
