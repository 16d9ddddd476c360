#include "text/parser.h"

enum { SHORTEST_FLAT_LIST = 36, CELLS_OF_16X16 = 256 };

/* ---- Rows ---------------------------------------------------------------------------------- */

/* The group whose keys are in the innermost brackets, or NULL. */
static group *own_group(const parser *self) {
    group *top = top_group(&self->groups);
    return top && top->depth > 0 && top->depth == self->list.lexer.depth ? top : NULL;
}

void nonet_add_listed_row(parser *self, row *cells, bool is_enclosed) {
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
        nonet_add_listed_row(self, cells, is_enclosed);
    }
    *cells = (row){0};
    open->has_holes = false;
}

/* ---- Values -------------------------------------------------------------------------------- */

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
    bool is_expected = is_keyed && (under->names_puzzle || is_solution_role(under->role));
    bool is_long = length_of(value->text) >= SHORTEST_ROW_STRING &&
                   (!is_keyed || open->key_numbers_row || !nonet_is_short_word(value->text));
    if ((is_expected || is_long) && nonet_take_long_value(self, value, under)) {
        return;
    }
    if (!is_keyed && open->lexer.depth > 0) {
        add_item(open, trimmed(value->text), value->line);
    }
}

/* ---- Keys and punctuation ------------------------------------------------------------------ */

/* Whether the innermost brackets stand in others that have no keys. */
static bool is_list_item(const parser *self) {
    const group *outer = top_group(&self->groups);
    int depth = self->list.lexer.depth;
    return depth > 1 && (!outer || outer->depth != depth - 1);
}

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
        nonet_open_group(&self->groups, depth, is_list_item(self), name->line);
    }
    if (own_group(self) && (self->rows.height == 0 || !own_group(self)->member.is_open)) {
        nonet_start_member(&self->groups, name->text, name->original);
    }
}

/* Its grids are held as a group, since a later argument may say which way they run. */
static void open_call(parser *self, call_kind kind, uint64_t line) {
    if (kind == CALL_NONE) {
        return;
    }
    nonet_open_group(&self->groups, self->list.lexer.depth, false, line);
    if (own_group(self)) {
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
        nonet_add_cell_object(&all->cells, &(cell_object){0}, is_list_item(self), all->stack.size,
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
    limit_held(&self->groups);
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
