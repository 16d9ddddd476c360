/* Puzzles of other sizes and rules as text. docs/formats.md has the grammar of the rules. */
#ifndef NONET_TEXT_WRITING_RULES_H
#define NONET_TEXT_WRITING_RULES_H

#include "rules/rule.h"

/* That of the squarest box that is no taller than wide; 0 for a prime size, which has none. */
static inline int usual_box_height(int size) {
    int height = 0;
    for (int rows = 2; rows * rows <= size; rows++) {
        height = size % rows == 0 ? rows : height;
    }
    return height;
}

/* Whether these digits alone could be nothing but a grid of their size: not a 9x9 that was cut
 * short, nor a grid in other symbols. */
bool nonet_shows_size(const nonet_sudoku *sudoku, const uint8_t *digits);

/* Appends a word for the box if that needs saying, and words for the rules, each after a space. */
void nonet_write_rules(const nonet_sudoku *sudoku, nonet_buffer *out);

/* nonet_sudoku_write for any form but a link. `digits` may be NULL. */
nonet_status nonet_write_variant(const nonet_sudoku *sudoku, const uint8_t *digits, nonet_form form,
                                 nonet_buffer *out);

/* Numbers the groups of touching cells that have one character of `map`, in reading order, and
 * returns how many. A cell with a '.' is in none, and gets -1. */
int nonet_number_patches(int size, const char *map, int *patches);

#endif
