#include "text/lines/line_fields.h"

#include "text/lines/line.h"

/* A field with no name that says so is a proposed solution if it has this many cells. */
enum { SHORTEST_SOLUTION = 60 };

typedef struct splitter {
    const original *source;
    fields *out;
    nonet_buffer value;
    bool has_solution_column;
} splitter;

/* Appends a field as it was written, less the quoting of CSV. */
static void add_unquoted(nonet_buffer *out, const original *source, span field) {
    span text = trimmed(nonet_original_of(source, field));
    bool is_quoted = length_of(text) >= 2 && *text.at == '"' && text.end[-1] == '"';
    if (!is_quoted) {
        buffer_add(out, text.at, length_of(text));
        return;
    }
    for (const char *at = text.at + 1; at < text.end - 1; at++) {
        add_char(out, *at);
        at += at[0] == '"' && at[1] == '"';
    }
}

void nonet_note_column_names(column_names *names, const original *source, span line) {
    int delimiters;
    char delimiter = nonet_find_delimiter(line, &delimiters);
    if (delimiters == 0 || (names->count > delimiters + 1 && names->is_used)) {
        return;
    }
    *names = (column_names){.delimiter = delimiter, .text = names->text};
    for (names->text.size = 0; line.at; names->count++) {
        span name = take_field(&line, delimiter);
        add_unquoted(&names->text, source, name);
        if (names->count <= NONET_MAX_FIELDS) {
            names->roles[names->count] =
                (column_role){nonet_role_of(name), nonet_names_solution(name)};
        }
        names->has_solution_column |= nonet_is_word(trimmed_of(name, " \"'"), "solution answer ");
        add_char(&names->text, '\0');
    }
}

static void offer_as_solution(splitter *self, column_role column, span field, span value) {
    role part = column.role;
    bool is_long = count_where(field, is_digit) >= SHORTEST_SOLUTION;
    bool is_expected = is_solution_role(part) && (is_long || column.names_solution);
    if (!is_expected && (!is_long || part > ROLE_BOARD)) {
        return;
    }
    draft grid = {0};
    row cells;
    line_kind kind;
    bool is_found = nonet_read_line(trimmed_of(field, "\""), &grid, &cells, &kind) == FOUND_ONE;
    /* Beside the known solution, a second grid is the one to check. */
    if (!is_expected) {
        part = self->has_solution_column ? ROLE_PREDICTION : ROLE_SOLUTION;
    }
    if (is_found && !grid.fault[0] && !grid.has_marks) {
        bool is_full = !has_empty_cell(&grid.givens);
        nonet_offer_grid(self->out, is_expected || is_full ? part : ROLE_STATE, &grid.givens);
    } else if (is_expected || (is_found && !grid.has_marks)) {
        nonet_offer_solution(self->out, part, value);
    }
}

/* `name` is NULL for a field that has none. */
static void add_field(splitter *self, const char *name, column_role column, span field) {
    char numbered[sizeof "field65536"];
    if (!name) {
        nonet_buffer text = string_buffer(numbered, sizeof numbered);
        nonet_format(&text, "field%i", self->out->count);
        name = numbered;
    }
    self->value.size = 0;
    add_unquoted(&self->value, self->source, field);
    span value = span_in(&self->value);
    nonet_add_field(self->out, span_of(name), value);
    offer_as_solution(self, column, field, value);
}

static bool overlaps(span field, span puzzle) {
    return field.at <= puzzle.end && puzzle.at <= field.end;
}

static int count_fields(span line, char delimiter) {
    int count = 0;
    for (; line.at; count++) {
        take_field(&line, delimiter);
    }
    return count;
}

static void split_row(splitter *self, const column_names *names, span line, span puzzle) {
    const char *name = names->text.bytes;
    self->has_solution_column = names->has_solution_column;
    for (int i = 0; i < names->count || line.at; i++) {
        bool is_missing = !line.at;
        span field = is_missing ? (span){line.end, line.end} : take_field(&line, names->delimiter);
        if (is_missing || !overlaps(field, puzzle)) {
            bool is_named = i < names->count && i <= NONET_MAX_FIELDS;
            add_field(self, is_named ? name : NULL, is_named ? names->roles[i] : (column_role){0},
                      field);
        }
        name += i < names->count ? strlen(name) + 1 : 0;
    }
}

static void split_words(splitter *self, span text) {
    for (text = trimmed(text); text.at && text.at < text.end;) {
        if (*text.at == '#' || starts_with(text, "//")) {
            text.at += *text.at == '#' ? 1 : 2;
            add_field(self, "remark", (column_role){0}, text);
            return;
        }
        span word = take_field(&text, ' ');
        if (length_of(trimmed_of(word, " \t\"'")) > 0) {
            add_field(self, NULL, (column_role){0}, word);
        }
    }
}

/* The delimiter that stands next to the puzzle, or 0 for spaces. */
static char delimiter_beside(span line, span puzzle) {
    span before = trimmed_of((span){line.at, puzzle.at}, " \"");
    span after = trimmed_of((span){puzzle.end, line.end}, " \"");
    if (after.at < after.end && is_one_of(*after.at, ",;\t:|")) {
        return *after.at;
    }
    return before.at < before.end && is_one_of(before.end[-1], ",;\t|") ? before.end[-1] : 0;
}

static void split_unnamed(splitter *self, span line, span puzzle) {
    char delimiter = delimiter_beside(line, puzzle);
    for (span rest = line; rest.at;) {
        span field = take_field(&rest, delimiter);
        if (!overlaps(field, puzzle)) {
            add_field(self, NULL, (column_role){0}, field);
            continue;
        }
        if (field.at < puzzle.at) {
            split_words(self, trimmed_of((span){field.at, puzzle.at}, " \t#"));
        }
        if (puzzle.end < field.end) {
            split_words(self, (span){puzzle.end, field.end});
        }
    }
}

void nonet_split_fields(column_names *names, const original *source, span line, span puzzle,
                        fields *out) {
    splitter self = {.source = source, .out = out};
    int count =
        names->count && !buffer_failed(&names->text) ? count_fields(line, names->delimiter) : 0;
    if (count > 1 && (count == names->count || names->is_used)) {
        names->is_used = true;
        split_row(&self, names, line, puzzle);
    } else {
        split_unnamed(&self, line, puzzle);
    }
    out->text.dropped += self.value.dropped + names->text.dropped + source->text.dropped;
    nonet_buffer_free(&self.value);
}
