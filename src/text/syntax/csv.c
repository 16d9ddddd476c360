/* One row of CSV, TSV or a Markdown table. */
#include "text/chars/plain.h"
#include "text/syntax/building.h"

static const char *skip_blanks(const char *at, const char *end, char delimiter) {
    while (at < end && is_space(*at) && *at != delimiter) {
        at++;
    }
    return at;
}

/* The quote that closes the field, or `end`. */
static const char *closing_quote(const char *at, const char *end) {
    while ((at = up_to((span){at, end}, '"').end) + 1 < end && at[1] == '"') {
        at += 2;
    }
    return at;
}

static bool add_quoted(building *self, span text) {
    const char *source = text.at;
    if (memchr(text.at, '"', length_of(text))) {
        char *start = nonet_start_string(self);
        if (!start) {
            return false;
        }
        char *to = start;
        for (; text.at < text.end; text.at += 1 + (*text.at == '"')) {
            *to++ = *text.at;
        }
        text = end_string(self, start, to);
    }
    return add_node(self, NODE_STRING, (span){source, source}, text, source);
}

static bool take_csv_field(building *self, char delimiter, bool is_final, const char **line_end) {
    const char *quote = skip_blanks(self->at, self->end, delimiter);
    if (quote < self->end && *quote == '"') {
        const char *close = closing_quote(quote + 1, self->end);
        const char *after = skip_blanks(close + (close < self->end), self->end, delimiter);
        if (after == self->end && !is_final) {
            return nonet_give_up(self, PARSED_CUT, "a field has no closing quote");
        }
        if (close < self->end &&
            (after == self->end || *after == delimiter || is_one_of(*after, "\r\n"))) {
            self->at = after;
            *line_end = after > *line_end ? find_line_end(after, self->end) : *line_end;
            return add_quoted(self, (span){quote + 1, close});
        }
    }
    span text = up_to((span){self->at, *line_end}, delimiter);
    self->at = text.end;
    return add_node(self, NODE_STRING, (span){text.at, text.at}, text, text.at);
}

/* Markdown has a bar at each end of a row, pads its fields, and has \| in place of quotes. */
static bool take_markdown_field(building *self, const char *line_end) {
    const char *start = self->at;
    while (self->at < line_end && (*self->at != '|' || self->at[-1] == '\\')) {
        self->at++;
    }
    span text = trimmed((span){start, self->at});
    if (length_of(text) > 2 && *text.at == '`' && text.end[-1] == '`') {
        text = trimmed_of(text, "`");
    }
    return (self->at == line_end && length_of(text) == 0) ||
           add_node(self, NODE_STRING, (span){start, start}, text, start);
}

parsed nonet_parse_csv(tree *self, span text, char delimiter, bool is_final) {
    building parser = nonet_start_building(self, text);
    const char *line_end = find_line_end(text.at, text.end);
    span none = {text.at, text.at};
    bool is_sound = add_node(&parser, NODE_LIST, none, none, text.at);
    span line = trimmed((span){text.at, line_end});
    bool is_markdown = delimiter == '|' && starts_with(line, "|");
    for (parser.at = is_markdown ? line.at + 1 : text.at; is_sound; parser.at++) {
        is_sound = is_markdown ? take_markdown_field(&parser, line_end)
                               : take_csv_field(&parser, delimiter, is_final, &line_end);
        if (!is_sound || parser.at >= line_end) {
            break;
        }
    }
    if (is_sound && parser.at == text.end && !is_final) {
        nonet_give_up(&parser, PARSED_CUT, "the row has no end");
    } else if (is_sound) {
        close_node(&parser, 0, node_count(&parser) - 1);
    }
    return nonet_end_building(&parser);
}
