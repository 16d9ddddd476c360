/* Digits as they are written: 1 to 9, then A to P, and '.' for an empty cell. */
#ifndef NONET_RULES_SYMBOLS_H
#define NONET_RULES_SYMBOLS_H

#include "rules/sudoku.h"

static inline char symbol_of(int digit) {
    return (char)(digit == 0 ? '.' : digit <= 9 ? '0' + digit : 'A' - 10 + digit);
}

/* A character for each cell, with no terminator. */
void nonet_write_digits(const nonet_sudoku *sudoku, const uint8_t *digits, char *line);

/* `size` characters for each cell: every digit that its pencil marks have, and '.' for the rest. */
void nonet_write_marks(const nonet_sudoku *sudoku, char *line);

#endif
