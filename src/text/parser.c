#include "text/parser.h"

#include "text/formats/formats.h"
#include "text/lines/title.h"
#include "text/lines/usual.h"

#include <stdlib.h>

void nonet_take_draft(parser *self, draft *whole, grid_context context) {
    nonet_end_rows(&self->rows, &self->found);
    nonet_enqueue(&self->found, whole, context);
    self->rows.title.size = 0;
}

void nonet_take_embedded(parser *self, uint64_t line) {
    for (size_t i = 0; i < draft_count(&self->embedded); i++) {
        drafts_in(&self->embedded)[i].line = line;
        nonet_take_draft(self, &drafts_in(&self->embedded)[i], MAY_BE_SOLUTION);
        limit_held(&self->groups);
    }
    self->embedded.size = 0;
}

void nonet_close_all(parser *self) {
    nonet_close_lists(self);
    nonet_close_markup(self);
    nonet_end_rows(&self->rows, &self->found);
    while (top_group(&self->groups)) {
        nonet_close_group(&self->groups);
    }
    self->sections.are_open = false;
}

void nonet_free_parser(parser *self) {
    nonet_free_groups(&self->groups);
    nonet_free_queue(&self->found);
    nonet_truncate_drafts(&self->embedded, 0);
    nonet_buffer *buffers[] = {
        &self->embedded,  &self->list.lexer.text, &self->list.lexer.original, &self->markup.text,
        &self->rewritten, &self->rows.title,      &self->names.text};
    for (size_t i = 0; i < sizeof buffers / sizeof buffers[0]; i++) {
        nonet_buffer_free(buffers[i]);
    }
    if (self->source) {
        nonet_buffer_free(&self->source->text);
        free(self->source);
    }
}

bool nonet_parser_is_idle(const parser *self) {
    const queue *found = &self->found;
    return !self->source && queue_is_empty(found) && !found->holds && !found->variant.name &&
           found->title == ROLE_NONE && self->rows.height == 0 && self->list.lexer.depth == 0 &&
           !markup_is_open(&self->markup) && !self->sections.is_skipped &&
           !self->table.has_variant_column;
}

/* A puzzle is whole, and the player's part may follow. */
static bool awaits_state(const parser *self) {
    bool is_held = self->found.unpaired || (self->sections.are_open && self->found.held.size > 0);
    return is_held && self->rows.height == 0 && self->list.lexer.depth == 0;
}

bool nonet_parser_in_doubt(const parser *self) {
    return (self->rows.height >= 9 && !self->rows.is_enclosed) || awaits_state(self);
}

void nonet_pause_parser(parser *self) {
    nonet_flush_rows(&self->rows, &self->found);
    if (awaits_state(self)) {
        if (self->sections.are_open) {
            nonet_close_all(self);
        }
        self->found.unpaired = ROLE_NONE;
    }
}

/* ---- Text ---------------------------------------------------------------------------------- */

static bool is_comment(span line) {
    line = trimmed(line);
    bool is_numbered = length_of(line) > CELLS && is_digit(line.at[1]);
    return (starts_with(line, "#") && !is_numbered && !starts_with(line, "#p=")) ||
           starts_with(line, "%") || starts_with(line, "//");
}

static void take_text(parser *self, span line) {
    nonet_end_rows(&self->rows, &self->found);
    self->found.title = has_any(line, ",;\t/") ? ROLE_NONE : nonet_role_of_title(self, line);
    nonet_note_rules(self, line);
    nonet_note_header(&self->table, &self->groups.keys, line);
    if (self->source) {
        nonet_note_column_names(&self->names, self->source, line);
        span title = nonet_original_of(self->source, trimmed_of(line, " \t,;:"));
        self->rows.title.size = 0;
        buffer_add(&self->rows.title, title.at, length_of(title));
    }
}

/* ---- Rows and whole puzzles ---------------------------------------------------------------- */

static void take_row(parser *self, row *cells) {
    cells->line = self->line;
    nonet_add_row(&self->rows, cells, &self->found);
}

static void take_cells(parser *self, line_kind kind, row *cells) {
    if (kind == LINE_RULE) {
        add_gap(&self->rows);
    } else if (kind == LINE_CELLS) {
        take_row(self, cells);
    } else {
        nonet_end_rows(&self->rows, &self->found);
    }
}

/* Returns whether the line was a row as another language writes it. */
static bool take_rewritten_rows(parser *self, span line) {
    self->rewritten.size = 0;
    if (!nonet_rewrite_rows(line, &self->rewritten)) {
        return false;
    }
    for (span rest = span_in(&self->rewritten); rest.at;) {
        row cells;
        take_cells(self, nonet_split_row(take_field(&rest, '\n'), &cells), &cells);
    }
    return true;
}

