/* Makes rows, puzzles and groups of the tokens of brackets. An innermost list is a row, or a whole
 * puzzle; brackets that have keys are a group. */
#ifndef NONET_TEXT_LIST_H
#define NONET_TEXT_LIST_H

#include "text/group.h"
#include "text/lexer.h"
#include "text/row_buffer.h"

enum { DEEPEST_NESTING = 1000 };

typedef struct parser parser;

typedef struct list {
    lexer lexer;
    token_kind last;
    char last_bracket; /* that opened */
    row cells;
    bool has_holes, key_numbers_row;
    nonet_buffer embedded; /* the drafts of one string */
} list;

/* Where the first list of the line opens, or NULL. Brackets round a digit or a remark are none. */
const char *nonet_find_list(span line);

/* Whether the line goes on with a list that is open. */
bool nonet_continues_list(parser *self, span line);

/* The lexer's `take`; its context is the parser. */
void nonet_take_token(void *context, const token *next);

void nonet_close_lists(parser *self);

#endif
