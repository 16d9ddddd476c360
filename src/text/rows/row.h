/* Splits a line into cells, however they are spaced, ruled or delimited. */
#ifndef NONET_TEXT_ROWS_ROW_H
#define NONET_TEXT_ROWS_ROW_H

#include "text/drafts/draft.h"

/* A cell is a set of digits (one for a given), or else one of these. */
enum {
    CELL_BLANK = 0x200, /* written out: . 0 null */
    CELL_EMPTY,         /* a field with nothing in it, which may also be padding */
    CELL_NUMBER,        /* above 9, and no pencil marks */
    CELL_LETTER_O,
    CELL_WORD, /* a label, a note or a slip */
};

/* How a row writes its empty cells. Only the first kind cannot be mistaken for a rule. */
enum { BY_SYMBOL = 1, BY_DASH = 2, BY_STAR = 4, BY_LOW_LINE = 8, BY_SPACE = 16, BY_NOTHING = 32 };

enum { STORED_CELLS = 96, WIDEST_ROW = 32, MAX_SYMBOLS = 25, ODD_TEXT_SIZE = 16 };

typedef struct row {
    uint64_t line;
    int width; /* may be more than is stored */
    uint16_t cells[STORED_CELLS];
    char symbols[WIDEST_ROW]; /* the same for other sizes: 12 is C, and ! is no cell */
    int digits, marks, numbers, words, long_words; /* how many of the cells are such */
    unsigned blanks;                               /* BY_ flags */
    int bars;                                      /* if they part every cell from the next */

    int stacks; /* the groups of cells that bars part it into, if it has any */
    /* A cell that is neither a digit nor a blank, for messages. */
    int odd_cell;
    char odd_text[ODD_TEXT_SIZE];

    int gap;          /* the rules and empty lines above it */
    bool is_framed;   /* by a bar on the left, or by delimiters */
    bool is_grouped;  /* a whole puzzle, in groups of one size */
    bool is_lettered; /* as the rows of larger puzzles are */
    bool is_listed;   /* it came from brackets */
    bool may_be_title, may_be_rule;
    bool is_other_unit;      /* its label calls it a column or a box */
    bool is_labelled_number; /* nine digits together, after a label */
    role title;              /* what a label on its own line calls the grid */
} row;

/* A rule is a drawn line, such as ---+---+---. */
typedef enum { LINE_TEXT, LINE_RULE, LINE_CELLS } line_kind;

/* An empty line counts as a rule. */
line_kind nonet_split_row(span line, row *out);

/* The same, quickly, for nine digits and dots that can be nothing but a row. False for any other.
 */
bool nonet_split_usual_row(span line, row *out);

/* Adds the cell that a whole field or list item stands for. */
void nonet_add_cell(row *to, span text);

/* Whether cells outweigh words enough for this to be a row, if perhaps a damaged one. */
bool nonet_is_row(const row *cells);

/* Reads the fields of a row that holds a whole puzzle, or nearly. False if it is too short. */
bool nonet_read_long_row(const row *cells, draft *out);

/* Turns 81 cells into givens or pencil marks. Returns the first cell that fits neither, or -1. */
int nonet_read_cells(const uint16_t cells[CELLS], draft *out);

/* The most frequent of comma, semicolon and tab, outside quotes. */
char nonet_find_delimiter(span line, int *count);

#endif
