/* A string or a long word in a list: a row, a puzzle, or a small file of its own. */
#include "text/loose/loose.h"

enum { FEWEST_CELLS_OF_ROW = 7 }; /* with no blank among them; fewer digits are a number */

/* A string may be a small file: lines, brackets, tags, or a sentence and a grid. */
static bool take_text(loose *self, const token *value) {
    span text = value->text;
    return (value->has_lines || contains_any(text, "[{(<")) &&
           count_where(text, is_digit) >= FEWEST_GIVENS &&
           nonet_take_embedded(self, text, value->line,
                               value->has_lines &&
                                   count_where(text, is_cell) * 4 > length_of(text));
}

/* More than a row, which a list of strings may have with a cell or two too many. */
static bool is_short_puzzle(const loose *self, span text, const row *cells) {
    return cells->width > (self->list.last == TOKEN_KEY ? 9 : 11) && !cells->may_be_title &&
           !cells->is_lettered && occurrences(text, '.') > 4 && self->rows.height == 0;
}

static bool is_row_string(const list_state *self, span text, const row *cells) {
    bool is_listed = self->last != TOKEN_KEY || self->key_numbers_row;
    return is_listed && self->lexer.depth > 0 && self->cells.width == 0 &&
           (cells->width >= FEWEST_CELLS_OF_ROW ||
            (cells->blanks && cells->width >= SHORTEST_ROW_STRING && !equals(text, "-1.0")));
}

static bool take_string(loose *self, const token *value) {
    draft whole = {.line = value->line};
    row cells;
    line_kind kind = LINE_TEXT;
    span text = nonet_fold(value->text, &self->rewritten);
    line_result result = nonet_read_line(text, &whole, &cells, &kind);
    if (result == FOUND_SEVERAL && nonet_take_embedded(self, text, value->line, false)) {
        return true;
    }
    if (result != FOUND_NOTHING || (kind == LINE_CELLS && is_short_puzzle(self, text, &cells) &&
                                    nonet_fault_in_count(&whole, cells.width))) {
        whole.source = (span){0};
        nonet_take_draft(self, &whole, MAY_BE_SOLUTION);
        return true;
    }
    if (kind == LINE_CELLS && is_row_string(&self->list, text, &cells)) {
        cells.line = value->line;
        nonet_add_listed_row(self, &cells, true);
        return true;
    }
    return false;
}

bool nonet_take_long_value(loose *self, const token *value) {
    bool is_taken = take_text(self, value) || take_string(self, value);
    if (is_taken && value->is_cut) {
        draft cut = {.line = value->line};
        nonet_fault(&cut, "a string is longer than %d characters", LONGEST_STRING);
        nonet_take_draft(self, &cut, STANDS_ALONE);
    }
    return is_taken;
}
