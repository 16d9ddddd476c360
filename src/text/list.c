#include "text/list.h"

#include "text/line.h"

enum { SHORTEST_FLAT_LIST = 36 };

static bool opens(char c) {
    return c == '[' || c == '{' || c == '(';
}

static bool closes(char c) {
    return c == ']' || c == '}' || c == ')';
}

static bool starts_list(span after) {
    after = trimmed(after);
    if (after.at == after.end || opens(*after.at) || is_one_of(*after.at, "\"'") ||
        starts_with(after, "//") || starts_with(after, "/*") || starts_with(after, "# ")) {
        return true;
    }
    span inside = {after.at, first_of(after, ")]}")};
    span first = take_word(&inside, " \t,:[{(");
    if (starts_with(inside, ":") || starts_with(inside, "[")) {
        return is_letter(*first.at); /* a bare key, or Rust's vec![ */
    }
    row cells = {0};
    nonet_add_cell(&cells, first);
    return cells.words == 0 && has_any(inside, " \t,") && length_of(trimmed(inside)) > 0;
}

const char *nonet_find_list(span line) {
    int run = 0;
    for (const char *at = line.at; at < line.end; at++) {
        /* After a puzzle or a row, brackets are part of a remark. */
        run = is_cell(*at) ? run + 1 : 0;
        if (run == 40 || *at == '|' || *at == '#') {
            break;
        }
        if (opens(*at) && starts_list((span){at + 1, line.end})) {
            return at;
        }
    }
    return NULL;
}

/* ---- Handing on what was found ------------------------------------------------------------- */

static finding *held_finding(const list *self) {
    findings *found = self->found;
    return found->holds_last ? &found->queue[(found->first + found->count - 1) % MOST_FINDINGS]
                             : NULL;
}

static void apply_variant(const list *self) {
    finding *held = held_finding(self);
    if (held && self->variant_depth) {
        nonet_fault(held, "%q is set, which makes this a variant; Nonet solves only classic Sudoku",
                    span_of(self->variant));
    }
}

/* The newest finding in an object waits for its end, as a later key may add to it. */
static void hold_if_new(list *self, int count_before) {
    if (self->found->count > count_before) {
        self->found->holds_last = self->key_depth > 0;
        self->held_depth = self->key_depth;
        apply_variant(self);
    }
}

static bool key_names_puzzle(const list *self) {
    return self->key_depth > 0 && nonet_names_puzzle(span_of(self->key));
}

static void close_pile(list *self) {
    int before = self->found->count;
    nonet_close_pile(self->pile, self->found);
    hold_if_new(self, before);
}

/* The draft must come after the rows above it. */
static void keep_copy(list *self, const finding *whole) {
    close_pile(self);
    int before = self->found->count;
    *nonet_draft(self->found, whole->line) = *whole;
    nonet_keep(self->found, key_names_puzzle(self) ? STANDING_PUZZLE : STANDING_UNKNOWN);
    hold_if_new(self, before);
}

static void pile_row(list *self, row *cells, bool is_enclosed) {
    int before = self->found->count;
    cells->is_listed = is_enclosed || cells->width != 9;
    cells->is_framed = cells->may_be_title = false;
    self->pile->is_enclosed = is_enclosed;
    nonet_pile_row(self->pile, cells, self->found);
    hold_if_new(self, before);
}

static void end_row(list *self, bool is_enclosed) {
    row *cells = &self->cells;
    finding whole = {.line = cells->line};
    if (cells->width == 0) {
        return;
    }
    /* In a list, "" is as much a blank as 0 is, and never padding. */
    for (int i = 0; i < cells->width && i < STORED_CELLS; i++) {
        cells->cells[i] = cells->cells[i] == CELL_EMPTY ? CELL_BLANK : cells->cells[i];
    }
    cells->blanks = cells->blanks ? BY_SYMBOL : 0;
    bool is_puzzle = cells->width == CELLS || cells->width == 256 ||
                     (cells->width >= SHORTEST_FLAT_LIST && cells->marks <= 1);
    if (!nonet_is_row(cells) || (cells->width > WIDEST_ROW && !is_puzzle)) {
        close_pile(self);
    } else if (nonet_read_long_row(cells, &whole)) {
        keep_copy(self, &whole);
    } else {
        pile_row(self, cells, is_enclosed);
    }
    *cells = (row){0};
}

/* ---- Keys and values ----------------------------------------------------------------------- */

static span item_of(const list *self) {
    return (span){self->item, self->item + self->item_length};
}

