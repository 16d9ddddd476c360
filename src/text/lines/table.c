#include "text/parser.h"

static span unquoted(span field) {
    return trimmed_of(field, " \t\"'");
}

void nonet_note_header(table *self, key_cache *keys, span line) {
    int delimiters;
    char delimiter = nonet_find_delimiter(line, &delimiters);
    if (delimiters == 0 || delimiters >= NONET_MAX_FIELDS) {
        return;
    }
    table header = {.delimiter = delimiter, .columns = delimiters + 1, .puzzle_column = -1};
    bool has_grids = false;
    int initial_column = -1;
    int boards = 0;
    for (int column = 0; line.at; column++) {
        span name = unquoted(take_field(&line, header.delimiter));
        if (length_of(name) >= KEY_SIZE) {
            continue;
        }
        const key *meaning = nonet_look_up_key(keys, name);
        if (meaning->names_puzzle && header.puzzle_column < 0) {
            header.puzzle_column = column;
        }
        if (meaning->role == ROLE_PUZZLE && nonet_has_word(name, "initial original unsolved ")) {
            initial_column = column;
        }
        has_grids |= meaning->role == ROLE_PUZZLE || meaning->role == ROLE_BOARD ||
                     nonet_is_word(name, "sudoku input ");
        bool may_mark = meaning->sign != SIGN_NONE && meaning->sign != SIGN_TITLE;
        boards += meaning->role == ROLE_BOARD && !may_mark;
        if ((may_mark || meaning->role == ROLE_STATE || meaning->role == ROLE_BOARD) &&
            header.known_count < MOST_KNOWN_COLUMNS) {
            header.has_variant_column |= may_mark;
            header.known[header.known_count].column = column;
            header.known[header.known_count++].key = *meaning;
        }
    }
    if (header.puzzle_column < 0 && header.known_count > 0) {
        header.puzzle_column = initial_column;
    }
    if (header.puzzle_column >= 0 ||
        (has_grids && header.known_count > boards && !self->is_proven)) {
        *self = header;
    }
}

bool nonet_has_open_field(const table *self, span line) {
    if (!self->delimiter || !memchr(line.at, '"', length_of(line)) ||
        occurrences(line, '"') % 2 == 0) {
        return false;
    }
    span field = line;
    int columns = 0;
    for (; line.at; columns++) {
        field = take_field(&line, self->delimiter);
    }
    return columns <= self->columns && starts_with(field, "\"");
}

/* Returns whether the line has as many fields as the header. */
static bool find_field(const table *self, span line, int column, span *field) {
    int columns = 0;
    *field = line;
    do {
        span next = take_field(&line, self->delimiter);
        *field = columns++ == column ? trimmed_of(next, "\"") : *field;
    } while (line.at);
    return columns == self->columns;
}

bool nonet_is_whole_row(const table *self, span line) {
    span field;
    return occurrences(line, '"') % 2 == 0 && find_field(self, line, self->puzzle_column, &field) &&
           count_where(field, is_cell) >= CELLS;
}

/* A field may be a small file: lines, brackets, or a sentence and a grid. */
static bool read_embedded(parser *from, span field, draft *out) {
    if (!has_any(field, "\n[{(")) {
        return false;
    }
    nonet_buffer *text = &from->rewritten;
    nonet_buffer *drafts = &from->embedded;
    text->size = 0;
    for (const char *at = field.at; at < field.end; at++) {
        add_char(text, *at);
        at += *at == '"' && at + 1 < field.end && at[1] == '"';
    }
    bool is_found = nonet_read_embedded(from, span_in(text));
    if (is_found && draft_count(drafts) > 1) {
        nonet_fault(out, "the puzzle column holds several puzzles");
    } else if (is_found) {
        *out = *drafts_in(drafts);
        out->line = from->line;
        drafts_in(drafts)->carried = (fields){0};
    }
    nonet_truncate_drafts(drafts, 0);
    return is_found;
}

bool nonet_read_table_row(parser *from, span line, draft *out) {
    table *self = &from->table;
    span field;
    if (!self->delimiter || self->puzzle_column < 0 ||
        !find_field(self, line, self->puzzle_column, &field) ||
        nonet_names_puzzle(trimmed(field))) {
        return false;
    }
    row cells;
    line_kind kind = LINE_TEXT;
    line_result result =
        read_embedded(from, field, out) ? FOUND_ONE : nonet_read_line(field, out, &cells, &kind);
    if (result == FOUND_SEVERAL) {
        nonet_fault(out, "the puzzle column holds several puzzles");
    }
    out->source = field;
    if (result != FOUND_NOTHING) {
        self->is_proven = true;
        return true;
    }
    /* The header may have been a title, or its "puzzle" column may hold a name. */
    bool has_grid = nonet_read_line(line, out, &cells, &kind) != FOUND_NOTHING;
    bool is_sheet = kind == LINE_CELLS && cells.width >= 9 && !self->is_proven;
    bool is_text = !self->is_proven && (count_where(field, is_letter) > 0 || nonet_find_list(line));
    bool is_other = has_grid ? !is_full(out)
                             : kind == LINE_RULE || is_sheet || is_text ||
                                   length_of(trimmed_of(line, " \t,;\"")) == 0;
    clear_draft(out);
    out->source = field;
    if (is_other) {
        return false;
    }
    if (length_of(trimmed(field)) == 0) {
        return nonet_fault(out, "the puzzle column is empty");
    }
    return nonet_fault(out, "the puzzle column holds %q, which is not a puzzle", field);
}

void nonet_apply_columns(const table *self, span line, draft *puzzle) {
    for (int i = 0; i < self->known_count; i++) {
        const key *meaning = &self->known[i].key;
        span field;
        if (!find_field(self, line, self->known[i].column, &field)) {
            return;
        }
        variant marked = nonet_variant_in_value(meaning, unquoted(field));
        puzzle->variant = marked.name ? marked : puzzle->variant;
        draft state = {0};
        bool is_state = meaning->role == ROLE_STATE;
        if ((is_state || meaning->role == ROLE_BOARD) &&
            nonet_read_words(field, &state) == FOUND_ONE && is_readable(&state) &&
            (is_state ? nonet_is_related(&state, puzzle)
                      : !is_full(&state) && nonet_extends(&state.givens, &puzzle->givens))) {
            nonet_add_entries(puzzle, &state.givens);
        }
    }
}