static bool take_row_among_words(parser *self, span line) {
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
    cells.title = nonet_role_of_title(self, label);
    nonet_note_rules(self, label);
    take_row(self, &cells);
    return true;
}

static void take_whole_line(parser *self, span line, draft *whole) {
    variant rules;
    if (contains_any(line, ":=") && nonet_read_rules_label(&self->groups.keys, line, &rules) &&
        rules.name) {
        nonet_note_variant(&whole->variant, &rules);
    }
    if (!self->table.delimiter && whole->source.at) {
        nonet_note_remarks(self, (span){line.at, whole->source.at}, whole);
        nonet_note_remarks(self, (span){whole->source.end, line.end}, whole);
    }
    nonet_apply_columns(&self->table, line, whole);
    if (self->source && whole->source.at) {
        nonet_split_fields(&self->names, self->source, line, whole->source, &whole->carried);
    }
    nonet_end_rows(&self->rows, &self->found);
    if (!self->found.holds) {
        nonet_note_label(self, line);
    }
    nonet_take_draft(self, whole, STANDS_ALONE);
}

/* What Nonet prints in the place of a record that it could not read. */
static bool is_marked_invalid(span line) {
    line = trimmed_of(line, " \t,");
    return starts_with(line, "-") && equals(take_word(&line, " \t,"), "-") &&
           equals(take_word(&line, " \t,"), "invalid");
}

bool nonet_take_line(parser *self, span line) {
    draft whole = {.line = self->line};
    row cells;
    line_kind kind = LINE_TEXT;
    line_result result = is_marked_invalid(line) ? nonet_fault_passed_on(&whole)
                                                 : nonet_read_line(line, &whole, &cells, &kind);
    if (result == FOUND_SEVERAL) {
        return false;
    }
    if (result == FOUND_ONE) {
        take_whole_line(self, line, &whole);
        return true;
    }
    bool has_words = kind == LINE_TEXT || (kind == LINE_CELLS && cells.words > 0);
    if (has_words && take_row_among_words(self, line)) {
        return true;
    }
    if (kind == LINE_TEXT || (has_words && nonet_is_notation(line))) {
        take_text(self, line);
    } else {
        take_cells(self, kind, &cells);
    }
    return true;
}

static bool take_table_row(parser *self, span line) {
    draft whole = {.line = self->line};
    if (is_marked_invalid(line) || !nonet_read_table_row(self, line, &whole)) {
        return false;
    }
    take_whole_line(self, line, &whole);
    return true;
}

static line_mode start_list(parser *self, span *line, const char *bracket) {
    span label = {line->at, bracket};
    if (has_any(label, ":=")) {
        nonet_end_rows(&self->rows, &self->found);
        nonet_note_label(self, label);
        nonet_note_rules(self, *line);
    }
    line->at = bracket;
    self->list.last = TOKEN_VALUE;
    return LINE_AS_LIST;
}

line_mode nonet_start_line(parser *self, span *line, bool is_whole) {
    if (nonet_continues_list(self, *line)) {
        return LINE_AS_LIST;
    }
    if (markup_is_open(&self->markup) || nonet_starts_markup(*line)) {
        return LINE_AS_MARKUP;
    }
    if (nonet_take_section_line(self, *line)) {
        nonet_end_rows(&self->rows, &self->found);
        return LINE_DONE;
    }
    if (is_comment(*line)) {
        nonet_end_rows(&self->rows, &self->found);
        nonet_note_rules(self, *line);
        self->share_code_line = nonet_is_share_code(*line) ? self->line : self->share_code_line;
        return LINE_DONE;
    }
    if (is_whole && (nonet_take_labelled_line(self, *line) || take_table_row(self, *line) ||
                     take_rewritten_rows(self, *line))) {
        return LINE_DONE;
    }
    const char *bracket = nonet_find_list(*line);
    if (bracket) {
        return start_list(self, line, bracket);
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

void nonet_end_input(parser *self) {
    queue *found = &self->found;
    nonet_close_all(self);
    found->title = ROLE_NONE;
    draft last = {.line = 1};
    if (found->unused_variant_line) {
        /* The label came after its puzzle, or the variant has no givens. */
        last.line = found->unused_variant_line;
        nonet_fault(&last, "a variant");
    } else if (!found->any_kept && found->any_solution) {
        nonet_fault(&last, "the only grids here are under keys that call them solutions");
    } else if (!found->any_kept && self->share_code_line) {
        last.line = self->share_code_line;
        nonet_fault_unread(&last, "a share code of GNOME Sudoku");
    } else {
        return;
    }
    nonet_enqueue(found, &last, STANDS_ALONE);
}
