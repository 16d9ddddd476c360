/* What a name says of the value under it: a key, a column's header, an attribute or a label. Names
 * are matched by whole words, so `currentBoard` is "current" and "board", and `denmark` is no mark.
 */
#ifndef NONET_TEXT_NAMES_NAMES_H
#define NONET_TEXT_NAMES_NAMES_H

#include "text/chars/span.h"

/* The first three are puzzles. The others go with a puzzle, if there is one that they fit. */
typedef enum role {
    ROLE_NONE,
    ROLE_BOARD, /* "board", which beside a "puzzle" is the state of play */
    ROLE_PUZZLE,
    ROLE_STATE,      /* the player's digits, with or without the givens */
    ROLE_CANDIDATES, /* what the puzzle itself allows */
    ROLE_NOTES,      /* the player's pencil marks */
    ROLE_STRUCK,     /* the candidates that the player has ruled out */
    ROLE_SOLUTION,
    ROLE_PREDICTION, /* a solution that is yet to be checked */
    ROLE_ASIDE,      /* steps, masks, history */
    ROLE_PRIVATE,    /* the other puzzles in what Nonet writes, which are never records */
} role;

static inline bool is_solution_role(role part) {
    return part == ROLE_SOLUTION || part == ROLE_PREDICTION;
}

static inline bool is_marks_role(role part) {
    return part == ROLE_CANDIDATES || part == ROLE_NOTES;
}

role nonet_role_of(span name);

/* What a key holds in an object that is one cell. */
typedef enum {
    PART_OTHER,
    PART_NOTES,
    PART_VALUE,
    PART_GIVEN,
    PART_EDITABLE,
    PART_ROW,
    PART_COLUMN,
    PART_PLACE, /* [row, column], or an index */
    PART_REGION,
    PARTS
} cell_part;

cell_part nonet_cell_part_of(span name);

/* How surely a name says that its field holds the puzzle. The highest in a record counts. */
typedef enum puzzle_rank {
    RANK_NONE,
    RANK_INPUT, /* "input", "prompt" */
    RANK_BOARD,
    RANK_GIVENS,   /* "clues", "initialBoard" */
    RANK_QUESTION, /* from here on the name promises a puzzle, and its lack is a fault */
    RANK_PUZZLE,
} puzzle_rank;

puzzle_rank nonet_puzzle_rank(span name);

/* The claim of a field to be the one that is marked. The highest in a record counts. */
typedef enum reply_rank {
    REPLY_NONE,
    REPLY_UNFINISHED, /* a grid with empty cells, under a name that says nothing */
    REPLY_SOLUTION,   /* "solution", "expected_answer", or a full grid under any other name */
    REPLY_WHOLE,      /* "response" */
    REPLY_ANSWER,     /* "prediction", "model_answer" */
    REPLY_EXTRACTED,  /* "final_answer" */
    REPLY_CHOSEN,     /* by the caller */
} reply_rank;

reply_rank nonet_reply_rank(span name);

/* Takes the next word, as "current" from currentBoard or current_board. Empty at the end. */
span nonet_take_name_word(span *rest);

/* A vocabulary is such as "note mark ", with a space after each word. It has "Notes" too. */
bool nonet_is_word(span word, const char *vocabulary);
bool nonet_has_word(span name, const char *vocabulary);
bool nonet_contains_word(span text, const char *vocabulary); /* even within a longer one */
bool nonet_has_only_words(span name, const char *vocabulary);

static inline bool names_boxes(span name) {
    return equals(name, "boxes") || equals(name, "blocks") || equals(name, "subgrids");
}

#endif
