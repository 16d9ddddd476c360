#include "text/formats/formats.h"
#include "text/parser.h"

enum {
    SHORTEST_FLAT_LIST = 36,
    SHORTEST_ROW_STRING = 4,
    FEWEST_CELLS_OF_ROW = 7, /* with no blank among them; fewer digits are a number */
    CELLS_OF_16X16 = 256,
    LONGEST_RUN_BEFORE_LIST = 40,
};

/* ---- Where lists start and end ------------------------------------------------------------- */

static bool starts_list(char bracket, span after) {
    after = trimmed(after);
    if (after.at == after.end || opens_list(*after.at) || is_one_of(*after.at, "\"'") ||
        starts_with(after, "//") || starts_with(after, "/*") || starts_with(after, "# ") ||
        (bracket == '[' && (*after.at == '|' || starts_with(after, "% ")))) {
        return true;
    }
    span inside = {after.at, first_of(after, ")]}")};
    if (bracket == '[' && occurrences(inside, ',') >= 8) {
        return true;
    }
    span first = take_word(&inside, " \t,:[{(");
    if (starts_with(inside, ":") || starts_with(inside, "[")) {
        return is_letter(*first.at) &&
               !starts_with(inside, "://"); /* a bare key, or Rust's vec![ */
    }
    row cells = {0};
    nonet_add_cell(&cells, first);
    return cells.words == 0 && has_any(inside, " \t,") && length_of(trimmed(inside)) > 0;
}

/* With any module before it, as in np.reshape. */
static span name_before(span line, const char *bracket) {
    span name = {bracket, bracket};
    while (name.at > line.at && (is_alphanumeric(name.at[-1]) || is_one_of(name.at[-1], "._"))) {
        name.at--;
    }
    return name;
}

const char *nonet_find_list(span line) {
    int run = 0;
    for (const char *at = line.at; at < line.end; at++) {
        /* After a puzzle or a row, brackets are part of a remark. */
        run = is_cell(*at) ? run + 1 : 0;
        if (run == LONGEST_RUN_BEFORE_LIST || *at == '|' || *at == '#') {
            break;
        }
        if (!opens_list(*at)) {
            continue;
        }
        span name = name_before(line, at);
        span after = {at + 1, line.end};
        if (*at == '(' && nonet_call_named(name, after)) {
            return name.at;
        }
        if (starts_list(*at, after)) {
            return !has_any(line, "\"{") && nonet_is_notation(line) ? NULL : at;
        }
    }
    return NULL;
}

bool nonet_continues_list(parser *self, span line) {
    const list *open = &self->list;
    if (open->lexer.depth == 0) {
        return false;
    }
    /* A record that was cut short must not swallow the ones after it. */
    bool expects_more =
        open->last == TOKEN_COMMA || open->last == TOKEN_KEY || open->last == TOKEN_OPEN;
    bool starts_afresh = (starts_with(line, "{") || starts_with(line, "[[")) &&
                         (!expects_more || starts_with(line, "{\"puzzle\""));
    bool is_bare = !has_any(line, "[]{}()\"',;:#/%") && count_where(line, is_cell) >= 9 &&
                   (open->cells.width == 0 || occurrences(line, ' ') == 0);
    bool may_have_holes = open->last_bracket == '[' && expects_more;
    bool is_sheet =
        !has_any(line, "[]{}()\"'") && ((!may_have_holes && find(line, ",,")) || find(line, ";;"));
    if (open->lexer.state != IN_BLOCK_COMMENT && (starts_afresh || is_bare || is_sheet)) {
        nonet_close_lists(self);
    }
    return open->lexer.depth > 0;
}

/* ---- Rows ---------------------------------------------------------------------------------- */

/* The group whose keys are in the innermost brackets, or NULL. */
static group *own_group(const parser *self) {
    group *top = top_group(&self->groups);
    return top && top->depth > 0 && top->depth == self->list.lexer.depth ? top : NULL;
}

