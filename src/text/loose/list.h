/* Lists in source code. An innermost list is a row, or a whole puzzle. */
#ifndef NONET_TEXT_LOOSE_LIST_H
#define NONET_TEXT_LOOSE_LIST_H

#include "text/loose/lexer.h"
#include "text/loose/matrix_calls.h"
#include "text/rows/row_buffer.h"

enum { DEEPEST_NESTING = 1000, DEEPEST_CALL = 8, SHORTEST_ROW_STRING = 4 };

typedef struct loose loose;

typedef struct list_state {
    lexer lexer;
    token_kind last;
    char last_bracket; /* that opened */
    row cells;
    bool has_holes, key_numbers_row;
    bool
        may_be_quoted; /* so that an apostrophe after it ends a string, and does not transpose it */
    key under;         /* the last key */

    /* The calls that are open. A later argument may say which way their grids run. */
    struct open_call {
        matrix_call call;
        int depth;
        size_t first; /* of its drafts */
    } calls[DEEPEST_CALL];
    int call_count;

    size_t planes; /* how many of the last drafts are only zeros and ones */
} list_state;

/* Where the first list of the line opens, or NULL. Brackets round a digit or a remark are none. */
const char *nonet_find_list(span line);

/* Whether the line goes on with a list that is open. */
bool nonet_continues_list(loose *self, span line);

/* The lexer's `take`; its context is the `loose`. */
void nonet_take_token(void *context, const token *next);

/* Returns false if the value is no more than a cell. */
bool nonet_take_long_value(loose *self, const token *value);

void nonet_add_listed_row(loose *self, row *cells, bool is_enclosed);

void nonet_close_lists(loose *self);

#endif