/* "3" or "row3". */
static bool numbers_a_row(span key) {
    return count_where(key, is_digit) == 1 && (length_of(key) == 1 || starts_with(key, "row"));
}

static void take_key(list *self) {
    static const char *const asides[] = {"step",    "candidate", "position", "state",
                                         "current", "progress",  "note",     "mark",
                                         "mask",    "fixed",     NULL};
    if (!numbers_a_row(item_of(self))) {
        close_pile(self);
    }
    self->cells = (row){0};
    self->has_item = false;
    int length = self->item_length < KEY_SIZE ? self->item_length : KEY_SIZE - 1;
    memcpy(self->key, self->item, length);
    self->key[length] = '\0';
    self->key_depth = self->depth;
    if (self->depth == 0 || (self->context_depth && self->depth > self->context_depth)) {
        return;
    }
    standing context = STANDING_PUZZLE;
    if (nonet_names_solution(item_of(self))) {
        context = STANDING_KEYED;
    } else if (held_finding(self) && self->held_depth == self->depth &&
               mentions_any(item_of(self), asides) && !find(item_of(self), "benchmark")) {
        context = STANDING_ASIDE;
    }
    self->found->context = context;
    self->context_depth = context == STANDING_PUZZLE ? 0 : self->depth;
}

/* Returns whether the value only adds to the puzzle of its object. */
static bool take_property(list *self, span value) {
    static const char *const variants[] = {"anti_",  "anti-",  "knight",  "antiking", "diagonal",
                                           "killer", "jigsaw", "windoku", "consec",   "thermo",
                                           "magic",  "orth_",  NULL};
    span key = span_of(self->key);
    if (equals(value, "true") && mentions_any(key, variants) && !find(key, "symm")) {
        memcpy(self->variant, self->key, KEY_SIZE);
        self->variant_depth = held_finding(self) ? self->held_depth : self->depth;
        apply_variant(self);
        return true;
    }
    finding *held = held_finding(self);
    if (held && !held->fault[0] && self->held_depth == self->depth && equals(key, "candidates") &&
        length_of(value) == NONET_CANDIDATE_LINE) {
        nonet_grid givens = held->givens;
        nonet_read_word(value, held);
        for (int cell = 0; cell < CELLS; cell++) {
            held->marks.cells[cell] &=
                givens.cells[cell] ? digit_bit(givens.cells[cell]) : ALL_DIGITS;
        }
        nonet_use_marks(held);
        return true;
    }
    return false;
}

static void take_value(list *self) {
    if (!self->has_item) {
        return;
    }
    span value = item_of(self);
    bool is_keyed = self->last_mark == ':';
    self->has_item = false;
    self->last_mark = 0;
    if (is_keyed && take_property(self, value)) {
        return;
    }
    bool is_promised = is_keyed && key_names_puzzle(self);
    if (length_of(value) >= 4 || is_promised) {
        finding whole = {.line = self->item_line};
        row cells;
        line_kind kind = LINE_TEXT;
        if (nonet_read_line(value, &whole, &cells, &kind) != FOUND_NOTHING ||
            (is_promised && equals(value, "-") && nonet_fault_passed_on(&whole)) ||
            (is_promised && length_of(value) == 0 && nonet_fault(&whole, "the puzzle is empty")) ||
            (kind == LINE_CELLS && cells.width > 9 && !cells.may_be_title &&
             (is_promised || occurrences(value, '.') > 4) && (is_keyed || cells.width > 11) &&
             self->pile->height == 0 && nonet_fault_in_count(&whole, cells.width))) {
            keep_copy(self, &whole);
            return;
        }
        if (kind == LINE_CELLS && !is_keyed && self->depth > 0 && self->cells.width == 0 &&
            (cells.width >= 7 || (cells.blanks && cells.width >= 4 && !equals(value, "-1.0")))) {
            cells.line = self->item_line;
            pile_row(self, &cells, true);
            return;
        }
    }
    if (!is_keyed && self->depth > 0) {
        self->cells.line = self->cells.width ? self->cells.line : self->item_line;
        nonet_add_cell(&self->cells, trimmed(value));
    }
}

/* ---- Punctuation --------------------------------------------------------------------------- */

static void leave_depth(list *self, int depth) {
    self->depth = depth;
    self->key_depth = self->key_depth > depth ? 0 : self->key_depth;
    self->variant_depth = self->variant_depth > depth ? 0 : self->variant_depth;
    if (self->context_depth > depth) {
        self->context_depth = 0;
        self->found->context = STANDING_PUZZLE;
    }
    if (self->held_depth > depth) {
        self->held_depth = 0;
        self->found->holds_last = false;
    }
}

