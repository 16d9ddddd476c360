#include "text/loose/loose.h"

#include "text/chars/plain.h"
#include "text/drafts/whole.h"
#include "text/formats/formats.h"
#include "text/loose/notations.h"

#include <stdlib.h>

enum { DEEPEST_EMBEDDING = 3 };

void nonet_take_draft(loose *self, draft *whole, grid_context context) {
    nonet_end_rows(&self->rows, &self->found);
    add_find(&self->found, whole, context);
    self->rows.title.size = 0;
}

/* ---- Text ---------------------------------------------------------------------------------- */

static bool is_comment(span line) {
    line = trimmed(line);
    bool is_numbered = length_of(line) > CELLS && is_digit(line.at[1]);
    return (starts_with(line, "#") && !is_numbered && !starts_with(line, "#p=")) ||
           starts_with(line, "%") || starts_with(line, "//");
}

static void take_text(loose *self, span line) {
    nonet_end_rows(&self->rows, &self->found);
    self->found.title = has_any(line, ",;\t/") ? ROLE_NONE : nonet_role_of_title(self, line);
    nonet_note_rules(self, line);
    self->was_words = true;
    if (self->keeps_titles) {
        span title = trimmed_of(self->written.at ? self->written : line, " \t,;:");
        self->rows.title.size = 0;
        buffer_add(&self->rows.title, title.at, length_of(title));
    }
}

/* ---- Rows and whole puzzles ---------------------------------------------------------------- */

static void take_row(loose *self, row *cells) {
    cells->line = self->line;
    nonet_add_row(&self->rows, cells, &self->found);
}

static void take_cells(loose *self, line_kind kind, row *cells) {
    if (kind == LINE_RULE) {
        cells->line = self->line;
        nonet_add_ruled_line(&self->rows, cells, &self->found);
    } else if (kind == LINE_CELLS) {
        take_row(self, cells);
    } else {
        nonet_end_rows(&self->rows, &self->found);
    }
}

static bool rewrite_rows(span line, nonet_buffer *out) {
    static const struct {
        row_notation *rewrite;
        const char *characters; /* it is tried only on lines that have one of these */
    } notations[] = {
        {nonet_rewrite_latex, "\\&|"}, {nonet_rewrite_r, "["}, {nonet_rewrite_forum_marks, " "}};
    for (size_t i = 0; i < sizeof notations / sizeof *notations; i++) {
        out->size = 0;
        if (contains_any(line, notations[i].characters) && notations[i].rewrite(line, out)) {
            return true;
        }
    }
    return false;
}

/* Returns whether the line was a row as another language writes it. */
static bool take_rewritten_rows(loose *self, span line) {
    if (!rewrite_rows(line, &self->rewritten)) {
        return false;
    }
    for (span rest = span_in(&self->rewritten); rest.at;) {
        row cells;
        take_cells(self, nonet_split_row(take_field(&rest, '\n'), &cells), &cells);
    }
    return true;
}

static bool names_other_unit(span line) {
    return nonet_is_word(nonet_take_name_word(&line), "column col box block ");
}

static bool take_row_among_words(loose *self, span line) {
    row cells;
    span label;
    if (!nonet_find_row_among_words(line, &cells, &label)) {
        return false;
    }
    /* Line after line of "id: 123456789" is no grid. */
    const row_buffer *above = &self->rows;
    if (cells.is_labelled_number && above->height > 0 &&
        above->rows[above->height - 1].is_labelled_number) {
        return false;
    }
    cells.is_other_unit = names_other_unit(line);
    cells.title = nonet_role_of_title(self, label);
    nonet_note_rules(self, label);
    take_row(self, &cells);
    return true;
}

static void take_whole_line(loose *self, span line, draft *whole) {
    variant rules;
    if (!whole->has_rules && contains_any(line, ":=") &&
        nonet_read_rules_label(self->keys, line, &rules) && rules.name) {
        nonet_note_variant(&whole->variant, &rules);
    }
    span *source = &whole->source;
    whole->is_line = self->written.at != NULL;
    if (source->at) {
        nonet_note_remarks(self, (span){line.at, source->at}, whole);
        nonet_note_remarks(self, (span){source->end, line.end}, whole);
    } else if (!whole->is_strict) {
        nonet_note_remarks(self, line, whole);
    }
    if (!source->at || !self->written.at) {
        *source = (span){0};
    } else if (line.at != self->written.at) {
        *source = (span){nonet_unfold(self->written, (int)(source->at - line.at)),
                         nonet_unfold(self->written, (int)(source->end - line.at))};
    }
    nonet_end_rows(&self->rows, &self->found);
    nonet_note_label(self, line);
    nonet_take_draft(self, whole, STANDS_ALONE);
}

