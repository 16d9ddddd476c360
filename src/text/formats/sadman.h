/* SadMan Sudoku follows its [Puzzle] with the state of play, in sections. They are a group. */
#ifndef NONET_TEXT_FORMATS_SADMAN_H
#define NONET_TEXT_FORMATS_SADMAN_H

#include "text/chars/span.h"

typedef struct parser parser;

typedef struct sections {
    bool are_open;
    bool is_first, is_skipped; /* the current one */
} sections;

/* Returns whether the line is used up: it is a section's heading, or in one that is skipped. */
bool nonet_take_section_line(parser *self, span line);

#endif
