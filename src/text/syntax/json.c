/* JSON, and the literals of Python and JavaScript. */
#include "text/syntax/building.h"

/* Text that is copied from a web page has these for its spaces. */
static inline bool is_no_break_space(const building *self) {
    return starts_with((span){self->at, self->end}, "\xC2\xA0");
}

/* Returns whether there is more text. */
static inline bool skip_space(building *self) {
    while (self->at < self->end) {
        if (is_white(*self->at)) {
            self->at++;
        } else if (is_no_break_space(self)) {
            self->at += 2;
        } else if (*self->at == '#' ||
                   (*self->at == '/' && (self->at + 1 == self->end || self->at[1] == '/'))) {
            nonet_skip_past(self, "\n");
        } else if (*self->at == '/' && self->at[1] == '*') {
            nonet_skip_past(self, "*/");
        } else {
            return true;
        }
    }
    return false;
}

static inline bool has_byte(uint64_t bytes, char wanted) {
    const uint64_t ones = 0x0101010101010101;
    bytes ^= ones * (uint8_t)wanted;
    return (bytes - ones) & ~bytes & ones << 7;
}

/* The next quote, backslash or line break. Long strings are most of a file of replies. */
static inline const char *find_stop(const char *at, const char *end, char quote) {
    for (uint64_t bytes; end - at >= (int)sizeof bytes; at += sizeof bytes) {
        memcpy(&bytes, at, sizeof bytes);
        if (has_byte(bytes, quote) || has_byte(bytes, '\\') || has_byte(bytes, '\n')) {
            break;
        }
    }
    while (at < end && *at != quote && *at != '\\' && *at != '\n') {
        at++;
    }
    return at;
}

/* The code of an escape such as \u00e9 that is at `at`, or -1. */
static int code_at(const char *at, const char *end, char letter, int digits) {
    bool is_there = end - at >= digits + 2 && at[0] == '\\' && at[1] == letter;
    return is_there ? nonet_number_in((span){at + 2, at + 2 + digits}, 16) : -1;
}

/* An escape that means nothing stays as it is, as in Python. */
static char *undo_escape(building *self, char *to) {
    static const char letters[] = "ntrbf\\/\"'";
    static const char meanings[] = "\n\t\r\b\f\\/\"'";
    for (int i = 0; letters[i] && self->at + 1 < self->end; i++) {
        if (self->at[1] == letters[i]) {
            self->at += 2;
            *to = meanings[i];
            return to + 1;
        }
    }
    int code = code_at(self->at, self->end, 'x', 2);
    if (code >= 0) {
        self->at += 4;
        return nonet_put_code_point(to, code);
    }
    code = code_at(self->at, self->end, 'u', 4);
    if (code < 0) {
        *to = *self->at++;
        return to + 1;
    }
    self->at += 6;
    int low = code_at(self->at, self->end, 'u', 4);
    if (code >= 0xD800 && code < 0xDC00 && low >= 0xDC00 && low < 0xE000) {
        self->at += 6;
        code = 0x10000 + ((code - 0xD800) << 10) + low - 0xDC00;
    }
    return nonet_put_code_point(to, code);
}

/* A string ends with its line, so that a damaged record does not swallow the next. */
static bool take_string(building *self, span *text) {
    char quote = *self->at++;
    *text = (span){self->at, find_stop(self->at, self->end, quote)};
    self->at = text->end;
    if (self->at < self->end && *self->at == '\\') {
        char *start = nonet_start_string(self);
        if (!start) {
            return false;
        }
        char *to = start;
        for (span run = *text;; run = (span){self->at, find_stop(self->at, self->end, quote)}) {
            memcpy(to, run.at, length_of(run));
            to += length_of(run);
            self->at = run.end;
            if (self->at == self->end || *self->at != '\\') {
                break;
            }
            to = undo_escape(self, to);
        }
        *text = end_string(self, start, to);
    }
    if (self->at == self->end || *self->at != quote) {
        return nonet_malformed(self, "a string has no closing quote");
    }
    self->at++;
    return true;
}

static inline bool is_quote(char c) {
    return c == '"' || c == '\'';
}

static inline span take_bare_word(building *self) {
    const char *start = self->at;
    while (self->at < self->end &&
           (is_digit(*self->at) || is_letter(*self->at) || is_one_of(*self->at, "+-._$=*?") ||
            ((uint8_t)*self->at > 127 && !is_no_break_space(self)))) {
        self->at++;
    }
    return (span){start, self->at};
}

static node_kind kind_of_word(span word) {
    static const char *const nulls[] = {"null", "none", "nan", "undefined", "nil", NULL};
    if (!is_letter(*word.at)) {
        return NODE_NUMBER;
    }
    if (equals(word, "true") || equals(word, "false")) {
        return lower(*word.at) == 't' ? NODE_TRUE : NODE_FALSE;
    }
    return equals_any(word, nulls) ? NODE_NULL : NODE_NUMBER;
}

