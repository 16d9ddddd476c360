#include "rules/symbols.h"

typedef int8_t sixteen __attribute__((vector_size(16)));

static void write_sixteen(const uint8_t *digits, char *line) {
    sixteen cells;
    memcpy(&cells, digits, sizeof cells);
    cells += '0' + ((cells == 0) & ('.' - '0')) + ((cells > 9) & ('A' - 10 - '0'));
    memcpy(line, &cells, sizeof cells);
}

/* The smallest grid has sixteen cells, so the last vector can overlap the one before. */
static inline void write_cells(int count, const uint8_t *digits, char *line) {
    int last = count - 16;
    for (int cell = 0; cell < last; cell += 16) {
        write_sixteen(digits + cell, line + cell);
    }
    write_sixteen(digits + last, line + last);
}

/* With the count known, the usual grid's loop is unrolled. */
void nonet_write_digits(const nonet_sudoku *sudoku, const uint8_t *digits, char *line) {
    if (sudoku->cell_count == CELLS) {
        write_cells(CELLS, digits, line);
    } else {
        write_cells(sudoku->cell_count, digits, line);
    }
}

void nonet_write_marks(const nonet_sudoku *sudoku, char *line) {
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        for (int digit = 1; digit <= sudoku->size; digit++) {
            *line++ = symbol_of(sudoku->marks[cell] & digit_bit(digit) ? digit : 0);
        }
    }
}