static void add_listed_row(parser *self, row *cells, bool is_enclosed) {
    cells->is_listed = is_enclosed || cells->width != 9;
    cells->is_framed = cells->may_be_title = false;
    self->rows.is_enclosed = is_enclosed;
    nonet_add_row(&self->rows, cells, &self->found);
}

static void add_item(list *self, span text, uint64_t line) {
    self->cells.line = self->cells.width ? self->cells.line : line;
    nonet_add_cell(&self->cells, text);
}

static void end_row(parser *self, bool is_enclosed) {
    list *open = &self->list;
    row *cells = &open->cells;
    if (cells->width == 0) {
        return;
    }
    /* JavaScript counts no hole after the last comma, but whoever writes [5,3,,,7,,,,] does. */
    if (open->has_holes && open->last == TOKEN_COMMA &&
        (cells->width == 8 || cells->width == CELLS - 1)) {
        add_item(open, span_of(""), 0);
    }
    /* In a list, "" is as much a blank as 0 is, and never padding. */
    for (int i = 0; i < cells->width && i < STORED_CELLS; i++) {
        cells->cells[i] = cells->cells[i] == CELL_EMPTY ? CELL_BLANK : cells->cells[i];
    }
    cells->blanks = cells->blanks ? BY_SYMBOL : 0;
    draft whole = {.line = cells->line};
    bool is_puzzle = cells->width == CELLS || cells->width == CELLS_OF_16X16 ||
                     (cells->width >= SHORTEST_FLAT_LIST && cells->marks <= 1);
    if (!nonet_is_row(cells) || (cells->width > WIDEST_ROW && !is_puzzle)) {
        nonet_end_rows(&self->rows, &self->found);
    } else if (nonet_read_long_row(cells, &whole)) {
        nonet_take_draft(self, &whole, MAY_BE_SOLUTION);
    } else {
        add_listed_row(self, cells, is_enclosed);
    }
    *cells = (row){0};
    open->has_holes = false;
}

/* ---- Values -------------------------------------------------------------------------------- */

static void take_embedded(parser *self, const token *value) {
    nonet_buffer *drafts = &self->list.embedded;
    for (size_t i = 0; i < draft_count(drafts); i++) {
        drafts_in(drafts)[i].line = value->line;
        nonet_take_draft(self, &drafts_in(drafts)[i], MAY_BE_SOLUTION);
        if (self->found.held.size > 2 * sizeof(draft) * MOST_HELD) {
            nonet_release_held(&self->groups);
        }
    }
    if (value->is_cut) {
        draft cut = {.line = value->line};
        nonet_fault(&cut, "a string is longer than %d characters", LONGEST_STRING);
        nonet_take_draft(self, &cut, STANDS_ALONE);
    }
    drafts->size = 0;
}

/* A string may be a small file: lines, brackets, tags, or a sentence and a grid. */
static bool take_text(parser *self, const token *value, const key *under) {
    span text = value->text;
    if (under->sign == SIGN_CAGES ||
        !(value->has_lines || value->has_utf8 || contains_any(text, "[{(<")) ||
        count_where(text, is_digit) < FEWEST_GIVENS) {
        return false;
    }
    bool has_puzzle = nonet_read_embedded(self, text, &self->list.embedded);
    bool is_damaged = self->list.embedded.size > 0 && under->role <= ROLE_PUZZLE &&
                      (under->role != ROLE_NONE ||
                       (value->has_lines && count_where(text, is_cell) * 4 > length_of(text)));
    if (has_puzzle || is_damaged) {
        take_embedded(self, value);
    }
    nonet_truncate_drafts(&self->list.embedded, 0);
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
    bool is_promised = is_keyed && under->promises_puzzle;
    if (is_promised && equals(text, "-")) {
        return nonet_fault_passed_on(out);
    }
    if (is_promised && length_of(text) == 0) {
        return nonet_fault(out, "the puzzle is empty");
    }
    /* More than a row, which a list of strings may have with a cell or two too many. */
    return cells && cells->width > (is_keyed ? 9 : 11) && !cells->may_be_title &&
           (is_promised || occurrences(text, '.') > 4) && self->rows.height == 0 &&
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
    if (result == FOUND_SEVERAL && nonet_read_embedded(self, value->text, &self->list.embedded)) {
        take_embedded(self, value);
        return true;
    }
    nonet_truncate_drafts(&self->list.embedded, 0);
    bool is_found =
        result != FOUND_NOTHING ||
        fault_in_value(self, under, value->text, kind == LINE_CELLS ? &cells : NULL, &whole);
    bool is_proposed = (self->found.keeps & NONET_KEEP_SOLUTION) && is_solution_role(under->role) &&
                       (is_found || (self->list.last == TOKEN_KEY && !equals(value->text, "null") &&
                                     nonet_promises_solution(span_of(under->text))));
    if (is_proposed && (!is_found || !is_readable(&whole))) {
        is_found = nonet_fault(&whole, "this is no grid");
        nonet_offer_solution(&whole.carried, under->role, value->original);
    }
    if (is_found) {
        nonet_take_draft(self, &whole, MAY_BE_SOLUTION);
    } else if (kind == LINE_CELLS && is_row_string(&self->list, value->text, &cells)) {
        cells.line = value->line;
        add_listed_row(self, &cells, true);
        return true;
    }
    return is_found;
}

