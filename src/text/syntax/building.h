/* What the two parsers share: their place in the text, and the nodes and strings made so far. */
#ifndef NONET_TEXT_SYNTAX_BUILDING_H
#define NONET_TEXT_SYNTAX_BUILDING_H

#include "text/syntax/tree.h"

typedef struct building {
    tree *out;
    const char *at, *end;
    const char *start; /* of the next node */
    size_t input_size;
    int depth;
    parsed status;
} building;

building nonet_start_building(tree *out, span text);
parsed nonet_end_building(building *self);

/* These three return false. A fault at the end of the text is PARSED_CUT. */
bool nonet_give_up(building *self, parsed status, const char *fault);
bool nonet_malformed(building *self, const char *fault);
bool nonet_too_deep(building *self);

static inline int node_count(const building *self) {
    return (int)(self->out->nodes.size / sizeof(node));
}

/* Nodes move as more are added, so a parser holds on to indices. */
static inline node *node_at(const building *self, int index) {
    return (node *)buffer_items(&self->out->nodes) + index;
}

static inline bool add_node(building *self, node_kind kind, span name, span text,
                            const char *source) {
    if (node_count(self) == MOST_NODES) {
        return nonet_give_up(self, PARSED_LIMIT, "it has more than a million values");
    }
    node *added = buffer_extend(&self->out->nodes, sizeof *added);
    if (!added) {
        return nonet_give_up(self, PARSED_NO_MEMORY, "out of memory");
    }
    *added = (node){.name = name,
                    .text = text,
                    .source = source,
                    .start = self->start,
                    .kind = kind,
                    .extent = 1};
    return true;
}

/* Until a container is closed, its text ends where its last child starts, and its extent is minus
 * the nodes before that child. */
static inline void start_child(building *self, int parent) {
    node_at(self, parent)->text.end = self->start = self->at;
    node_at(self, parent)->extent = parent - node_count(self);
}

/* Ends the list or object at `index`, all of whose children have been added. */
static inline void close_node(building *self, int index, int count) {
    node *parent = node_at(self, index);
    parent->text.end = self->at;
    parent->count = count;
    parent->extent = node_count(self) - index;
}

/* Where to write a string with its escapes undone, or NULL. Since that never makes one longer, the
 * room for all of them is taken at once, and they do not move. */
char *nonet_start_string(building *self);

static inline span end_string(building *self, const char *start, const char *end) {
    self->out->strings.size += end - start;
    return (span){start, end};
}

/* Writes UTF-8, with U+FFFD for what is no character, and returns the end. */
char *nonet_put_code_point(char *to, uint32_t code);

static inline bool is_white(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

/* Moves past the next `mark`, or to the end if there is none. */
bool nonet_skip_past(building *self, const char *mark);

#endif
