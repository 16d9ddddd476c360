/* Decoded lines to drafts. A line goes to the first of these that knows it: an open list (list.c),
 * markup (markup.c), a table (table.c), a whole puzzle (line.c), or a row of a grid (row.c). */
#ifndef NONET_TEXT_PARSER_H
#define NONET_TEXT_PARSER_H

#include "text/formats/sadman.h"
#include "text/lines/line_fields.h"
#include "text/lines/table.h"
#include "text/nested/list.h"
#include "text/nested/markup.h"

/* How a line is read. Lists and markup have no limit on its length. */
typedef enum { LINE_UNREAD, LINE_AS_LIST, LINE_AS_MARKUP, LINE_DONE } line_mode;

struct parser {
    uint64_t line;    /* the current one, from 1 */
    original *source; /* NULL unless something is kept */
    int nesting;      /* of this text in the strings of others */
    bool lacks_memory;

    queue found;
    row_buffer rows;
    groups groups;
    list list;
    markup markup;
    table table;
    sections sections;
    column_names names;
    nonet_buffer rewritten;   /* a row or a field, written plainly */
    nonet_buffer embedded;    /* the drafts of one string or field */
    uint64_t share_code_line; /* of a comment that may be GNOME Sudoku's share code */
};

/* Reads a whole line, or else says how to read it bit by bit; then `line` may have lost its start.
 */
line_mode nonet_start_line(parser *self, span *line, bool is_whole);

/* Reads a line that is no list and no markup. False, with nothing done, if it has several puzzles.
 */
bool nonet_take_line(parser *self, span line);

/* Queues a puzzle or a fault, after the rows above it. */
void nonet_take_draft(parser *self, draft *whole, grid_context context);

/* Ends whatever is open. */
void nonet_close_all(parser *self);
void nonet_end_input(parser *self);

void nonet_free_parser(parser *self);

/* Whether a line that is just a puzzle would be a record, and change nothing else. */
bool nonet_parser_is_idle(const parser *self);

/* Whether a record is held back that the next line may change, and how to settle that without it.
 */
bool nonet_parser_in_doubt(const parser *self);
void nonet_pause_parser(parser *self);

/* Reads text from within a string or a field as an input of its own, into `embedded`. Returns
 * whether any of its drafts is a puzzle. Defined in reader.c. */
bool nonet_read_embedded(parser *outer, span text);

/* Queues those drafts. */
void nonet_take_embedded(parser *self, uint64_t line);

#endif