static void take_mark(list *self, char mark) {
    bool ends_puzzle = self->has_item && self->item_length >= CELLS;
    if ((mark == ':' || mark == '=') && self->has_item && !ends_puzzle) {
        take_key(self);
        self->last_mark = ':';
        return;
    }
    if (opens(mark) && self->has_item && self->item_length > 0 && is_letter(self->item[0])) {
        self->has_item = false; /* the name of a type or a function */
    }
    take_value(self);
    if (opens(mark)) {
        end_row(self, true);
        if (opens(self->last_mark)) {
            close_pile(self);
        }
        self->depth++;
    } else if (closes(mark)) {
        bool ends_row = self->cells.width > 0;
        end_row(self, self->depth > 1);
        if (!ends_row) {
            close_pile(self);
        }
        leave_depth(self, self->depth - (self->depth > 0));
    } else if (mark == ';') {
        end_row(self, self->depth > 0);
    }
    self->last_mark = mark;
}

static void start_item(list *self, list_state state) {
    take_value(self);
    self->state = state;
    self->has_item = true;
    self->item_length = 0;
    self->item_line = self->line;
}

static void add_to_item(list *self, char c) {
    if (self->item_length < LONGEST_ITEM) {
        self->item[self->item_length++] = c;
    }
}

static void take_code(list *self, char c) {
    bool follows_slash = self->previous == '/';
    if (c == '#' || (follows_slash && c == '/')) {
        self->state = IN_LINE_COMMENT;
    } else if (follows_slash && c == '*') {
        self->state = IN_BLOCK_COMMENT;
    } else if ((c == '"' || c == '\'') && self->depth > 0) {
        start_item(self, IN_STRING);
        self->quote = c;
    } else if (opens(c) || closes(c) || is_one_of(c, ",;:=")) {
        self->state = AT_GAP;
        take_mark(self, c);
    } else if (is_one_of(c, " \t/|\\\"'&")) {
        self->state = AT_GAP;
    } else {
        if (self->state == AT_GAP) {
            start_item(self, IN_WORD);
        }
        add_to_item(self, c);
    }
}

static void take_character(list *self, char c) {
    switch (self->state) {
    case AT_GAP:
    case IN_WORD:
        take_code(self, c);
        break;
    case IN_STRING:
        if (c == self->quote || c == '\\') {
            self->state = c == '\\' ? IN_ESCAPE : AT_GAP;
        } else {
            add_to_item(self, c);
        }
        break;
    case IN_ESCAPE:
        add_to_item(self, is_one_of(c, "nrt") ? ' ' : c);
        self->state = IN_STRING;
        break;
    case IN_BLOCK_COMMENT:
        if (self->previous == '*' && c == '/') {
            self->state = AT_GAP;
            c = ' ';
        }
        break;
    case IN_LINE_COMMENT:
        break;
    }
    self->previous = c;
}

void nonet_read_list(list *self, span *text) {
    while (text->at < text->end && self->found->count <= self->found->holds_last &&
           self->depth <= DEEPEST_NESTING) {
        take_character(self, *text->at++);
        while (self->state == IN_STRING && text->at < text->end && *text->at != self->quote &&
               *text->at != '\\') {
            add_to_item(self, *text->at++);
        }
    }
}

void nonet_end_list_line(list *self) {
    take_value(self);
    self->state = self->state == IN_BLOCK_COMMENT && self->depth > 0 ? IN_BLOCK_COMMENT : AT_GAP;
    self->previous = ' ';
}

void nonet_close_lists(list *self) {
    take_value(self);
    end_row(self, true);
    close_pile(self);
    leave_depth(self, 0);
    self->state = AT_GAP;
    self->last_mark = 0;
}

bool nonet_continues_list(list *self, span line) {
    if (self->depth == 0) {
        return false;
    }
    /* A record that was cut short must not swallow the ones after it. */
    bool expects_more = is_one_of(self->last_mark, ",:=[{(");
    bool starts_afresh = (starts_with(line, "{") || starts_with(line, "[[")) &&
                         (!expects_more || starts_with(line, "{\"puzzle\""));
    bool is_bare = !has_any(line, "[]{}()\"',;:#/") && count_where(line, is_cell) >= 9 &&
                   (self->cells.width == 0 || occurrences(line, ' ') == 0);
    bool is_sheet = !has_any(line, "[]{}()\"'") && (find(line, ",,") || find(line, ";;"));
    if (self->state != IN_BLOCK_COMMENT && (starts_afresh || is_bare || is_sheet)) {
        nonet_close_lists(self);
    }
    return self->depth > 0;
}
