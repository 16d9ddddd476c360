/* The one puzzle type: a grid of any size, its rules, its givens, and the player's position. */
#ifndef NONET_RULES_SUDOKU_H
#define NONET_RULES_SUDOKU_H

#include "base/buffer.h"
#include "grid/grid.h"

enum { MIN_SIZE = 4, MAX_SIZE = NONET_MAX_SIZE, MAX_CELLS = NONET_MAX_CELLS };
enum { CELL_WORDS = (MAX_CELLS + 63) / 64 }; /* of a set of cells */

typedef uint32_t digit_set; /* bit d - 1 stands for digit d */

/* Only the first `cell_count` of each array are in use, and only while its flag is set, so a puzzle
 * of givens alone is cheap to clear and to copy. Zero is ready for nonet_clear_sudoku. */
struct nonet_sudoku {
    int size, cell_count;
    int box_height, box_width; /* both 0 when there are no boxes */
    bool has_marks;
    bool has_position; /* `entries` and `eliminated` */
    bool has_notes;

    /* The input said that `marks` are the puzzle's and `eliminated` the player's. Otherwise a
     * search decides whose they are. */
    bool is_settled;

    /* Beyond rows, columns and boxes: the rules, and the cells that they name, end to end. */
    nonet_buffer rules, rule_cells;

    uint8_t givens[MAX_CELLS];
    uint8_t entries[MAX_CELLS];
    digit_set marks[MAX_CELLS]; /* a given has just its digit */
    digit_set eliminated[MAX_CELLS];
    digit_set notes[MAX_CELLS]; /* as the player wrote them, so perhaps half done */
};

/* One rule beyond rows, columns and boxes; see rule.h. It has no padding, so bytes compare. */
typedef struct rule {
    uint16_t type;
    uint16_t cell_count;
    uint32_t first_cell;   /* its index in `rule_cells`, which holds uint16_t */
    int32_t number;        /* such as a cage's sum */
    uint16_t circle_count; /* of an arrow: so many of its first cells are the circle */
    uint16_t marks;        /* of a negative rule */
    uint8_t digits[4];     /* of a quad, and then zeros */
} rule;

static inline size_t rule_count(const nonet_sudoku *sudoku) {
    return sudoku->rules.size / sizeof(rule);
}

static inline digit_set all_digits_of(const nonet_sudoku *sudoku) {
    return ((digit_set)1 << sudoku->size) - 1;
}

static inline bool is_classic(const nonet_sudoku *sudoku) {
    return sudoku->size == 9 && sudoku->box_height == 3 && sudoku->rules.size == 0;
}

/* Makes it an empty grid with no further rules. The size and the box must fit. */
void nonet_clear_sudoku(nonet_sudoku *sudoku, int size, int box_height, int box_width);

/* Frees what it owns, for a puzzle that lies inside something else. */
void nonet_release_sudoku(nonet_sudoku *sudoku);

/* Each sets its flag and returns its array, which starts as saying nothing: every digit in `marks`,
 * and zeros in the others. */
digit_set *nonet_use_marks(nonet_sudoku *sudoku);
uint8_t *nonet_use_entries(nonet_sudoku *sudoku);
digit_set *nonet_use_eliminated(nonet_sudoku *sudoku);
digit_set *nonet_use_notes(nonet_sudoku *sudoku);

/* Appends a puzzle in as few bytes as it uses, and reads such bytes back. They are not for storing.
 * Unpacking is false when memory runs out. */
void nonet_pack_sudoku(nonet_buffer *out, const nonet_sudoku *sudoku);
bool nonet_unpack_sudoku(nonet_sudoku *sudoku, const char *bytes);

#endif