/* What Nonet prints in the place of a record that it could not read. */
static bool is_marked_invalid(span line) {
    line = trimmed_of(line, " \t,");
    return starts_with(line, "-") && equals(take_word(&line, " \t,"), "-") &&
           equals(take_word(&line, " \t,"), "invalid");
}

bool nonet_take_line(loose *self, span line) {
    draft whole = {.line = self->line};
    row cells;
    line_kind kind = LINE_TEXT;
    line_result result = is_marked_invalid(line) ? nonet_fault_passed_on(&whole)
                                                 : nonet_read_line(line, &whole, &cells, &kind);
    if (result == FOUND_SEVERAL && !self->has_one_puzzle_a_line) {
        return false;
    }
    if (result != FOUND_NOTHING) {
        take_whole_line(self, line, &whole);
        return true;
    }
    cells.is_other_unit = names_other_unit(line);
    bool has_words = kind == LINE_TEXT || (kind == LINE_CELLS && cells.words > 0 &&
                                           !(cells.is_lettered && cells.width > 11));
    if (has_words && take_row_among_words(self, line)) {
        return true;
    }
    if (kind == LINE_TEXT || (has_words && nonet_is_notation(line))) {
        take_text(self, line);
    } else {
        if (kind == LINE_CELLS) {
            nonet_note_drawing(self, line, &cells);
        }
        take_cells(self, kind, &cells);
    }
    return true;
}

/* One list of all the cells of another size, which are more than a row can hold. */
static bool take_flat_list(loose *self, span list) {
    draft whole = {.line = self->line};
    list = trimmed_of(list, " \t,;");
    if (length_of(list) < 2 || *list.at != '[' || list.end[-1] != ']' ||
        occurrences(list, ',') == CELLS - 1 ||
        !nonet_read_numbers((span){list.at + 1, list.end - 1}, &whole)) {
        return false;
    }
    whole.source = (span){0};
    nonet_take_draft(self, &whole, MAY_BE_SOLUTION);
    return true;
}

static void start_list(loose *self, span *line, const char *bracket) {
    span label = {line->at, bracket};
    if (has_any(label, ":=")) {
        nonet_end_rows(&self->rows, &self->found);
        nonet_note_label(self, label);
        nonet_note_rules(self, *line);
        self->found.is_by_boxes = false;
        for (span rest = label, word; length_of(word = take_word(&rest, " \t:=\"'")) > 0;) {
            self->found.is_by_boxes |= names_boxes(word);
        }
    }
    line->at = bracket;
    self->list.last = TOKEN_VALUE;
    self->list.may_be_quoted = occurrences(label, '\'') % 2;
}

/* The rows of a matrix that has only spaces in it wait for its bracket. True if that is ]' */
static bool end_bare_matrix(loose *self, span line) {
    span row_text = up_to(line, ']');
    bool is_closed = row_text.end < line.end;
    if (!is_closed || !nonet_is_prime((span){row_text.end + 1, line.end})) {
        self->rows.is_enclosed = !is_closed;
        return false;
    }
    size_t first = draft_count(&self->found.drafts);
    nonet_take_line(self, row_text);
    nonet_end_rows(&self->rows, &self->found);
    for (; first < draft_count(&self->found.drafts); first++) {
        nonet_transpose_draft(&drafts_in(&self->found.drafts)[first]);
    }
    return true;
}