/* Returns false if the value is no more than a cell. Not inline, as most values are no more. */
__attribute__((noinline)) static bool take_long_value(parser *self, const token *value,
                                                      const key *under) {
    if (take_text(self, value, under)) {
        return true;
    }
    if (value->has_lines || value->has_utf8) {
        flatten(&self->list.lexer.text);
    }
    return take_string(self, value, under);
}

static void take_value(parser *self, const token *value) {
    static const key no_key;
    list *open = &self->list;
    group *top = top_group(&self->groups);
    bool is_keyed = open->last == TOKEN_KEY;
    if (top && top->call.kind != CALL_NONE) {
        nonet_note_argument(&top->call, span_of(top->member.key.text), value->text);
    }
    if (top) {
        nonet_note_value(&self->groups, value->text, value->original, value->line);
    }
    const key *under = top ? &top->member.key : &no_key;
    bool is_promised = is_keyed && (under->promises_puzzle || is_solution_role(under->role));
    bool is_long = length_of(value->text) >= SHORTEST_ROW_STRING &&
                   (!is_keyed || open->key_numbers_row || !nonet_is_short_word(value->text));
    if ((is_promised || is_long) && take_long_value(self, value, under)) {
        return;
    }
    if (!is_keyed && open->lexer.depth > 0) {
        add_item(open, trimmed(value->text), value->line);
    }
}

/* ---- Keys and punctuation ------------------------------------------------------------------ */

static void take_key(parser *self, const token *name) {
    list *open = &self->list;
    int depth = open->lexer.depth;
    /* "3" or "row3". */
    open->key_numbers_row = count_where(name->text, is_digit) == 1 &&
                            (length_of(name->text) == 1 || starts_with(name->text, "row"));
    if (!open->key_numbers_row) {
        nonet_end_rows(&self->rows, &self->found);
    }
    open->cells = (row){0};
    if (depth > 0 && !own_group(self)) {
        const group *outer = top_group(&self->groups);
        bool is_listed = depth > 1 && (!outer || outer->depth != depth - 1);
        nonet_open_group(&self->groups, depth, is_listed, name->line);
    }
    if (own_group(self) && (self->rows.height == 0 || !own_group(self)->member.is_open)) {
        nonet_start_member(&self->groups, name->text, name->original);
    }
}

/* Its grids are held as a group, since a later argument may say which way they run. */
static void open_call(parser *self, call_kind kind, uint64_t line) {
    if (kind != CALL_NONE) {
        nonet_open_group(&self->groups, self->list.lexer.depth, false, line);
    }
    if (kind != CALL_NONE && own_group(self)) {
        own_group(self)->call.kind = kind;
    }
}

