/* One JSON value or one XML element, as a tree. Both have the same nodes, so what reads records
 * need not know which it has. */
#ifndef NONET_TEXT_SYNTAX_TREE_H
#define NONET_TEXT_SYNTAX_TREE_H

#include "text/chars/span.h"

enum { DEEPEST_TREE = 100, MOST_NODES = 1 << 20 };

typedef enum node_kind {
    NODE_NULL, /* null, None, NaN, undefined, or a hole as in [5,,7] */
    NODE_FALSE,
    NODE_TRUE,
    NODE_NUMBER, /* or anything else without quotes, up to the next comma or closer */
    NODE_STRING,
    NODE_LIST,
    NODE_OBJECT,
} node_kind;

/* The nodes of a tree lie in one array, each before its children. */
typedef struct node {
    span name;          /* its key, attribute or tag; empty in a list */
    span text;          /* a scalar's, with escapes undone; a list's or an object's source */
    const char *source; /* where the value starts in the input */
    const char *start;  /* where its key or its tag does; NULL for an attribute */
    node_kind kind;
    int count;  /* of children */
    int extent; /* itself and all below it */
} node;

/* Starts zeroed, and keeps its memory from one parse to the next. The nodes point into the input
 * too, so they last as long as that does. */
typedef struct tree {
    nonet_buffer nodes, strings;
    const char *end;   /* just past the value, or where the parser gave up */
    const char *fault; /* why it gave up, such as "a string has no closing quote" */
} tree;

typedef enum parsed {
    PARSED,
    PARSED_CUT, /* the text ends within the value, so more of it may mend this */
    PARSED_MALFORMED,
    PARSED_LIMIT, /* DEEPEST_TREE or MOST_NODES */
    PARSED_NO_MEMORY,
} parsed;

/* The value at the start of `text`; whatever follows it is left alone. Also takes what Python and
 * JavaScript print: single quotes, keys without quotes, tuples, trailing commas, holes, comments,
 * and calls such as array([...], dtype=int8) or np.int64(5), which stand for their first argument.
 * Bytes above 127 pass through. */
parsed nonet_parse_json(tree *self, span text);

/* The first element of `text`, after any declaration, doctype or comments. One with only text, or
 * nothing, is a string. Any other is an object of its attributes, its elements, and its runs of
 * text, which have no name. Text is trimmed. */
parsed nonet_parse_xml(tree *self, span text);

/* A row of CSV, as a list of strings; `end` is where its line ends. A quoted field may hold line
 * breaks. One whose quotes do not close properly is taken as it stands, so that it swallows no
 * other row. Unless `is_final`, a row whose end is not in `text` is PARSED_CUT. */
parsed nonet_parse_csv(tree *self, span text, char delimiter, bool is_final);

/* After PARSED_CUT: makes a whole tree that ends in the open list or object which holds the most,
 * and returns that, or NULL. Its last child is left out, and `end` is where that starts, unless
 * `keeps_last` and the child is complete. */
const node *nonet_close_tree(tree *self, bool keeps_last);

void nonet_free_tree(tree *self);

static inline const node *root_of(const tree *self) {
    return buffer_items(&self->nodes);
}

/* `parent` may be NULL, and is evaluated more than once. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `child` is a name that it declares */
#define FOR_CHILDREN(child, parent)                                                                \
    for (const node *child = (parent) ? (parent) + 1 : NULL;                                       \
         child && child < (parent) + (parent)->extent; child += child->extent)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Whether the name is `word`, which is in lower case. */
static inline bool is_named(const node *self, const char *word) {
    return equals(self->name, word);
}

/* The first child of that name, or NULL. Like all below, it takes NULL too. */
const node *nonet_child(const node *parent, const char *name);

/* Its text, if it is a number or a string; otherwise empty. */
span nonet_text_of(const node *self);

/* Its value, if that is a whole number from 0 to 999,999,999, quoted or not; otherwise -1. */
int nonet_number_of(const node *self);

/* The value of up to nine decimal digits, seven hexadecimal or five in a higher base; otherwise -1.
 */
int nonet_number_in(span digits, int base);

/* Whether it is absent, null, false, 0, or an empty string, list or object. */
bool nonet_is_unset(const node *self);

static inline bool is_kind(const node *self, node_kind kind) {
    return self && self->kind == kind;
}

#endif