/* Reads a whole line, or else says how to read it bit by bit; then `line` may lose its start. */
static line_mode start_line(loose *self, span *line, bool is_whole) {
    if (nonet_continues_list(self, *line)) {
        return LINE_AS_LIST;
    }
    if (html_is_open(&self->html) || nonet_starts_html(*line)) {
        return LINE_AS_HTML;
    }
    row cells;
    if (nonet_split_usual_row(*line, &cells)) {
        take_row(self, &cells);
        return LINE_DONE;
    }
    if (is_comment(*line)) {
        nonet_end_rows(&self->rows, &self->found);
        /* The steps that `explain` writes name cells, and go on in indented lines. */
        if (!nonet_is_notation(*line) && !starts_with(*line, "#   ")) {
            nonet_note_rules(self, *line);
        }
        self->was_words = true;
        self->share_code_line = nonet_is_share_code(*line) ? self->line : self->share_code_line;
        return LINE_DONE;
    }
    nonet_note_layout(self, *line);
    if (is_whole && ((self->rows.is_enclosed && end_bare_matrix(self, *line)) ||
                     take_rewritten_rows(self, *line))) {
        return LINE_DONE;
    }
    if (length_of(*line) <= MAX_CELLS && occurrences(*line, '.') == length_of(*line)) {
        self->dotted_size = nonet_size_for(length_of(*line));
    }
    if (self->line == 1 && length_of(*line) < (int)sizeof self->short_line) {
        memcpy(self->short_line, line->at, length_of(*line));
        self->short_line[length_of(*line)] = '\0';
    }
    const char *bracket = nonet_find_list(*line);
    if (bracket) {
        start_list(self, line, bracket);
        return is_whole && take_flat_list(self, *line) ? LINE_DONE : LINE_AS_LIST;
    }
    if (is_whole) {
        return nonet_take_line(self, *line) ? LINE_DONE : LINE_AS_LIST;
    }
    draft first = {.line = self->line};
    if (nonet_read_words(*line, &first) == FOUND_SEVERAL) {
        return LINE_AS_LIST;
    }
    clear_draft(&first);
    nonet_fault(&first, "the line is longer than %d characters", LONGEST_LINE);
    nonet_take_draft(self, &first, STANDS_ALONE);
    return LINE_DONE;
}

static void take_folded(loose *self, span text, bool ends_line) {
    if (self->mode == LINE_UNREAD) {
        self->mode = start_line(self, &text, ends_line);
    }
    self->written = (span){0};
    if (self->mode == LINE_AS_LIST) {
        self->list.lexer.line = self->line;
        nonet_lex(&self->list.lexer, text);
        if (ends_line) {
            nonet_end_lexer_line(&self->list.lexer);
        }
    }
    while (self->mode == LINE_AS_HTML && text.at < text.end) {
        nonet_take_html(self, &text);
    }
    self->mode = ends_line ? LINE_UNREAD : self->mode;
}

/* ---- Named formats of several lines -------------------------------------------------------- */

/* Offers the waiting lines to their format. What it leaves is loose text, or starts another. */
static void settle_block(loose *self, bool is_final) {
    uint64_t current = self->line;
    span rest = span_in(&self->block);
    self->written = (span){0};
    for (self->line = self->block_line; rest.at < rest.end;) {
        span line = up_to(rest, '\n');
        draft whole = {.line = self->line};
        int used = nonet_starts_block(line) ? nonet_read_block(rest, is_final, &whole) : 0;
        if (used < 0) {
            break;
        }
        if (used > 0) {
            whole.source = (span){0};
            nonet_take_draft(self, &whole, STANDS_ALONE);
        } else {
            take_folded(self, line, true);
            used = length_of(line) + 1;
        }
        self->line += occurrences((span){rest.at, rest.at + used}, '\n');
        rest.at += used;
    }
    self->block_line = self->line;
    self->line = current;
    self->block.size = length_of(rest);
    if (self->block.size > 0) {
        memmove(self->block.bytes, rest.at, self->block.size);
    }
}

void nonet_take_loose(loose *self, span text, bool ends_line) {
    span line = nonet_fold(text, &self->folded);
    bool is_whole = ends_line && self->mode == LINE_UNREAD;
    self->was_words = false;
    self->short_line[0] = '\0';
    if (is_whole && (self->block.size > 0 || nonet_starts_block(line))) {
        char *room = buffer_extend(&self->block, length_of(line) + 1);
        if (room) {
            self->block_line = room == self->block.bytes ? self->line : self->block_line;
            memcpy(room, line.at, length_of(line));
            room[length_of(line)] = '\n';
        }
        /* Each offer starts over, and an empty line decides nothing. */
        if (length_of(trimmed(line)) > 0 || self->block.size > LONGEST_LINE) {
            settle_block(self, self->block.size > LONGEST_LINE);
        }
        return;
    }
    if (self->block.size > 0) {
        settle_block(self, true);
    }
    self->written = text;
    take_folded(self, line, ends_line);
}

/* ---- The whole ----------------------------------------------------------------------------- */

void nonet_start_loose(loose *self, key_cache *keys) {
    self->line = 1;
    self->keys = keys;
    self->list.lexer.take = nonet_take_token;
    self->list.lexer.context = self;
}

void nonet_free_loose(loose *self) {
    nonet_free_drafts(&self->found.drafts);
    nonet_buffer *buffers[] = {&self->embedded,  &self->list.lexer.text, &self->html.text,
                               &self->rewritten, &self->rows.title,      &self->block,
                               &self->folded};
    for (size_t i = 0; i < sizeof buffers / sizeof buffers[0]; i++) {
        nonet_buffer_free(buffers[i]);
    }
}

