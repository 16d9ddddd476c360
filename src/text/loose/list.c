#include "text/loose/loose.h"

enum { SHORTEST_FLAT_LIST = 36, CELLS_OF_16X16 = 256 };

/* ---- Rows ---------------------------------------------------------------------------------- */

void nonet_add_listed_row(loose *self, row *cells, bool is_enclosed) {
    cells->is_listed = is_enclosed || cells->width != 9;
    cells->is_framed = cells->may_be_title = false;
    self->rows.is_enclosed = is_enclosed;
    nonet_add_row(&self->rows, cells, &self->found);
}

static void add_item(list_state *self, span text, uint64_t line) {
    self->cells.line = self->cells.width ? self->cells.line : line;
    nonet_add_cell(&self->cells, text);
}

static void end_row(loose *self, bool is_enclosed) {
    list_state *open = &self->list;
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
    cells->is_lettered = cells->width > 9 && cells->long_words == 0 && cells->words < cells->width;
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

static void take_value(loose *self, const token *value) {
    list_state *open = &self->list;
    bool is_keyed = open->last == TOKEN_KEY;
    if (open->call_count > 0) {
        nonet_note_argument(&open->calls[open->call_count - 1].call, span_of(open->under.text),
                            value->text);
    }
    variant marked = is_keyed ? nonet_variant_in_value(&open->under, value->text) : (variant){0};
    /* Nonet's own JSON, where it could not be read as that. */
    if (is_keyed && open->under.sign == SIGN_TYPE && equals(value->text, "region")) {
        marked = nonet_variant("jigsaw", value->text);
    }
    if (marked.name && !marked.is_doubtful) {
        self->found.variant = marked;
        self->found.unused_variant_line = value->line;
    }
    bool is_long = length_of(value->text) >= SHORTEST_ROW_STRING &&
                   (!is_keyed || open->key_numbers_row || !nonet_is_short_word(value->text));
    if (!(is_long && nonet_take_long_value(self, value)) && !is_keyed && open->lexer.depth > 0) {
        add_item(open, trimmed(value->text), value->line);
    }
}

/* ---- Keys and punctuation ------------------------------------------------------------------ */

/* A key is a title for the grid after it. */
static void take_key(loose *self, const token *name) {
    list_state *open = &self->list;
    /* "3" or "row3". */
    open->key_numbers_row = count_where(name->text, is_digit) == 1 &&
                            (length_of(name->text) == 1 || starts_with(name->text, "row"));
    open->cells = (row){0};
    if (!open->key_numbers_row) {
        nonet_end_rows(&self->rows, &self->found);
        open->under = *nonet_look_up_key(self->keys, name->text);
        self->found.title = open->under.role ? open->under.role : self->found.title;
    }
}

static void open_call(loose *self, call_kind kind) {
    list_state *open = &self->list;
    if (kind != CALL_NONE && open->call_count < DEEPEST_CALL) {
        open->calls[open->call_count++] =
            (struct open_call){.call.kind = kind,
                               .depth = open->lexer.depth,
                               .first = draft_count(&self->found.drafts)};
    }
}

static void close_call(loose *self, span after) {
    const struct open_call *ended = &self->list.calls[--self->list.call_count];
    nonet_buffer *drafts = &self->found.drafts;
    for (size_t i = ended->first;
         i < draft_count(drafts) && nonet_call_transposes(&ended->call, after); i++) {
        nonet_transpose_draft(&drafts_in(drafts)[i]);
    }
}

static void take_open(loose *self, const token *bracket) {
    list_state *open = &self->list;
    end_row(self, true);
    if (open->last == TOKEN_OPEN) {
        nonet_end_rows(&self->rows, &self->found);
    }
    open->last_bracket = bracket->bracket;
    if (open->call_count > 0) {
        open->calls[open->call_count - 1].call.has_vector |= equals(bracket->text, "c");
    }
    if (bracket->bracket == '(') {
        open_call(self, nonet_call_named(bracket->text, bracket->after));
    }
}

static void take_close(loose *self, const token *bracket) {
    list_state *open = &self->list;
    int depth = open->lexer.depth;
    bool ends_row = open->cells.width > 0;
    bool has_rows = self->rows.height + ends_row >= MIN_SIZE;
    /* One line of cells is a vector, which has the same order when it is transposed. */
    bool is_primed = bracket->bracket == ']' && !open->may_be_quoted &&
                     nonet_is_prime(bracket->after) &&
                     ((has_rows && self->rows.is_enclosed) ||
                      (ends_row && bracket->line >= open->cells.line + MIN_SIZE - 1));
    if (depth > 0 && open->call_count == 0 &&
        (is_primed ||
         ((has_rows || open->cells.width == CELLS) && nonet_suffix_transposes(bracket->after)))) {
        open_call(self, is_primed ? CALL_TRANSPOSES : CALL_OTHER);
    }
    bool ends_call = open->call_count > 0 && open->calls[open->call_count - 1].depth == depth;
    end_row(self, depth > 1);
    if (!ends_row || ends_call) {
        nonet_end_rows(&self->rows, &self->found);
    }
    open->last_bracket = 0;
    if (ends_call) {
        close_call(self, bracket->after);
    }
}

static bool is_plane(const draft *item) {
    bool has_only_bits = is_readable(item) && !item->has_marks && !item->other_size;
    for (int cell = 0; has_only_bits && cell < CELLS; cell++) {
        has_only_bits = item->givens.cells[cell] <= 1;
    }
    return has_only_bits;
}

/* Nine grids of zeros and ones in one list are one puzzle, one-hot. Any of its three axes could be
 * the digit's, since each has at most one 1 along it. */
static void refuse_one_hot(loose *self, size_t first_new) {
    nonet_buffer *drafts = &self->found.drafts;
    size_t *planes = &self->list.planes;
    for (size_t i = first_new; i < draft_count(drafts); i++) {
        *planes = is_plane(&drafts_in(drafts)[i]) ? *planes + 1 : 0;
    }
    if (*planes < 9 || *planes > draft_count(drafts)) {
        return;
    }
    size_t first = draft_count(drafts) - *planes;
    int ones = 0;
    for (size_t i = first; i < draft_count(drafts); i++) {
        ones += count_filled(&drafts_in(drafts)[i].givens);
    }
    if (ones >= FEWEST_GIVENS) {
        nonet_fault(&drafts_in(drafts)[first], "this is a one-hot array, which does not say which "
                                               "axis is the digit's; write the digits themselves");
        nonet_truncate_drafts(drafts, first + 1);
    }
    *planes = 0;
}

static void take_comma(list_state *self, uint64_t line) {
    self->may_be_quoted |= self->last == TOKEN_CLOSE; /* MATLAB has no commas between rows */
    bool is_hole = self->last == TOKEN_OPEN || self->last == TOKEN_COMMA;
    if (is_hole && self->last_bracket == '[') {
        self->has_holes = true;
        add_item(self, span_of(""), line);
    }
}

void nonet_take_token(void *context, const token *next) {
    loose *self = context;
    size_t first_new = draft_count(&self->found.drafts);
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
    if (self->found.drafts.size > first_new * sizeof(draft)) {
        refuse_one_hot(self, first_new);
    }
    if (next->kind == TOKEN_CLOSE && self->list.lexer.depth <= 1) {
        self->list.planes = 0;
    }
}

void nonet_close_lists(loose *self) {
    nonet_end_lexer_line(&self->list.lexer);
    end_row(self, true);
    nonet_end_rows(&self->rows, &self->found);
    while (self->list.call_count > 0) {
        close_call(self, span_of(""));
    }
    self->list.planes = 0;
    nonet_reset_lexer(&self->list.lexer);
    self->list.last = TOKEN_VALUE;
    self->list.last_bracket = 0;
}
