/* Makes rows, puzzles and groups of the tokens of brackets. An innermost list is a row, or a whole
 * puzzle; brackets that have keys are a group. */
#ifndef NONET_TEXT_NESTED_LIST_H
#define NONET_TEXT_NESTED_LIST_H

#include "text/nested/group.h"
#include "text/nested/lexer.h"
#include "text/rows/row_buffer.h"

enum { DEEPEST_NESTING = 1000, SHORTEST_ROW_STRING = 4 };

typedef struct parser parser;

typedef struct list {
    lexer lexer;
    token_kind last;
    char last_bracket; /* that opened */
    row cells;
    bool has_holes, key_numbers_row;
} list;

/* Where the first list of the line opens, or NULL. Brackets round a digit or a remark are none. */
const char *nonet_find_list(span line);

/* Whether the line goes on with a list that is open. */
bool nonet_continues_list(parser *self, span line);

/* The lexer's `take`; its context is the parser. */
void nonet_take_token(void *context, const token *next);

/* Returns false if the value is no more than a cell. */
bool nonet_take_long_value(parser *self, const token *value, const key *under);

void nonet_add_listed_row(parser *self, row *cells, bool is_enclosed);

void nonet_close_lists(parser *self);

#endif