/* Every buffer remembers its failure, so one look finds any. */
bool nonet_loose_lacks_memory(const loose *self) {
    return self->lacks_memory || self->found.drafts.dropped || self->embedded.dropped ||
           self->list.lexer.text.dropped || self->html.text.dropped || self->rewritten.dropped ||
           self->rows.title.dropped || self->block.dropped || self->folded.dropped;
}

void nonet_close_loose(loose *self) {
    if (self->block.size > 0) {
        settle_block(self, true);
    }
    nonet_close_lists(self);
    nonet_close_html(self);
    nonet_end_rows(&self->rows, &self->found);
    self->mode = LINE_UNREAD;
}

void nonet_take_dotted_line(loose *self) {
    char cells[MAX_CELLS];
    draft empty = {.line = 1};
    if (self->dotted_size) {
        memset(cells, '.', sizeof cells);
        nonet_read_other_size((span){cells, cells + (size_t)self->dotted_size * self->dotted_size},
                              &empty);
        nonet_take_draft(self, &empty, STANDS_ALONE);
    }
}

void nonet_take_size_line(loose *self) {
    draft empty = {.line = 1};
    if (nonet_read_size_and_names(span_of(self->short_line), &empty)) {
        empty.source = (span){0};
        self->found = (finds){.drafts = self->found.drafts};
        nonet_take_draft(self, &empty, STANDS_ALONE);
    }
}

bool nonet_loose_is_idle(const loose *self) {
    return self->found.drafts.size == 0 && !self->found.variant.name && !self->found.is_by_boxes &&
           self->found.title == ROLE_NONE && self->rows.height == 0 && self->block.size == 0 &&
           self->list.lexer.depth == 0 && !html_is_open(&self->html) && self->mode == LINE_UNREAD;
}

bool nonet_loose_in_doubt(const loose *self) {
    return nonet_rows_in_doubt(&self->rows) || occurrences(span_in(&self->block), '\n') > 9;
}

void nonet_pause_loose(loose *self) {
    if (nonet_loose_in_doubt(self)) {
        settle_block(self, true);
        nonet_flush_rows(&self->rows, &self->found);
    }
}

/* ---- A text within another ----------------------------------------------------------------- */

void nonet_find_grids(loose *self, span text, nonet_buffer *drafts) {
    for (self->line = 1; text.at < text.end; self->line++) {
        span line = {text.at, find_line_end(text.at, text.end)};
        nonet_take_loose(self, line, true);
        text.at =
            line.end + (line.end < text.end) + starts_with((span){line.end, text.end}, "\r\n");
    }
    nonet_close_loose(self);
    if (self->found.drafts.size == 0 && self->line == 2) {
        nonet_take_dotted_line(self);
    }
    self->dotted_size = 0;
    nonet_buffer found = self->found.drafts;
    for (size_t i = 0; i < draft_count(&found); i++) {
        draft *item = &drafts_in(&found)[i];
        if (self->found.unused_variant_line ||
            (self->found.variant.is_passing && !item->has_rules)) {
            nonet_note_variant(&item->variant, &self->found.variant);
        }
        item->source = (span){0};
        item->is_line = false;
        nonet_push_draft(drafts, item);
    }
    found.size = 0;
    self->found = (finds){.drafts = found};
    self->rows.follows_grid = false;
}

bool nonet_take_embedded(loose *self, span text, uint64_t line, bool takes_faults) {
    loose *inner = self->nesting < DEEPEST_EMBEDDING ? calloc(1, sizeof *inner) : NULL;
    if (!inner) {
        self->lacks_memory |= self->nesting < DEEPEST_EMBEDDING;
        return false;
    }
    nonet_start_loose(inner, self->keys);
    inner->nesting = self->nesting + 1;
    nonet_find_grids(inner, text, &self->embedded);
    self->lacks_memory |= nonet_loose_lacks_memory(inner);
    nonet_free_loose(inner);
    free(inner);
    draft *all = drafts_in(&self->embedded);
    size_t count = draft_count(&self->embedded);
    bool is_taken = false;
    for (size_t i = 0; i < count; i++) {
        is_taken |= takes_faults || is_readable(&all[i]) || all[i].variant.name;
    }
    for (size_t i = 0; is_taken && i < count; i++) {
        all[i].line = line;
        self->found.title = all[i].title ? all[i].title : self->found.title;
        nonet_take_draft(self, &all[i], MAY_BE_SOLUTION);
    }
    nonet_truncate_drafts(&self->embedded, 0);
    return is_taken;
}
