/* The tokens of lists in Python, C and the like. It takes a character at a time, so neither the
 * length of a line nor where it breaks matters. */
#ifndef NONET_TEXT_LOOSE_LEXER_H
#define NONET_TEXT_LOOSE_LEXER_H

#include "text/chars/fold.h"

enum { LONGEST_STRING = 1 << 18 };

typedef enum {
    TOKEN_VALUE,
    TOKEN_KEY,  /* what stands before : or = */
    TOKEN_OPEN, /* with the name of a type or a function, if one stands before it */
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_ROW_END, /* MATLAB's ; and MiniZinc's | */
} token_kind;

typedef struct token {
    token_kind kind;
    char bracket;
    uint64_t line;
    span text;  /* with its escapes undone, and folded */
    span after; /* of a bracket: the rest of its line */
    bool has_lines, is_cut;
} token;

typedef enum {
    AT_GAP,
    IN_WORD,
    IN_STRING,
    IN_ESCAPE,
    IN_CODE_POINT,
    IN_LINE_COMMENT,
    IN_BLOCK_COMMENT
} lexer_state;

typedef struct lexer {
    void (*take)(void *context, const token *next);
    void *context;
    uint64_t line;

    lexer_state state;
    int depth;
    char quote, previous;
    bool has_bar_rows, follows_key;
    int hex_digits;
    uint32_t code;

    /* An item waits for the next symbol, which may make it a key. */
    bool has_item;
    token item;
    token symbol; /* has no text */
    nonet_buffer text;
} lexer;

static inline bool opens_list(char c) {
    return c == '[' || c == '{' || c == '(';
}

void nonet_lex(lexer *self, span text);
void nonet_end_lexer_line(lexer *self);

/* Gives the item that is waiting, and forgets the brackets that are open. */
void nonet_reset_lexer(lexer *self);

#endif
