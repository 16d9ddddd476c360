/* HTML, which is seldom well formed. A table is rows, or nine boxes that are each a table of three,
 * and any other text is a line. */
#ifndef NONET_TEXT_LOOSE_HTML_H
#define NONET_TEXT_LOOSE_HTML_H

#include "text/rows/row.h"

enum { LONGEST_CELL_TEXT = 25 };

typedef struct loose loose;

typedef struct html_table {
    int depth;
    bool is_bare, in_cell, in_input;
    int columns, length; /* of the open cell */
    char text[LONGEST_CELL_TEXT];
    row cells;
    row boxes; /* the cells of inner tables, box after box */
} html_table;

typedef struct html {
    bool in_comment, in_style;
    bool in_tag; /* which a line break has cut */
    html_table table;
    nonet_buffer text; /* with its entities undone */
} html;

/* Whether the next line goes on with HTML, however it starts. */
static inline bool html_is_open(const html *self) {
    return self->in_comment || self->in_style || self->in_tag || self->table.depth > 0;
}

bool nonet_starts_html(span line);
bool nonet_is_html_tag(span name);

/* Takes a tag, or the text before one, from the front of `rest`. */
void nonet_take_html(loose *self, span *rest);

void nonet_close_html(loose *self);

void nonet_table_tag(html_table *self, span name, bool is_end, loose *to);
void nonet_table_attribute(html_table *self, span name, span value);

/* False if the text is no cell's: it is outside one, or long enough to be a puzzle. */
bool nonet_table_text(html_table *self, span text);

void nonet_end_table(html_table *self, loose *to);

#endif
