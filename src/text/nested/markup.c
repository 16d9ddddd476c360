#include "text/formats/formats.h"
#include "text/parser.h"

/* These are no groups: many of them are never closed. */
static const char html_names[] =
    "html head body div span p br hr b i u a em strong pre code img meta link title script style "
    "table tbody thead tfoot tr td th col colgroup caption input form label font center ul ol li h "
    "blockquote ";

bool nonet_starts_markup(span line) {
    return starts_with(trimmed(line), "<") ||
           (memchr(line.at, '<', length_of(line)) && find(line, "<table") &&
            !has_any((span){line.at, find(line, "<table")}, "\"'"));
}

/* Returns the text with its entities undone. It lasts until the next call. */
static span without_entities(markup *self, span text) {
    enum { LONGEST_ENTITY = 10, NO_BREAK_SPACE = 160 };
    if (!memchr(text.at, '&', length_of(text))) {
        return text;
    }
    self->text.size = 0;
    for (const char *at = text.at; at < text.end; at++) {
        span name = {at + 1, at + 1};
        name.end = *at == '&' ? find_any((span){at + 1, text.end}, ";& ") : name.end;
        if (*at != '&' || name.end == text.end || *name.end != ';' ||
            length_of(name) > LONGEST_ENTITY) {
            add_char(&self->text, *at);
            continue;
        }
        int code = small_number((span){name.at + starts_with(name, "#"), name.end});
        if (starts_with(name, "#x") && length_of(name) == 4) {
            code = base36(name.at[2]) * 16 + base36(name.at[3]);
        }
        char plain = code >= ' ' && code <= '~' ? (char)code : FOREIGN;
        if (code == NO_BREAK_SPACE || (code >= 0 && code < ' ') || find(name, "sp") ||
            equals(name, "#xa")) {
            plain = ' ';
        } else if (equals(name, "amp") || equals(name, "middot")) {
            plain = equals(name, "amp") ? '&' : '.';
        }
        add_char(&self->text, plain);
        at = name.end;
    }
    return span_in(&self->text);
}

static span original_of(const parser *self, span text) {
    return self->source ? nonet_original_of(self->source, text) : text;
}

/* Reads the puzzle in an attribute or in an element's text, if there is one. */
static bool take_puzzle(parser *self, span name, span text) {
    draft whole = {.line = self->line};
    row cells;
    line_kind kind;
    line_result result =
        length_of(text) > 9 ? nonet_read_line(text, &whole, &cells, &kind) : FOUND_NOTHING;
    if (result == FOUND_SEVERAL) {
        nonet_fault(&whole, "several puzzles in one tag; put each on a line of its own");
    }
    if (result != FOUND_NOTHING) {
        nonet_take_draft(self, &whole,
                         !self->found.holds && is_solution_role(nonet_role_of(name))
                             ? KEYED_SOLUTION
                             : STANDS_ALONE);
    }
    return result != FOUND_NOTHING;
}

/* Takes name="value". False when there are no more. */
static bool take_attribute(span *rest, span *name, span *value) {
    const char *sign = find_any(*rest, "=");
    if (sign == rest->end) {
        return false;
    }
    *name = trimmed((span){rest->at, sign});
    for (const char *at = name->at; at < name->end; at++) {
        name->at = is_space(*at) ? at + 1 : name->at;
    }
    *rest = trimmed((span){sign + 1, rest->end});
    if (rest->at < rest->end && is_one_of(*rest->at, "\"'")) {
        char quote = *rest->at++;
        *value = up_to(*rest, quote);
        rest->at = value->end + (value->end < rest->end);
    } else {
        *value = take_word(rest, " \t>");
    }
    return true;
}

static void take_attributes(parser *self, span rest) {
    markup *state = &self->markup;
    for (span name, written; take_attribute(&rest, &name, &written);) {
        span value = without_entities(state, written);
        if (state->table.depth > 0) {
            nonet_table_attribute(&state->table, name, value);
        }
        if (state->opens_element) {
            nonet_start_member(&self->groups, name, original_of(self, name));
            nonet_note_value(&self->groups, value, original_of(self, written), self->line);
        }
        /* The drawings and styles of a page are long rows of numbers. */
        bool is_drawing = nonet_is_word(name, "d style points transform class viewbox src ");
        if (!is_drawing && !take_puzzle(self, name, value) && state->is_game &&
            equals(name, "data") && !find(value, "version:")) {
            draft fault = {.line = self->line};
            nonet_fault(&fault, "the game's data is not a puzzle");
            nonet_take_draft(self, &fault, STANDS_ALONE);
        }
    }
}

