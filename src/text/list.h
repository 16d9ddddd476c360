/* Reads the brackets of JSON, Python, C and the like, a character at a time, so that neither the
 * length of a line nor where it breaks matters. An innermost list is a row, or a whole puzzle. */
#ifndef NONET_TEXT_LIST_H
#define NONET_TEXT_LIST_H

#include "text/pile.h"

enum { LONGEST_ITEM = 2048, DEEPEST_NESTING = 1000, KEY_SIZE = 32 };

typedef enum {
    AT_GAP,
    IN_WORD,
    IN_STRING,
    IN_ESCAPE,
    IN_LINE_COMMENT,
    IN_BLOCK_COMMENT
} list_state;

typedef struct list {
    pile *pile;
    findings *found;
    uint64_t line;

    list_state state;
    char quote, previous;
    char last_mark; /* the last punctuation, or 0 if an item came after it */
    int depth;
    row cells;

    /* An item waits for the next mark, which may make it a key. */
    bool has_item;
    int item_length;
    uint64_t item_line;
    char item[LONGEST_ITEM];

    /* Each of these depths is that of an object's keys, or 0. */
    char key[KEY_SIZE], variant[KEY_SIZE];
    int key_depth, context_depth, variant_depth, held_depth;
} list;

/* Where the first list of the line opens, or NULL. Brackets round a digit or a remark are none. */
const char *nonet_find_list(span line);

/* Whether the line goes on with a list that is open. */
bool nonet_continues_list(list *self, span line);

/* Takes text until there is a finding to hand out, or it is used up. */
void nonet_read_list(list *self, span *text);
void nonet_end_list_line(list *self);

/* Ends whatever is open. */
void nonet_close_lists(list *self);

#endif