static void close_group(parser *self, span after) {
    const group *own = own_group(self);
    nonet_buffer *held = &self->found.held;
    if (own->call.kind != CALL_NONE && nonet_call_transposes(&own->call, after)) {
        for (size_t i = own->first; i < draft_count(held); i++) {
            nonet_transpose_draft(&drafts_in(held)[i]);
        }
    }
    nonet_close_group(&self->groups);
}

static void take_open(parser *self, const token *bracket) {
    list *open = &self->list;
    end_row(self, true);
    if (open->last == TOKEN_OPEN) {
        nonet_end_rows(&self->rows, &self->found);
    }
    open->last_bracket = bracket->bracket;
    group *top = top_group(&self->groups);
    if (top) {
        top->member.has_shapes |= open->lexer.depth > top->depth + 1;
        top->call.has_vector |= equals(bracket->text, "c");
        nonet_open_set(&self->groups.sets);
    }
    if (bracket->bracket == '(') {
        open_call(self, nonet_call_named(bracket->text, bracket->after), bracket->line);
    }
}

static void end_top_level_cells(parser *self) {
    nonet_end_cell_list(&self->groups.cells, self->groups.stack.size, ROLE_NONE, &self->found);
}

static void take_close(parser *self, const token *bracket) {
    list *open = &self->list;
    groups *all = &self->groups;
    int depth = open->lexer.depth;
    bool ends_row = open->cells.width > 0;
    bool may_end_grid = open->cells.width == CELLS || self->rows.height + ends_row >= 9;
    bool is_in_call = top_group(all) && top_group(all)->call.kind != CALL_NONE;
    if (may_end_grid && depth > 0 && !is_in_call && !own_group(self) &&
        nonet_suffix_transposes(bracket->after)) {
        open_call(self, CALL_OTHER, bracket->line);
    }
    end_row(self, depth > 1);
    if (!ends_row || own_group(self)) {
        nonet_end_rows(&self->rows, &self->found);
    }
    open->last_bracket = 0;
    nonet_close_set(&all->sets);
    const group *top = top_group(all);
    if (own_group(self)) {
        close_group(self, bracket->after);
    } else if (bracket->bracket == '}' && open->last == TOKEN_OPEN) {
        bool is_listed = depth > 1 && (!top || top->depth != depth - 1);
        nonet_add_cell_object(&all->cells, &(cell_object){0}, is_listed, all->stack.size,
                              bracket->line);
    } else if (depth == 1 || (!top && has_all_cells(&all->cells))) {
        end_top_level_cells(self);
    }
}

static void take_comma(list *self, uint64_t line) {
    bool is_hole = self->last == TOKEN_OPEN || self->last == TOKEN_COMMA;
    if (is_hole && self->last_bracket == '[') {
        self->has_holes = true;
        add_item(self, span_of(""), line);
    }
}

void nonet_take_token(void *context, const token *next) {
    parser *self = context;
    switch (next->kind) {
    case TOKEN_VALUE:
        take_value(self, next);
        break;
    case TOKEN_KEY:
        take_key(self, next);
        break;
    case TOKEN_OPEN:
        take_open(self, next);
        break;
    case TOKEN_CLOSE:
        take_close(self, next);
        break;
    case TOKEN_COMMA:
        take_comma(&self->list, next->line);
        break;
    case TOKEN_ROW_END:
        end_row(self, self->list.lexer.depth > 0);
        break;
    }
    self->list.last = next->kind;
    /* Twice the limit, so that a puzzle is seldom parted from the keys beside it. */
    if (draft_count(&self->found.held) > 2 * (size_t)MOST_HELD) {
        nonet_release_held(&self->groups);
    }
}

void nonet_close_lists(parser *self) {
    nonet_end_lexer_line(&self->list.lexer);
    end_row(self, true);
    nonet_end_rows(&self->rows, &self->found);
    while (top_group(&self->groups) && top_group(&self->groups)->depth > 0) {
        nonet_close_group(&self->groups);
    }
    end_top_level_cells(self);
    nonet_reset_lexer(&self->list.lexer);
    self->list.last = TOKEN_VALUE;
    self->list.last_bracket = 0;
}