static void close_element(parser *self) {
    if (self->markup.elements > 0) {
        /* The rows of a grid may each have an element. */
        if (self->markup.texts != 1 || self->rows.height >= 9) {
            nonet_end_rows(&self->rows, &self->found);
        }
        self->markup.texts = 0;
        self->markup.elements--;
        nonet_close_group(&self->groups);
    }
}

static void open_element(parser *self, span name) {
    markup *state = &self->markup;
    state->opens_element =
        state->elements < DEEPEST_NESTING && !self->sections.are_open &&
        (state->elements > 0 || nonet_has_word(name, "sudoku opensudoku ksudoku game ") ||
         nonet_role_of(name) != ROLE_NONE);
    if (!state->opens_element) {
        return;
    }
    state->texts = 0;
    if (state->elements == 0) {
        nonet_end_rows(&self->rows, &self->found);
        nonet_open_group(&self->groups, 0, false, self->line);
        state->elements++;
    }
    nonet_start_member(&self->groups, name, original_of(self, name));
    nonet_open_group(&self->groups, 0, false, self->line);
    state->elements++;
}

/* The outermost element is the only member of a group that holds its name. */
static void end_element(parser *self) {
    close_element(self);
    if (self->markup.elements == 1) {
        close_element(self);
    }
}

static void start_tag(parser *self, span *tag) {
    markup *state = &self->markup;
    bool is_end = starts_with(*tag, "</");
    span name = take_word(tag, "</> \t");
    span stem = name;
    bool is_html = nonet_is_word(nonet_take_name_word(&stem), html_names) && !has_any(stem, "-_");
    bool is_title = equals(name, "title") && state->elements > 0;
    state->opens_element = false;
    state->is_game = equals(name, "game");
    if (equals(name, "style")) {
        state->in_style = !is_end;
    }
    nonet_table_tag(&state->table, name, is_end, self);
    if (length_of(name) == 0 || !is_letter(*name.at) || (is_html && !is_title)) {
        if (!equals(name, "br") && state->table.depth == 0) {
            add_gap(&self->rows);
        }
    } else if (is_end) {
        end_element(self);
    } else {
        open_element(self, name);
    }
}

static void take_tag(parser *self, span tag) {
    markup *state = &self->markup;
    bool is_whole = tag.end[-1] == '>';
    if (!state->in_tag) {
        start_tag(self, &tag);
    }
    take_attributes(self, tag);
    state->in_tag = !is_whole && (state->opens_element || state->table.depth > 0);
    if (is_whole && state->opens_element && length_of(tag) >= 2 && tag.end[-2] == '/') {
        end_element(self);
    }
}

/* An element's text counts as the value of its name, in the group round it. */
static void take_text(parser *self, span written) {
    markup *state = &self->markup;
    span text = without_entities(state, written);
    if (state->in_style || length_of(trimmed(text)) == 0 || nonet_table_text(&state->table, text)) {
        return;
    }
    draft whole = {.line = self->line};
    if (state->elements > 1) {
        state->texts += state->texts < 2;
        nonet_note_text(&self->groups, trimmed(text), original_of(self, trimmed(written)));
        if (nonet_read_ksudoku(trimmed(text), &whole)) {
            nonet_take_draft(self, &whole, STANDS_ALONE);
            return;
        }
    }
    if (nonet_find_list(text) && nonet_read_embedded(self, text)) {
        nonet_take_embedded(self, self->line);
    } else {
        /* Text whose entities were undone is no longer part of the line. */
        original *source = self->source;
        self->source = text.at == written.at ? source : NULL;
        if (!nonet_take_line(self, text)) {
            take_puzzle(self, span_of(""), text);
        }
        self->source = source;
    }
    nonet_truncate_drafts(&self->embedded, 0);
}

void nonet_take_markup(parser *self, span *rest) {
    markup *state = &self->markup;
    bool is_text = !state->in_comment && !state->in_tag && *rest->at != '<';
    span part = {rest->at, is_text ? find_any(*rest, "<") : find_any(*rest, ">")};
    part.end += !is_text && part.end < rest->end;
    rest->at = part.end;
    state->in_comment |= starts_with(part, "<!--");
    if (state->in_comment) {
        state->in_comment = !find(part, "-->");
    } else if (is_text) {
        take_text(self, part);
    } else {
        take_tag(self, part);
    }
    limit_held(&self->groups);
}

void nonet_close_markup(parser *self) {
    markup *state = &self->markup;
    nonet_end_table(&state->table, self);
    nonet_end_rows(&self->rows, &self->found);
    while (state->elements > 0) {
        close_element(self);
    }
    state->in_tag = state->opens_element = false;
}
