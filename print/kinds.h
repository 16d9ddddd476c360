/* What a book says of a puzzle that is not classic: the name of its kind, and its rules. */
#ifndef NONET_PRINT_KINDS_H
#define NONET_PRINT_KINDS_H

#include "pen.h"

/* The library's drawing of the puzzle's rules, which lasts until the next call. */
const nonet_value *drawing_of(const book_plan *book, const nonet_sudoku *sudoku);

/* The side, in cells, of the square that holds a grid and the clues outside it. */
double cells_across(const nonet_sudoku *sudoku, const nonet_value *drawing);

/* Sets what the entry holds of its kind. Returns NULL, or why it cannot be printed. */
const char *describe_entry(const book_plan *book, book_entry *entry, const nonet_sudoku *sudoku);

/* States an entry's rules from the top of `room`, whose height does not matter, and returns the
 * height that they take. A pen without a canvas only measures. */
double draw_key(const page_pen *pen, const book_entry *entry, rectangle room, double size);

#endif
