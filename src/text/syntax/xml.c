/* XML, without namespaces. A doctype is passed over, so the only entities are the five built in. */
#include "text/syntax/building.h"

static bool is_next(const building *self, const char *mark) {
    return starts_with((span){self->at, self->end}, mark);
}

/* Returns whether there is more text. */
static bool skip_space(building *self) {
    while (self->at < self->end && is_white(*self->at)) {
        self->at++;
    }
    return self->at < self->end;
}

/* Passes over a comment, a declaration or a doctype, if one is next. */
static bool skip_aside(building *self) {
    if (is_next(self, "<!--") || is_next(self, "<?")) {
        nonet_skip_past(self, self->at[1] == '?' ? "?>" : "-->");
        return true;
    }
    if (!is_next(self, "<!") || is_next(self, "<![")) {
        return false;
    }
    self->at = find_any((span){self->at, self->end}, "[>");
    if (is_next(self, "[")) {
        nonet_skip_past(self, "]");
    }
    nonet_skip_past(self, ">");
    return true;
}

/* The character that a name between & and ; stands for, or -1. */
static int entity_code(span name) {
    static const char *const names[] = {"amp", "lt", "gt", "quot", "apos"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (equals(name, names[i])) {
            return "&<>\"'"[i];
        }
    }
    if (starts_with(name, "#x")) {
        return nonet_number_in((span){name.at + 2, name.end}, 16);
    }
    return starts_with(name, "#") ? nonet_number_in((span){name.at + 1, name.end}, 10) : -1;
}

static bool add_text(building *self, span name, span text) {
    enum { LONGEST_ENTITY = 12 };
    const char *source = text.at;
    if (memchr(text.at, '&', length_of(text))) {
        char *start = nonet_start_string(self);
        if (!start) {
            return false;
        }
        char *to = start;
        while (text.at < text.end) {
            span near = {text.at + 1,
                         length_of(text) > LONGEST_ENTITY ? text.at + LONGEST_ENTITY : text.end};
            span entity = *text.at == '&' ? up_to(near, ';') : near;
            int code = entity.end < near.end ? entity_code(entity) : -1;
            if (code < 0) {
                *to++ = *text.at++;
            } else {
                to = nonet_put_code_point(to, code);
                text.at = entity.end + 1;
            }
        }
        text = end_string(self, start, to);
    }
    return add_node(self, NODE_STRING, name, text, source);
}

static span take_name(building *self) {
    span name = {self->at, find_any((span){self->at, self->end}, " \t\r\n/<>=\"'")};
    self->at = name.end;
    return name;
}

static bool take_attribute(building *self) {
    span name = take_name(self);
    if (length_of(name) == 0 || !skip_space(self) || *self->at != '=') {
        return nonet_malformed(self, "an attribute has no value");
    }
    self->at++;
    if (!skip_space(self) || !is_one_of(*self->at, "\"'")) {
        return nonet_malformed(self, "an attribute's value has no quotes");
    }
    span value = up_to((span){self->at + 1, self->end}, *self->at);
    self->at = value.end;
    if (self->at == self->end) {
        return nonet_malformed(self, "an attribute has no closing quote");
    }
    self->at++;
    return add_text(self, name, value);
}

static bool take_element(building *self);

/* An element, or a run of text. */
static bool take_child(building *self) {
    span none = {self->at, self->at};
    if (is_next(self, "<![")) {
        nonet_skip_past(self, "A[");
        const char *start = self->at;
        if (!nonet_skip_past(self, "]]>")) {
            return nonet_malformed(self, "a CDATA section is never closed");
        }
        return add_node(self, NODE_STRING, none, trimmed_of((span){start, self->at - 3}, " \t\r\n"),
                        start);
    }
    if (*self->at == '<') {
        return take_element(self);
    }
    span text = up_to((span){self->at, self->end}, '<');
    self->at = text.end;
    return add_text(self, none, trimmed_of(text, " \t\r\n"));
}

/* Up to the > of the end tag. */
static bool take_content(building *self, span name, int index, int *count) {
    while (skip_space(self) && !is_next(self, "</")) {
        if (!skip_aside(self)) {
            ++*count;
            start_child(self, index);
            if (!take_child(self)) {
                return false;
            }
        }
    }
    nonet_skip_past(self, "</");
    span closed = take_name(self);
    if (!skip_space(self)) {
        return nonet_malformed(self, "an element is never closed");
    }
    return (length_of(closed) == length_of(name) && !memcmp(closed.at, name.at, length_of(name))) ||
           nonet_malformed(self, "an end tag does not match its start");
}

static bool take_element(building *self) {
    const char *source = self->at++;
    span name = take_name(self);
    int index = node_count(self);
    if (length_of(name) == 0) {
        return nonet_malformed(self, "a tag has no name");
    }
    if (++self->depth > DEEPEST_TREE) {
        return nonet_too_deep(self);
    }
    if (!add_node(self, NODE_OBJECT, name, (span){source, source}, source)) {
        return false;
    }
    int count = 0;
    self->start = NULL;
    for (; skip_space(self) && !is_one_of(*self->at, "/>"); count++) {
        if (!take_attribute(self)) {
            return false;
        }
    }
    if (self->at < self->end && *self->at++ == '>' && !take_content(self, name, index, &count)) {
        return false;
    }
    if (!is_next(self, ">")) {
        return nonet_malformed(self, "a tag is never closed");
    }
    self->at++;
    self->depth--;
    node *element = node_at(self, index);
    if (count == 0 || (count == 1 && length_of(element[1].name) == 0)) {
        element->kind = NODE_STRING;
        element->extent = 1;
        element->text = count ? element[1].text : element->text;
        self->out->nodes.size -= count * sizeof(node);
    } else {
        close_node(self, index, count);
    }
    return true;
}

parsed nonet_parse_xml(tree *self, span text) {
    building parser = nonet_start_building(self, text);
    while (skip_space(&parser) && skip_aside(&parser)) {
    }
    if (is_next(&parser, "<")) {
        take_element(&parser);
    } else {
        nonet_malformed(&parser, "an element is missing");
    }
    return nonet_end_building(&parser);
}
