#include "text/syntax/building.h"

building nonet_start_building(tree *out, span text) {
    buffer_clear(&out->nodes);
    buffer_clear(&out->strings);
    out->fault = NULL;
    return (building){.out = out, .at = text.at, .end = text.end, .input_size = text.end - text.at};
}

parsed nonet_end_building(building *self) {
    self->out->end = self->at;
    return self->status;
}

bool nonet_give_up(building *self, parsed status, const char *fault) {
    self->status = status;
    self->out->fault = fault;
    return false;
}

bool nonet_malformed(building *self, const char *fault) {
    return nonet_give_up(self, self->at == self->end ? PARSED_CUT : PARSED_MALFORMED, fault);
}

bool nonet_too_deep(building *self) {
    return nonet_give_up(self, PARSED_LIMIT, "it is nested more than 100 levels deep");
}

char *nonet_start_string(building *self) {
    nonet_buffer *strings = &self->out->strings;
    if (strings->size == 0) {
        if (!buffer_extend(strings, self->input_size)) {
            nonet_give_up(self, PARSED_NO_MEMORY, "out of memory");
            return NULL;
        }
        strings->size = 0;
    }
    return strings->bytes + strings->size;
}

char *nonet_put_code_point(char *to, uint32_t code) {
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    code = (code >= 0xD800 && code < 0xE000) || code > 0x10FFFF ? 0xFFFD : code;
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *to++ = (char)(leads[more] | code >> 6 * more);
    while (more-- > 0) {
        *to++ = (char)(0x80 | (code >> 6 * more & 0x3F));
    }
    return to;
}

int nonet_number_in(span digits, int base) {
    if (length_of(digits) < 1 || length_of(digits) > (base == 10 ? 9 : base == 16 ? 7 : 5)) {
        return -1;
    }
    int code = 0;
    for (; digits.at < digits.end; digits.at++) {
        int digit = base36(*digits.at);
        if (digit < 0 || digit >= base) {
            return -1;
        }
        code = code * base + digit;
    }
    return code;
}

bool nonet_skip_past(building *self, const char *mark) {
    size_t size = strlen(mark);
    for (; (size_t)(self->end - self->at) >= size; self->at++) {
        if (*self->at == *mark && memcmp(self->at, mark, size) == 0) {
            self->at += size;
            return true;
        }
    }
    self->at = self->end;
    return false;
}

const node *nonet_close_tree(tree *self, bool keeps_last) {
    node *all = buffer_items(&self->nodes);
    node *end = all + self->nodes.size / sizeof *all;
    node *fullest = NULL;
    for (node *open = all; open < end && open->extent < 0; open -= open->extent) {
        fullest = !fullest || length_of(open->text) > length_of(fullest->text) ? open : fullest;
    }
    if (!fullest) {
        return NULL;
    }
    node *last = fullest - fullest->extent;
    keeps_last = keeps_last && last < end && last + last->extent == end &&
                 (last->kind < NODE_LIST || length_of(last->text) > 0);
    end = keeps_last ? end : last;
    self->end = keeps_last ? self->end : fullest->text.end;
    for (node *open = all, *next; open <= fullest; open = next) {
        next = open - open->extent;
        open->count = open != fullest || keeps_last;
        for (const node *child = open + 1; child < next; child += child->extent) {
            open->count++;
        }
        open->extent = (int)(end - open);
        open->text.end = self->end;
    }
    return fullest;
}

void nonet_free_tree(tree *self) {
    nonet_buffer_free(&self->nodes);
    nonet_buffer_free(&self->strings);
}

const node *nonet_child(const node *parent, const char *name) {
    size_t size = strlen(name);
    FOR_CHILDREN(child, parent) {
        if ((size_t)length_of(child->name) == size && is_named(child, name)) {
            return child;
        }
    }
    return NULL;
}

span nonet_text_of(const node *self) {
    return is_kind(self, NODE_NUMBER) || is_kind(self, NODE_STRING) ? self->text : span_of("");
}

int nonet_number_of(const node *self) {
    span text = nonet_text_of(self);
    /* A column of floats has 5.0 for 5. */
    text.end -= length_of(text) > 2 && equals((span){text.end - 2, text.end}, ".0") ? 2 : 0;
    return nonet_number_in(text, 10);
}

bool nonet_is_unset(const node *self) {
    if (!self || self->kind <= NODE_FALSE) {
        return true;
    }
    return self->kind >= NODE_LIST ? self->count == 0
                                   : length_of(self->text) == 0 || nonet_number_of(self) == 0;
}
