#include "text/loose/loose.h"

bool nonet_is_html_tag(span name) {
    return nonet_is_word(trimmed_of(name, "123456"),
                         "html head body div span p br hr b i u a em strong pre code img meta link "
                         "title script style table tbody thead tfoot tr td th col colgroup caption "
                         "input form label font center ul ol li h blockquote svg section article "
                         "main figure textarea ");
}

bool nonet_starts_html(span line) {
    return starts_with(trimmed(line), "<") ||
           (memchr(line.at, '<', length_of(line)) && find(line, "<table") &&
            !has_any((span){line.at, find(line, "<table")}, "\"'"));
}

/* Returns the text with its entities undone. It lasts until the next call. */
static span without_entities(html *self, span text) {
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

/* Reads the puzzle in an attribute or in an element's text, if there is one. */
static void take_puzzle(loose *self, span name, span text) {
    draft whole = {.line = self->line};
    row cells;
    line_kind kind;
    line_result result =
        length_of(text) > 9 ? nonet_read_line(text, &whole, &cells, &kind) : FOUND_NOTHING;
    if (result == FOUND_SEVERAL) {
        nonet_fault(&whole, "several puzzles in one tag; put each on a line of its own");
    }
    if (result != FOUND_NOTHING) {
        whole.source = (span){0};
        nonet_take_draft(self, &whole,
                         is_solution_role(nonet_role_of(name)) ? KEYED_SOLUTION : STANDS_ALONE);
    }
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

static void take_attributes(loose *self, span rest) {
    html *state = &self->html;
    for (span name, written; take_attribute(&rest, &name, &written);) {
        span value = without_entities(state, written);
        if (state->table.depth > 0) {
            nonet_table_attribute(&state->table, name, value);
        }
        /* The drawings and styles of a page are long rows of numbers. */
        if (!nonet_is_word(name, "d style points transform class viewbox src ")) {
            take_puzzle(self, name, value);
        }
    }
}

/* A tag that is not HTML's, such as <answer>, is a title. */
static void start_tag(loose *self, span *tag) {
    html *state = &self->html;
    bool is_end = starts_with(*tag, "</");
    span name = take_word(tag, "</> \t");
    if (equals(name, "style")) {
        state->in_style = !is_end;
    }
    nonet_table_tag(&state->table, name, is_end, self);
    if (equals(name, "br") || state->table.depth > 0) {
        return;
    }
    role title = is_end || nonet_is_html_tag(name) ? ROLE_NONE : nonet_role_of_title(self, name);
    if (title) {
        nonet_end_rows(&self->rows, &self->found);
        self->found.title = title;
    }
    add_gap(&self->rows);
}

static void take_tag(loose *self, span tag) {
    html *state = &self->html;
    if (!state->in_tag) {
        start_tag(self, &tag);
    }
    take_attributes(self, tag);
    state->in_tag = tag.end[-1] != '>' && state->table.depth > 0;
}

static void take_text(loose *self, span written) {
    html *state = &self->html;
    span text = without_entities(state, written);
    if (state->in_style || length_of(trimmed(text)) == 0 || nonet_table_text(&state->table, text) ||
        (nonet_find_list(text) && nonet_take_embedded(self, text, self->line, false))) {
        return;
    }
    if (!nonet_take_line(self, text)) {
        take_puzzle(self, span_of(""), text);
    }
    self->was_words = false;
}

void nonet_take_html(loose *self, span *rest) {
    html *state = &self->html;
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
}

void nonet_close_html(loose *self) {
    nonet_end_table(&self->html.table, self);
    self->html = (html){.text = self->html.text};
}
