/* An HTML table of nine rows, or one of nine boxes that are each a table of three. */
#ifndef NONET_TEXT_FORMATS_HTML_TABLE_H
#define NONET_TEXT_FORMATS_HTML_TABLE_H

#include "text/rows/row.h"

enum { LONGEST_CELL_TEXT = 25 };

typedef struct parser parser;

typedef struct html_table {
    int depth;
    bool is_bare, in_cell, in_input;
    int columns, length; /* of the open cell */
    char text[LONGEST_CELL_TEXT];
    row cells;
    row boxes; /* the cells of inner tables, box after box */
} html_table;

void nonet_table_tag(html_table *self, span name, bool is_end, parser *to);
void nonet_table_attribute(html_table *self, span name, span value);

/* False if the text is no cell's: it is outside one, or long enough to be a puzzle. */
bool nonet_table_text(html_table *self, span text);

void nonet_end_table(html_table *self, parser *to);

#endif