static bool take_value(building *self, span name);

static bool take_member(building *self) {
    span name;
    if (is_quote(*self->at)) {
        if (!take_string(self, &name)) {
            return false;
        }
    } else if (length_of(name = take_bare_word(self)) == 0) {
        return nonet_malformed(self, "a key is missing");
    }
    if (!skip_space(self) || *self->at != ':') {
        return nonet_malformed(self, "a key has no colon after it");
    }
    self->at++;
    return take_value(self, name);
}

static bool take_container(building *self, span name, char closer) {
    node_kind kind = closer == '}' ? NODE_OBJECT : NODE_LIST;
    int index = node_count(self);
    if (++self->depth > DEEPEST_TREE) {
        return nonet_too_deep(self);
    }
    if (!add_node(self, kind, name, (span){self->at, self->at}, self->at)) {
        return false;
    }
    int count = 0;
    for (self->at++; skip_space(self) && *self->at != closer; count++) {
        span none = {self->at, self->at};
        start_child(self, index);
        bool is_taken = kind == NODE_OBJECT ? take_member(self)
                        : *self->at == ','  ? add_node(self, NODE_NULL, none, none, self->at)
                                            : take_value(self, none);
        if (!is_taken) {
            return false;
        }
        if (skip_space(self) && *self->at != closer) {
            if (*self->at != ',') {
                return nonet_malformed(self, "a comma or a closing bracket is missing");
            }
            self->at++;
        }
    }
    if (self->at == self->end) {
        return nonet_malformed(self, "a bracket is never closed");
    }
    self->at++;
    self->depth--;
    close_node(self, index, count);
    return true;
}

/* The calls that Python prints round a value. Any other may rearrange its argument. */
static bool is_wrapper(span function) {
    static const char *const wrappers[] = {"array",  "np.array", "tensor",   "list",    "np.int",
                                           "np.str", "np.uint",  "np.float", "np.bool", NULL};
    return equals_any(trimmed_of(function, "0123456789_"), wrappers);
}

/* What is not understood, such as 5 3 0 or f(x, y), is one word up to the next comma or closer. */
static bool take_expression(building *self, span name, const char *source) {
    int depth = 0;
    for (self->at = source; self->at < self->end; self->at++) {
        char c = *self->at;
        if (depth == 0 && is_one_of(c, ",]})")) {
            span text = trimmed_of((span){source, self->at}, " \t\r\n");
            return length_of(text) > 0 ? add_node(self, NODE_NUMBER, name, text, source)
                                       : nonet_malformed(self, "a value is missing");
        }
        if (depth == 0 && is_one_of(c, "[{:\"'")) {
            break;
        }
        depth += is_one_of(c, "[{(") - is_one_of(c, "]})");
    }
    return nonet_malformed(self, "a comma or a closing bracket is missing");
}

/* A wrapper stands for its first argument, unless something is done to it, as in array(...).T. */
static bool take_wrapped(building *self, span name, const char *source) {
    int index = node_count(self);
    if (++self->depth > DEEPEST_TREE) {
        return nonet_too_deep(self);
    }
    self->at++;
    if (!take_value(self, name)) {
        return false;
    }
    const char *rest = self->at;
    self->depth--;
    if (nonet_skip_past(self, ")") && !find((span){rest, self->at}, "order") &&
        !starts_with((span){self->at, self->end}, ".")) {
        node_at(self, index)->source = source;
        return true;
    }
    self->out->nodes.size = index * sizeof(node);
    return take_expression(self, name, source);
}

static bool take_value(building *self, span name) {
    if (!skip_space(self)) {
        return nonet_malformed(self, "a value is missing");
    }
    const char *source = self->at;
    span text;
    if (is_quote(*source)) {
        return take_string(self, &text) && add_node(self, NODE_STRING, name, text, source);
    }
    if (is_one_of(*source, "[{(")) {
        return take_container(self, name, *source == '[' ? ']' : *source == '{' ? '}' : ')');
    }
    text = take_bare_word(self);
    if (self->at < self->end && *self->at == '(' && is_wrapper(text)) {
        return take_wrapped(self, name, source);
    }
    if (self->depth > 0 && !skip_space(self)) {
        return nonet_malformed(self, "a bracket is never closed");
    }
    bool is_whole = self->depth == 0 || is_one_of(*self->at, ",]})");
    return is_whole && length_of(text) > 0 ? add_node(self, kind_of_word(text), name, text, source)
                                           : take_expression(self, name, source);
}

parsed nonet_parse_json(tree *self, span text) {
    building parser = nonet_start_building(self, text);
    take_value(&parser, (span){text.at, text.at});
    return nonet_end_building(&parser);
}
