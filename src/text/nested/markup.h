/* XML and HTML. An HTML table is rows, an XML element is a group, and any other text is a line. */
#ifndef NONET_TEXT_NESTED_MARKUP_H
#define NONET_TEXT_NESTED_MARKUP_H

#include "text/formats/html_table.h"

typedef struct parser parser;

typedef struct markup {
    bool in_comment, in_style;
    bool in_tag; /* which a line break has cut */
    bool opens_element, is_game;
    int elements; /* that are open, as groups */
    int texts;    /* since an element last opened or closed */
    html_table table;
    nonet_buffer text; /* with its entities undone */
} markup;

/* Whether the next line goes on with markup, however it starts. */
static inline bool markup_is_open(const markup *self) {
    return self->in_comment || self->in_style || self->in_tag || self->table.depth > 0;
}

bool nonet_starts_markup(span line);

/* Takes a tag, or the text before one, from the front of `rest`. */
void nonet_take_markup(parser *self, span *rest);

void nonet_close_markup(parser *self);

#endif
